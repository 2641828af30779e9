package board

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"slidewise/model"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace/editor"
)

const enterLabel, shortEnterLabel = "Enter a board", "Enter…"

// newTools makes the row above the board, whose buttons each bring another start.
func (p *Pane) newTools() fyne.CanvasObject {
	enter := widgets.TextButton(enterLabel, func() { p.sheets.EnterBoard(panes.BoardRequest{}) })
	p.undo = widgets.IconButton(fynetheme.IconNameContentUndo, p.ws.Editor.Undo)
	return &fyne.Container{Layout: toolRow{enter}, Objects: []fyne.CanvasObject{
		enter, widgets.NewMenuButton("Shuffle", p.shuffleMenu), widgets.NewMenuButton("Examples", p.examplesMenu), p.undo,
	}}
}

// Shuffle shuffles as hard as last time.
func (p *Pane) Shuffle() { p.ws.Editor.Shuffle(p.ws.Editor.Difficulty()) }

func (p *Pane) shuffleMenu() []*fyne.MenuItem {
	sizes := fyne.NewMenu("", p.sheets.SizeMenu(p.ws.Puzzle().Start.Size(), p.ws.Editor.Resize)...)
	items := panes.ShuffleLevels(p.ws)
	if p.ws.Editor.NextCost() == model.UnitCost {
		items = append(items, fyne.NewMenuItem("To an exact depth…", p.sheets.ShuffleToDepth))
	}
	return append(items, fyne.NewMenuItemSeparator(), &fyne.MenuItem{Label: "Another size", ChildMenu: sizes})
}

func (p *Pane) examplesMenu() (items []*fyne.MenuItem) {
	for _, example := range editor.Examples() {
		label := fmt.Sprintf("%s (%s)", example.Name, example.Note)
		example.Puzzle.Cost = cmp.Or(example.Puzzle.Cost, p.ws.Editor.NextCost())
		if p.ws.HidesAnswers() || p.ws.Editor.NextCost() != model.UnitCost { // a note counts moves
			label = example.Name
		}
		items = append(items, &fyne.MenuItem{
			Label: label, Checked: example.Is(p.ws.Puzzle()), Action: func() { p.ws.Load(example.Puzzle) },
		})
	}
	return append(append(items, fyne.NewMenuItemSeparator()), p.lessons()...)
}

// toolRow spreads buttons over the whole width. In a narrow column it shortens the first one's label.
type toolRow struct{ enter *widgets.Button }

// toolGap lies between two buttons, and spareMargin is what each can give up of its own margins.
const toolGap, spareMargin = 6, 6

func leastRow(buttons []fyne.CanvasObject) fyne.Size {
	width := -theme.Px(toolGap)
	for _, button := range buttons {
		width += button.MinSize().Width + theme.Px(toolGap-spareMargin)
	}
	return fyne.NewSize(width, buttons[0].MinSize().Height)
}

// leastWith is the row's least size if its first button has that label.
func (r toolRow) leastWith(label string, buttons []fyne.CanvasObject) fyne.Size {
	width := func(text string) float32 { return widgets.Measure(text, theme.Px(theme.Body), true).Width }
	return leastRow(buttons).AddWidthHeight(width(label)-width(r.enter.Face().Text), 0)
}

func (r toolRow) MinSize(buttons []fyne.CanvasObject) fyne.Size {
	return r.leastWith(shortEnterLabel, buttons)
}

func (r toolRow) Layout(buttons []fyne.CanvasObject, size fyne.Size) {
	if r.leastWith(enterLabel, buttons).Width <= size.Width {
		r.enter.SetText(enterLabel)
	} else {
		r.enter.SetText(shortEnterLabel)
	}
	// Undo, which comes last, is an icon and keeps its width.
	extra := (size.Width-leastRow(buttons).Width-theme.Px(spareMargin))/float32(len(buttons)-1) - theme.Px(spareMargin)
	var x float32
	for i, button := range buttons {
		width := button.MinSize().Width
		if i < len(buttons)-1 {
			width += extra
		}
		widgets.Place(button, x, 0, width, size.Height)
		x += width + theme.Px(toolGap)
	}
}
