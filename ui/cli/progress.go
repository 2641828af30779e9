package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// progress is a bar on standard error, if that is a terminal. It stays away from work that is soon done.
type progress struct {
	out   io.Writer // nil if not a terminal
	title string
	began time.Time
	bar   *progressbar.ProgressBar
	said  int // the length of the line in view
}

const progressSteps = 1000

func newProgress(cmd *cobra.Command, title string) *progress {
	p := &progress{title: title, began: time.Now()}
	if isTerminal(cmd.ErrOrStderr()) {
		p.out = cmd.ErrOrStderr()
	}
	return p
}

// show and clear ignore errors: a bar that cannot be drawn costs the user nothing.
func (p *progress) show(done float64) {
	if p.out == nil || time.Since(p.began) < 300*time.Millisecond {
		return
	}
	p.say("")
	if p.bar == nil {
		p.bar = progressbar.NewOptions(progressSteps, progressbar.OptionSetWriter(p.out), progressbar.OptionSetDescription(p.title),
			progressbar.OptionSetPredictTime(false))
	}
	_ = p.bar.Set(min(int(done*progressSteps), progressSteps-1))
}

// say puts a line in the bar's place, for work whose length the bar does not know.
func (p *progress) say(line string) {
	if p.out == nil || line == "" && p.said == 0 {
		return
	}
	p.clear()
	p.said = len(line)
	_, _ = io.WriteString(p.out, line)
}

// clear makes way for other output, until the next show or say.
func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
	if p.said > 0 {
		_, _ = fmt.Fprintf(p.out, "\r%*s\r", p.said, "")
		p.said = 0
	}
}

// end takes the bar away for good.
func (p *progress) end() {
	p.clear()
	p.out, p.bar = nil, nil
}

// around returns a writer that clears the bar first, since it may go to the same terminal.
func (p *progress) around(w io.Writer) io.Writer { return clearing{p, w} }

type clearing struct {
	bar *progress
	to  io.Writer
}

func (c clearing) Write(data []byte) (int, error) {
	c.bar.clear()
	return c.to.Write(data)
}
