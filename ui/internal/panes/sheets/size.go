package sheets

import (
	"strconv"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
)

// SizeMenu lists the square sizes, and a row that asks for a rectangle.
func (s *Sheets) SizeMenu(current model.Size, choose func(model.Size)) []*fyne.MenuItem {
	var squares []model.Size
	for side := model.MinSide; side <= model.MaxSide; side++ {
		squares = append(squares, model.Size{Rows: side, Cols: side})
	}
	ask := func() { s.askSize(current, choose) }
	rectangle := &fyne.MenuItem{Label: "A rectangle…", Checked: current.Rows != current.Cols, Action: ask}
	if s.IsOpen() {
		rectangle.Action = func() { s.LeaveFor(ask) }
	}
	return append(widgets.MenuOf(squares, current, model.Size.String, choose), fyne.NewMenuItemSeparator(), rectangle)
}

func (s *Sheets) askSize(size model.Size, choose func(model.Size)) {
	var marks []func()
	row := func(name string, side *int) fyne.CanvasObject {
		buttons := widgets.Row(4, widgets.Sized(80, 0, widgets.NewLabel(name, widgets.Quiet)))
		for n := model.MinSide; n <= model.MaxSide; n++ {
			b := widgets.TextButton(strconv.Itoa(n), func() {
				*side = n
				s.Refresh()
			})
			marks = append(marks, func() { b.SetChosen(*side == n) })
			buttons.Add(widgets.Grow(1, b))
		}
		return buttons
	}
	use := widgets.PrimaryButton("", func() {
		s.Close()
		choose(size)
	})
	s.Show(panes.Sheet{
		Title: "Rows and columns", Size: fyne.NewSize(560, 0),
		Content: widgets.Column(10, row("Rows", &size.Rows), row("Columns", &size.Cols), widgets.Row(0, widgets.Grow(1), widgets.Sized(120, 0, use))),
		Refresh: func() {
			use.SetText("Use " + size.String())
			for _, mark := range marks {
				mark()
			}
		},
	})
}
