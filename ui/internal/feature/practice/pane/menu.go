package pane

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/feature/practice/exercise"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// menu is the page on which an exercise is chosen.
type menu struct {
	ws        *workspace.Workspace
	state     *practice.State
	content   fyne.CanvasObject
	redraw    func()
	questions *questions

	wanted  exercise.Code // but for its seed
	codeErr error

	algorithms, levels []*widgets.Button
	picking, ties      *widgets.Button
	about, problem     *widgets.Label
	code               *widgets.Field
}

func newMenu(ws *workspace.Workspace, state *practice.State, questions *questions, redraw func()) *menu {
	m := &menu{
		ws: ws, state: state, questions: questions, redraw: redraw, wanted: exercise.Code{Algorithm: solver.AStar, Level: 1},
		about:   widgets.NewLabel("", widgets.WrappedNote),
		problem: widgets.NewLabel("", widgets.Style{Role: palette.Bad, Overflow: widgets.Wrap}),
	}
	choice := func(text string, choose func()) *widgets.Button {
		return widgets.TextButton(text, func() {
			choose()
			redraw()
		})
	}
	row := func(name string) *fyne.Container {
		return widgets.Row(6, widgets.Sized(84, 0, widgets.NewLabel(name, widgets.Quiet)))
	}
	algorithms, levels, manner, byCode := row("Algorithm"), row("Level"), row("Options"), row("Class code")
	for _, algorithm := range exercise.Algorithms() {
		button := choice(algorithm.Name(), func() { m.wanted.Algorithm = algorithm })
		m.algorithms = append(m.algorithms, button)
		algorithms.Add(widgets.Sized(52, 0, button))
	}
	for i, name := range [exercise.Levels]string{"Easy", "Medium", "Hard"} {
		button := choice(name, func() { m.wanted.Level = i + 1 })
		m.levels = append(m.levels, button)
		levels.Add(button)
	}
	levels.Add(widgets.Grow(1, widgets.Inset(6, 0, m.about)))
	m.picking = choice("Just the picking", func() { m.wanted.JustPicking = !m.wanted.JustPicking })
	m.ties = choice("Fixed tie-break", func() { m.wanted.FixedTies = !m.wanted.FixedTies })
	manner.Add(m.picking)
	manner.Add(m.ties)
	m.code = widgets.NewField("A2-0481", m.open)
	byCode.Add(widgets.Sized(130, 0, m.code))
	byCode.Add(widgets.TextButton("Open", m.open))
	begin := row("")
	begin.Add(widgets.Sized(130, 40, widgets.PrimaryButton("Begin", m.start)))
	begin.Add(widgets.LinkButton("Use the board on the left", m.startOnBoard))
	short := row("Or else")
	short.Add(widgets.TextButton("Short questions", func() { questions.start(m.wanted.Level) }))
	short.Add(widgets.Grow(1,
		widgets.Inset(6, 0, widgets.NewLabel("Six at this level, on parity, h and overestimates.", widgets.WrappedNote))))
	m.content = widgets.Inset(28, 16, widgets.Column(12,
		widgets.Column(4, widgets.NewLabel("Be the algorithm", widgets.Style{Size: 24, Bold: true}),
			widgets.NewLabel("You make each decision of a search, and every answer is marked and explained.", widgets.Paragraph)),
		widgets.Sized(0, 2), algorithms, levels, manner, widgets.Sized(0, 2), begin, widgets.Sized(0, 2), widgets.Rule(), short, byCode, m.problem))
	return m
}

func (m *menu) start() {
	code := m.wanted
	code.Seed, m.codeErr = rand.IntN(exercise.Seeds), nil
	m.state.Begin(code)
}

func (m *menu) startOnBoard() {
	m.codeErr = nil
	m.state.BeginOnBoard(m.wanted)
}

func (m *menu) open() {
	if m.questions.open(m.code.Value()) {
		m.codeErr = nil
		return
	}
	var code exercise.Code
	code, m.codeErr = exercise.ParseCode(m.code.Value())
	if m.codeErr != nil {
		m.redraw()
		return
	}
	m.wanted = code
	m.state.Begin(code)
}

func (m *menu) refresh() {
	for i, algorithm := range exercise.Algorithms() {
		m.algorithms[i].SetChosen(algorithm == m.wanted.Algorithm)
	}
	for i, button := range m.levels {
		button.SetChosen(i+1 == m.wanted.Level)
	}
	m.picking.SetChosen(m.wanted.JustPicking)
	m.ties.SetChosen(m.wanted.FixedTies)
	m.about.SetText(practice.LevelSummary(m.wanted.Level))
	switch {
	case m.codeErr != nil:
		m.problem.SetText(words.Sentence(m.codeErr.Error()))
	case m.state.Err() != nil:
		m.problem.SetText(words.Sentence(m.state.Err().Error()))
	default:
		m.problem.SetText("")
	}
}
