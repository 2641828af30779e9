package cli

import (
	"bufio"
	"io"
	"sync"
	"time"

	"github.com/spf13/cobra"
)

// printDelay is the longest that a finished answer waits for others to share its write.
const printDelay = 50 * time.Millisecond

// printer writes a batch's answers soon after they come, however long the next one takes.
type printer struct {
	mu          sync.Mutex // the timer writes from another goroutine
	out         *bufio.Writer
	bar         *progress
	timer       *time.Timer // nil when nothing waits
	done, total int
}

func newPrinter(cmd *cobra.Command, bar *progress, total int) *printer {
	return &printer{out: bufio.NewWriter(bar.around(cmd.OutOrStdout())), bar: bar, total: total}
}

// print adds the one answer that write makes.
func (p *printer) print(write func(io.Writer) error) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done++
	if p.done == p.total {
		p.bar.end()
	}
	if p.timer == nil {
		p.timer = time.AfterFunc(printDelay, p.tick)
	}
	return write(p.out)
}

func (p *printer) tick() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.timer = nil
		_ = p.out.Flush() // the writer keeps its error for the next print or flush
		p.bar.show(float64(p.done) / float64(p.total))
	}
}

// follow shows twice a second what line returns, until the bar ends.
func (p *printer) follow(line func() string) {
	time.AfterFunc(500*time.Millisecond, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.bar.out != nil {
			p.bar.say(line())
			p.follow(line)
		}
	})
}

// flush writes what waits and clears the bar, so that a message may follow.
func (p *printer) flush() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.timer.Stop()
		p.timer = nil
	}
	p.bar.clear()
	return p.out.Flush()
}

// close flushes, and takes the bar away.
func (p *printer) close() error {
	err := p.flush()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.bar.end()
	return err
}
