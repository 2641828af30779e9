package practice

import (
	"context"

	"slidewise/ui/internal/feature/practice/progress"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// path is the student's progress, kept in step with what is stored.
type path struct {
	ws       *workspace.Workspace
	progress progress.Progress
	latest   string // the topic of the last result
	err      error

	storing runner.Task[progress.Progress]
	stored  chan struct{}     // closed once every load and save so far has ended
	unsaved []progress.Result // belongs to the save that is running
}

// Progress returns how far the student has come in a topic.
func (p *path) Progress(topic Topic) progress.Topic { return p.progress[topic.Letter] }

// Level returns the one at which a topic goes on.
func (p *path) Level(topic Topic) int { return levelDue(p.Progress(topic)) }

// Next returns the topic to practise next.
func (p *path) Next() Topic { return nextTopic(p.progress, p.latest) }

// StorageErr returns why progress is not being kept, or nil.
func (p *path) StorageErr() error { return p.err }

// Reload takes up what is stored, which another window may have added to.
func (p *path) Reload() {
	if p.err == nil { // or this window's own results, which were not saved, would go
		p.store(progress.Load)
	}
}

func (p *path) add(code Code, passed, missed bool) {
	result := progress.Result{Topic: code.Topic, Level: code.Level, Passed: passed, Missed: missed}
	p.progress, p.latest = p.progress.With(result), code.Topic
	p.store(func() (all progress.Progress, err error) {
		for p.unsaved = append(p.unsaved, result); len(p.unsaved) > 0; p.unsaved = p.unsaved[1:] {
			if all, err = progress.Save(p.unsaved[0]); err != nil {
				break // and the next save tries again
			}
		}
		return all, err
	})
}

// store runs its work after all earlier work. It has a goroutine of its own, since a save must outlast the runner.
func (p *path) store(work func() (progress.Progress, error)) {
	var found progress.Progress
	var err error
	earlier, done := p.stored, make(chan struct{})
	p.stored = done
	go func() {
		defer close(done)
		if earlier != nil {
			<-earlier
		}
		found, err = work()
	}()
	p.storing.Start(p.ws.Runner, runner.Job[progress.Progress]{
		Work: func(context.Context, runner.Run[progress.Progress]) (progress.Progress, error) {
			<-done
			return found, err
		},
		Done: func(found progress.Progress, err error) {
			if p.err = err; err == nil {
				p.progress = found
			}
		},
	})
}

// Flush waits for the last save.
func (p *path) Flush() {
	if p.stored != nil {
		<-p.stored
	}
}
