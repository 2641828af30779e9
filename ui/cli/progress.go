package cli

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"slidewise/solver"
	"slidewise/ui/internal/words"
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// progress is a bar on standard error, if that is a terminal. It stays away from work that is soon done.
type progress struct {
	out           io.Writer // nil if not a terminal
	title         string
	began         time.Time
	bar           *progressbar.ProgressBar
	stopFollowing func() // may be nil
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
	if p.bar == nil {
		p.bar = progressbar.NewOptions(progressSteps, progressbar.OptionSetWriter(p.out), progressbar.OptionSetDescription(p.title),
			progressbar.OptionSetPredictTime(false))
	}
	_ = p.bar.Set(min(int(done*progressSteps), progressSteps-1))
}

// clear makes way for other output, until the next show.
func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// end takes the bar away for good.
func (p *progress) end() {
	p.clear()
	if p.stopFollowing != nil {
		p.stopFollowing()
	}
	p.out, p.bar, p.stopFollowing = nil, nil, nil
}

// follow keeps one line up to date with a single search, whose length nobody knows.
func (p *progress) follow(search *solver.Progress) {
	if p.out == nil {
		return
	}
	out, stop, width := p.out, make(chan struct{}), 0
	var following sync.WaitGroup
	following.Go(func() {
		for {
			select {
			case <-time.After(500 * time.Millisecond):
				line := words.SearchProgress(search.LowerBound(), search.Counts().Expanded, time.Since(p.began))
				width = max(width, len(line))
				_, _ = fmt.Fprintf(out, "\r%-*s", width, line)
			case <-stop:
				_, _ = fmt.Fprintf(out, "\r%*s\r", width, "")
				return
			}
		}
	})
	p.stopFollowing = func() {
		close(stop)
		following.Wait()
	}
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
