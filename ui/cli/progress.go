package cli

import (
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
			progressbar.OptionSetPredictTime(false), progressbar.OptionThrottle(50*time.Millisecond))
	}
	_ = p.bar.Set(min(int(done*progressSteps), progressSteps-1))
}

// clear makes way for other output, until the next show.
func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
