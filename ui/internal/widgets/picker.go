package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
)

// Choice is a row of a picker.
type Choice struct {
	Name, Summary string
	Current       bool
	Choose        func()
}

// picker is a menu whose rows have a line of description.
type picker struct {
	hoverable
	choices     []Choice
	rows        *fyne.Container
	marks       []*Surface
	highlighted int
}

// NewPickerButton returns a button that drops a list of described choices, made afresh each time.
func NewPickerButton(choices func() []Choice) *Button {
	b := NewButton(Face{Icon: fynetheme.IconNameArrowDropDown}, nil)
	b.OnTapped = func() {
		p := newPicker(choices())
		showCard(b, 0, Inset(6, 6, p))
		onCanvas(b, func(c fyne.Canvas) { c.Focus(p) })
	}
	return b
}

func newPicker(choices []Choice) *picker {
	p := &picker{choices: choices, rows: Column(0)}
	for _, choice := range choices {
		tick := ""
		if choice.Current {
			tick = "✓"
		}
		mark := NewSurface("", "", 8)
		p.marks = append(p.marks, mark)
		p.rows.Add(Sized(0, 0, mark, Inset(10, 5, Row(4, Sized(20, 0, NewLabel(tick, Style{Role: palette.Accent, Bold: true})), Column(0,
			NewLabel(choice.Name, Style{Size: 16, Bold: true}), NewLabel(choice.Summary, Style{Size: theme.Small, Role: palette.Muted}))))))
	}
	p.ExtendBaseWidget(p)
	p.highlight(slices.IndexFunc(choices, func(c Choice) bool { return c.Current }))
	return p
}

func (p *picker) highlight(row int) {
	p.marks[p.highlighted].SetFill("")
	p.highlighted = max(0, min(row, len(p.choices)-1))
	p.marks[p.highlighted].SetFill(palette.AccentWash)
}

func (p *picker) highlightAt(at fyne.Position) {
	p.highlight(int(at.Y / p.Size().Height * float32(len(p.choices))))
}

func (p *picker) choose() {
	onCanvas(p, func(c fyne.Canvas) { ClosePopover(c) })
	p.choices[p.highlighted].Choose()
}

func (p *picker) MouseMoved(at *desktop.MouseEvent) { p.highlightAt(at.Position) }

func (p *picker) Tapped(at *fyne.PointEvent) {
	p.highlightAt(at.Position)
	p.choose()
}

func (p *picker) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyUp:
		p.highlight(p.highlighted - 1)
	case fyne.KeyDown:
		p.highlight(p.highlighted + 1)
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		p.choose()
	default:
		passKey(p, key)
	}
}

func (p *picker) TypedRune(rune) {}
func (p *picker) FocusGained()   {}
func (p *picker) FocusLost()     {}

func (p *picker) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.rows) }
