package pane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/check"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/runner"
)

// question reads a page's fields. What it returns runs as part of the slow work, since a trace may be long.
type question func() (func() (model.Puzzle, check.Evidence, error), error)

// countsSection answers "Why is my number different?".
func (c *Checker) countsSection() panes.Section {
	m, fields := c.newMatcher(), map[check.Kind]*widgets.Field{}
	row := widgets.Row(8)
	for _, kind := range check.Kinds() {
		fields[kind] = m.field("")
		row.Add(widgets.Grow(1, widgets.Column(2, widgets.NewLabel(check.CountKind(kind), widgets.Quiet), fields[kind])))
	}
	row.Add(widgets.Column(0, widgets.Grow(1), widgets.Sized(90, 0, m.check)))
	m.question = func() (func() (model.Puzzle, check.Evidence, error), error) {
		puzzle, counts := c.ws.Puzzle(), map[check.Kind]int64{}
		for _, kind := range check.Kinds() {
			text := strings.TrimSpace(fields[kind].Value())
			if text == "" {
				continue
			}
			count, err := words.ParseNumber(text)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", check.CountKind(kind), err)
			}
			counts[kind] = count
		}
		if len(counts) == 0 {
			return nil, errors.New("there are no counts here yet")
		}
		return func() (model.Puzzle, check.Evidence, error) { return puzzle, check.Evidence{Counts: counts}, nil }, nil
	}
	return m.section("My counts", "Type the counts that you got from %s on this board. Give all that you have.", row,
		fields[check.Expanded])
}

// traceSection names the rules that give a trace, or its first wrong step.
func (c *Checker) traceSection() panes.Section {
	m := c.newMatcher()
	field := m.field("The boards in the order of expansion, the start first")
	field.SetList(4)
	m.question = func() (func() (model.Puzzle, check.Evidence, error), error) {
		text, shown := field.Value(), c.ws.Puzzle()
		if strings.TrimSpace(text) == "" {
			return nil, errors.New("there are no boards here yet")
		}
		return func() (model.Puzzle, check.Evidence, error) {
			puzzle, evidence, err := check.ReadPastedTrace(text, shown.Goal)
			puzzle.Cost = shown.Cost
			return puzzle, evidence, err
		}, nil
	}
	return m.section("My trace", "Paste the boards that %s expanded in your program or by hand. Give all of them, "+
		"since many mistakes show late.",
		widgets.Row(8, widgets.Grow(1, field), widgets.Column(0, widgets.Grow(1), widgets.Sized(90, 0, m.check))), field)
}

// matcher is what the pages for counts and for a trace share.
type matcher struct {
	*Checker
	method   solver.Options
	question question
	task     runner.Task[check.Report]

	check  *widgets.Button
	meter  *widgets.Meter
	answer verdictLine
	note   panes.Status
	rows   *fyne.Container
	listed string // the text of the rows, which are made anew only when it changes
}

// newMatcher asks about the chosen search, or about A* in place of Automatic.
func (c *Checker) newMatcher() *matcher {
	method := solver.Options{
		Algorithm: c.ws.Chosen().Algorithm, Heuristic: cmp.Or(c.ws.Heuristic(), solver.Manhattan),
		Weight: c.ws.Chosen().Weight, DepthLimit: c.ws.Chosen().DepthLimit,
	}
	if method.Algorithm == solver.Auto {
		method.Algorithm = solver.AStar
	}
	m := &matcher{
		Checker: c, method: method.For(method.Algorithm), meter: widgets.NewMeter(), note: panes.NewStatus(c.Fit),
		answer: newVerdictLine(c.Fit), rows: widgets.Column(6),
	}
	m.check = widgets.PrimaryButton("Check", m.askOrStop)
	return m
}

// section takes a prompt with a place for the method's name.
func (m *matcher) section(name string, prompt string, input fyne.CanvasObject, focus fyne.Focusable) panes.Section {
	label := widgets.NewLabel(fmt.Sprintf(prompt, words.Method(m.method.Algorithm, m.method.Heuristic, m.method.Weight)), widgets.Paragraph)
	return panes.Section{
		Name: name, Content: widgets.Column(10, label, input, m.answer.content, m.note.Label, m.meter, m.rows),
		Focus: focus, Refresh: m.refresh, Closed: m.task.Clear,
	}
}

// field returns a box whose every change takes the verdict away.
func (m *matcher) field(placeholder string) *widgets.Field {
	field := widgets.NewField(placeholder, m.ask)
	field.OnChanged = func(string) {
		m.task.Clear()
		m.answer.clear()
	}
	return field
}

func (m *matcher) askOrStop() {
	if m.task.InProgress() {
		m.task.Stop()
	} else {
		m.ask()
	}
}

func (m *matcher) ask() {
	m.task.Clear()
	m.note.Say("")
	read, err := m.question()
	if err != nil {
		m.answer.fail(err)
		return
	}
	options := m.method
	m.task.Start(m.ws.Runner, runner.Job[check.Report]{
		Claim: runner.Share,
		Work: func(ctx context.Context, run runner.Run[check.Report]) (check.Report, error) {
			puzzle, evidence, err := read()
			if err != nil {
				return check.Report{}, err
			}
			options.MaxMemory = run.Memory
			return check.Match(ctx, puzzle, options, evidence, run.Report)
		},
		NeedsMoreMemory: func(report check.Report) bool { return report.CutShort > 0 },
	})
}
