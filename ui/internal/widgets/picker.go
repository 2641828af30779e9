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
	// Group is the heading of its column. Choices without one come first, each with its summary.
	// The others show their summary only while they are pointed at.
	Group   string
	Current bool
	Choose  func()
}

// picker is a menu whose rows have a line of description.
type picker struct {
	widget.BaseWidget
	rows        []*pickerRow
	content     *fyne.Container
	summary     *Label // of the highlighted row, if that is in a group
	highlighted int
}

type pickerRow struct {
	Hoverable
	Choice
	picker  *picker
	mark    *Surface
	content fyne.CanvasObject
}

// NewPickerButton returns a button that drops a list of described choices, made afresh each time.
func NewPickerButton(choices func() []Choice) *Button {
	b := NewButton(Face{Icon: fynetheme.IconNameArrowDropDown}, nil)
	b.OnTapped = func() {
		p := newPicker(choices())
		showCard(b, 0, Inset(6, 6, p))
		OnCanvas(b, func(c fyne.Canvas) { c.Focus(p) })
	}
	return b
}

func newPicker(choices []Choice) *picker {
	p := &picker{content: Column(0), summary: NewLabel("", WrappedNote)}
	groups, columns := []string{""}, Row(8)
	for _, choice := range choices {
		if !slices.Contains(groups, choice.Group) {
			groups = append(groups, choice.Group)
		}
	}
	for _, group := range groups {
		column := p.content
		if group != "" {
			column = Column(0, Inset(10, 5, Row(4, Sized(20, 0), NewLabel(group, Style{Size: theme.Small, Bold: true, Role: palette.Muted}))))
			columns.Add(Sized(230, 0, column))
		}
		for _, choice := range choices {
			if choice.Group == group {
				column.Add(p.addRow(choice))
			}
		}
	}
	if len(groups) > 1 {
		p.content.Add(Column(4, Sized(0, 0), Rule(), columns, Rule(), FixedHeight(40, Inset(34, 0, p.summary))))
	}
	p.ExtendBaseWidget(p)
	p.highlight(slices.IndexFunc(p.rows, func(row *pickerRow) bool { return row.Current }))
	return p
}

func (p *picker) addRow(choice Choice) *pickerRow {
	tick, text := "", Column(0, NewLabel(choice.Name, Style{Size: 16, Bold: choice.Group == ""}))
	if choice.Current {
		tick = "✓"
	}
	if choice.Group == "" {
		text.Add(NewLabel(choice.Summary, Style{Size: theme.Small, Role: palette.Muted}))
	}
	row := &pickerRow{Choice: choice, picker: p, mark: NewSurface("", "", 8)}
	row.content = Sized(0, 0, row.mark, Inset(10, 5, Row(4, Sized(20, 0, NewLabel(tick, Style{Role: palette.Accent, Bold: true})), text)))
	row.ExtendBaseWidget(row)
	p.rows = append(p.rows, row)
	return row
}

func (p *picker) highlight(index int) {
	p.rows[p.highlighted].mark.SetFill("")
	p.highlighted = max(0, min(index, len(p.rows)-1))
	row := p.rows[p.highlighted]
	row.mark.SetFill(palette.AccentWash)
	if row.Group == "" {
		p.summary.SetText("Point at one of these to read what it does.")
	} else {
		p.summary.SetText(row.Summary)
	}
}

func (p *picker) TypedKey(key *fyne.KeyEvent) {
	switch {
	case key.Name == fyne.KeyUp:
		p.highlight(p.highlighted - 1)
	case key.Name == fyne.KeyDown:
		p.highlight(p.highlighted + 1)
	case IsEnter(key) || key.Name == fyne.KeySpace:
		p.rows[p.highlighted].Tapped(nil)
	case key.Name != fyne.KeyLeft && key.Name != fyne.KeyRight:
		PassKey(p, key)
	}
}

func (p *picker) TypedRune(rune) {}
func (p *picker) FocusGained()   {}
func (p *picker) FocusLost()     {}

func (p *picker) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.content) }

func (r *pickerRow) MouseIn(*desktop.MouseEvent) { r.picker.highlight(slices.Index(r.picker.rows, r)) }

func (r *pickerRow) Tapped(*fyne.PointEvent) {
	OnCanvas(r.picker, func(c fyne.Canvas) { ClosePopover(c) })
	r.Choose()
}

func (r *pickerRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }
