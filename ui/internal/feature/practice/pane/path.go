package pane

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/feature/practice/exercise"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// path lists the topics, with what has been mastered.
type path struct {
	state   *practice.State
	content fyne.CanvasObject

	next           *widgets.Button
	tally, problem *widgets.Label
	standings      []*widgets.Label
	abouts         []fyne.CanvasObject  // for which the stage has no room
	marks          [][]*widgets.Surface // by topic and level, filled once it is passed
	codeErr        error
}

func newPath(state *practice.State, redraw func(), openIfLink func(text string) bool) *path {
	const perRow = 5
	p := &path{
		state: state, next: newNext(state), tally: widgets.NewLabel("", widgets.Style{}),
		problem: widgets.NewLabel("", widgets.Style{Role: palette.Bad, Overflow: widgets.Wrap}),
	}
	grid := container.NewGridWithColumns(perRow)
	for i, topic := range practice.Topics {
		standing, meter := widgets.NewLabel("", widgets.Quiet), widgets.Row(4)
		p.standings, p.marks = append(p.standings, standing), append(p.marks, nil)
		about := widgets.NewLabel(topic.About, widgets.Style{Role: palette.Muted, Overflow: widgets.Wrap})
		p.abouts = append(p.abouts, about)
		for level := range practice.Levels {
			p.marks[i] = append(p.marks[i], widgets.NewSurface(palette.Tray, "", 3))
			meter.Add(widgets.Grow(1, p.marks[i][level]))
		}
		grid.Add(widgets.Inset(4, 4,
			widgets.TextButton("", func() { state.BeginTopic(topic, state.Level(topic)) }),
			widgets.Inset(12, 9, widgets.Column(2,
				widgets.NewLabel(fmt.Sprintf("%d. %s", i+1, topic.Name),
					widgets.Style{Size: 16, Bold: true, Overflow: widgets.Wrap}),
				about, widgets.Grow(1), standing, widgets.FixedHeight(6, meter)))))
	}
	var code *widgets.Field
	open := func() {
		if p.codeErr = nil; openIfLink(code.Value()) {
			code.SetText("")
			return
		}
		var parsed practice.Code
		if parsed, p.codeErr = practice.ParseCode(code.Value()); p.codeErr == nil {
			state.Begin(parsed)
		}
		redraw()
	}
	code = widgets.NewField("A2-0481", open)
	own := widgets.NewMenuButton("Search my own board", func() []*fyne.MenuItem {
		return widgets.MenuOf(exercise.Algorithms(), "", solver.Algorithm.Name, func(algorithm solver.Algorithm) {
			p.codeErr = nil
			state.BeginOnBoard(algorithm)
		})
	})
	heading := widgets.Column(2, widgets.NewLabel("Practise for the exam", widgets.Style{Size: 22, Bold: true}),
		p.tally)
	p.content = widgets.Column(8,
		widgets.Inset(4, 0, widgets.Row(12, widgets.Grow(1, heading),
			widgets.Sized(260, 0, widgets.FixedHeight(44, p.next)))),
		widgets.Grow(1, grid), p.problem,
		widgets.Inset(4, 0, widgets.Row(8, widgets.NewLabel("Class code", widgets.Quiet), widgets.Sized(130, 0, code),
			widgets.TextButton("Open", open), widgets.Grow(1), own)))
	return p
}

func (p *path) refresh(onStage bool) {
	widgets.SetVisible(!onStage, p.abouts...)
	mastered, levels := 0, len(practice.Levels)
	for i, topic := range practice.Topics {
		progress, role := p.state.Progress(topic), palette.Muted
		if progress.Passed >= levels {
			mastered++
		}
		if progress.Missed > 0 {
			role = palette.Second
		} else if progress.Passed >= levels {
			role = palette.Good
		}
		p.standings[i].Set(practice.Standing(progress), role, false)
		for level, mark := range p.marks[i] {
			fill := palette.Tray
			if level < progress.Passed {
				fill = palette.Good
			}
			mark.SetFill(fill)
		}
	}
	p.tally.SetText(fmt.Sprintf("%d of %d topics mastered. Each has three short levels.",
		mastered, len(practice.Topics)))
	p.next.SetText(nextText(p.state))
	p.problem.SetText(storageProblem(p.state))
	if err := cmp.Or(p.codeErr, p.state.Err()); err != nil {
		p.problem.SetText(words.Sentence(err.Error()))
	}
	widgets.SetVisible(p.problem.Text() != "", p.problem)
}
