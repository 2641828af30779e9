package sheets

import (
	"cmp"
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/editor"
)

// entryView is the widgets of an entry: the board on the left, and on the right the tiles that it lacks.
type entryView struct {
	board, unused          *views.Rack
	thumbnail              *views.Thumbnail
	text                   *widgets.Field
	sizeButton, goalButton *widgets.Button
	back, clear, use       *widgets.Button
	prompt, complaint      *widgets.Label
	verdict, advice        *widgets.Label
	judgement              fyne.CanvasObject // takes the place of the unused tiles
}

func (e *boardEntry) build() fyne.CanvasObject {
	e.board = views.NewRack(e.pick)
	e.unused = views.NewRack(func(place int) { e.add(e.unused.Tile(place)) })
	e.thumbnail = views.NewGrowingThumbnail(nil)
	e.text = widgets.NewField("Or type or paste the board, with x or 0 for the blank", e.submit)
	e.sizeButton = widgets.NewMenuButton("", func() []*fyne.MenuItem { return e.sheets.SizeMenu(e.draft.Size, e.setSize) })
	e.goalButton = widgets.NewMenuButton("", func() []*fyne.MenuItem {
		return append(panes.GoalMenu(e.puzzle.Goal, e.setGoal), fyne.NewMenuItem("Enter another goal…", func() {
			e.sheets.LeaveFor(func() { e.sheets.EnterGoal(e.draft.Size, "", e.setGoal) })
		}))
	})
	e.back = widgets.TextButton("Take back", e.takeBack)
	e.clear = widgets.TextButton("Clear", func() { e.rewrite(e.puzzle.Goal, nil) })
	e.use = widgets.PrimaryButton(cmp.Or(e.request.Action, "Solve it"), e.submit)
	e.prompt = widgets.NewLabel("", widgets.Paragraph)
	e.verdict = widgets.NewLabel("", widgets.Style{Size: 18, Align: fyne.TextAlignCenter, Overflow: widgets.Wrap})
	e.advice = widgets.NewLabel("", widgets.Style{Role: palette.Muted, Align: fyne.TextAlignCenter, Overflow: widgets.Wrap})
	e.judgement = widgets.Column(6, widgets.Grow(1), e.verdict, e.advice, widgets.Grow(1))
	e.complaint = widgets.NewLabel("", widgets.Style{Role: palette.Bad, Overflow: widgets.Wrap})

	choices := widgets.Row(8, container.NewCenter(e.sizeButton), container.NewCenter(e.goalButton), widgets.Grow(1))
	if e.fixedSize {
		choices = widgets.Row(8, widgets.Grow(1), widgets.NewLabel(words.GoalLabel(e.goal), widgets.Style{}))
	}
	choices.Add(e.thumbnail)
	widgets.SetVisible(!e.isGoal, choices)
	offered := e.request.Offered
	fillIn := widgets.LinkButton("Use the board on the screen", func() { e.rewrite(offered.Goal, offered.Start.Tiles()) })
	widgets.SetVisible(offered != model.Puzzle{}, fillIn)
	shortcuts := widgets.Row(0, fillIn, widgets.Grow(1), e.buildPictureButtons())
	widgets.SetVisible(!e.isGoal, shortcuts)
	return widgets.Column(12,
		widgets.Grow(1, widgets.Row(24, widgets.Sized(390, 390, e.board),
			widgets.Grow(1, widgets.Column(8, choices, e.prompt, widgets.Grow(1, e.unused, e.judgement))))),
		shortcuts,
		widgets.Row(8, widgets.Sized(390, 0, e.text), widgets.Sized(8, 0),
			e.back, e.clear, widgets.Grow(1), widgets.Sized(130, 0, e.use)),
		e.complaint)
}

func (e *boardEntry) refresh() {
	size, tiles, whole := e.draft.Size, e.shownTiles(), e.isWhole()
	e.sizeButton.SetText("Size: " + size.String())
	e.goalButton.SetText(words.GoalLabel(e.puzzle.Goal))
	e.thumbnail.SetBoard(e.puzzle.Goal)

	marked := e.picked
	if marked < 0 {
		marked = len(tiles)
	}
	empty := slices.Repeat([]int{views.NoTile}, size.Cells()-len(tiles))
	board := views.RackState{Shape: size, Tiles: slices.Concat(tiles, empty), Marked: marked}
	unused := unusedTiles(size.Cells(), tiles)
	if p := e.sheets.ws.Picture(); p != nil && !e.isGoal {
		unused = unusedPieces(e.puzzle.Goal, tiles)
		board.Picture, board.Goal, unused.Picture, unused.Goal = p, e.puzzle.Goal, p, e.puzzle.Goal
	}
	e.board.Set(board)
	unused.Loose = true
	e.unused.Set(unused)
	e.thumbnail.SetPicture(board.Picture)
	e.refreshPictureButtons()
	widgets.SetVisible(!whole, e.unused)
	widgets.SetVisible(whole && !e.isGoal, e.judgement)

	onlyText := errors.Is(e.fault, editor.ErrNotTiles)
	switch {
	case onlyText:
		e.prompt.SetText("Press Enter when the text is complete.")
	case whole || e.picked >= 0:
		e.prompt.SetText("To swap two tiles, click one and then the other.")
	default:
		e.prompt.SetText("Click your board’s tiles, row by row from the top left.")
	}
	switch {
	case !whole:
	case e.puzzle.Solvable():
		e.verdict.Set("✓ This board can reach the goal.", palette.Good, true)
		e.advice.SetText("")
	default:
		e.verdict.Set("✗ This board cannot reach the goal.", palette.Bad, true)
		e.advice.SetText(e.adviceOnGoal())
	}
	widgets.SetVisible(e.fault != nil && !onlyText, e.complaint)
	if e.fault != nil {
		e.complaint.SetText("✗ " + words.Sentence(e.fault.Error()))
	}
	e.back.SetEnabled(e.typed != "")
	e.clear.SetEnabled(e.typed != "")
	e.use.SetEnabled(whole || e.fault != nil)
}

// adviceOnGoal points to another goal if one fits and can be chosen, since a board from a book often has one.
func (e *boardEntry) adviceOnGoal() string {
	if e.fixedSize {
		return "Check each tile against your puzzle."
	}
	if other, ok := editor.ReachableGoal(e.puzzle); ok {
		return "Check the tiles, or choose the goal “" + words.GoalOfSize(other, e.puzzle.Goal.Size()) + "”."
	}
	return "Check the tiles and the goal."
}

// unusedTiles lists the tiles by number, with the blank last. A used one leaves a gap, so none moves under the pointer.
func unusedTiles(cells int, used []int) views.RackState {
	cols := 3
	for cols*cols < cells || cells > 25 && cols*cols*3 < cells*4 { // many tiles need the whole width
		cols++
	}
	state := views.RackState{Shape: model.Size{Rows: (cells + cols - 1) / cols, Cols: cols}, Marked: -1}
	for place := range cells {
		tile := (place + 1) % cells
		if slices.Contains(used, tile) {
			tile = views.NoTile
		}
		state.Tiles = append(state.Tiles, tile)
	}
	return state
}
