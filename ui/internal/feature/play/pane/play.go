// Package pane is the window while the user makes the moves: a large board, beside the card of the game or of Follow along.
package pane

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/play"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/panes/sheets"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

// side is the card beside the board, which also says what the board shows and what the keys do.
type side interface {
	refresh()
	gridState() views.GridState
	typedKey(fyne.KeyName) (taken bool)
}

// Pane stands in for the board and the tabs while the workspace is ByHand.
type Pane struct {
	Content fyne.CanvasObject

	ws     *workspace.Workspace
	state  *play.State
	grid   *views.Grid
	game   *game
	follow *follow
}

// New returns the pane.
func New(ws *workspace.Workspace, state *play.State, sheets *sheets.Sheets) *Pane {
	p := &Pane{ws: ws, state: state, grid: views.NewGrid(), game: newGame(ws, state), follow: newFollow(ws, state, sheets)}
	p.grid.OnSlide, p.grid.OnTouched, p.grid.OnPrompt = p.game.slide, p.follow.next, ws.SetPrompt
	card := widgets.Sized(0, 0, widgets.NewSurface(palette.Card, palette.Border, 14),
		widgets.Inset(22, 16, p.game.content, p.follow.content))
	p.Content = &fyne.Container{Layout: centred{ws}, Objects: []fyne.CanvasObject{p.grid, card}, Hidden: true}
	return p
}

func (p *Pane) side() side {
	if p.ws.View() == workspace.OfRealPuzzle {
		return p.follow
	}
	return p.game
}

// Refresh shows the pane and draws it anew, or hides it.
func (p *Pane) Refresh() {
	slideTime := panes.MotionTime(p.ws.Player)
	if !p.Content.Visible() {
		slideTime = 0 // the grid still has the board of the last visit
	}
	widgets.SetVisible(p.ws.ByHand(), p.Content)
	if !p.ws.ByHand() {
		return
	}
	widgets.SetVisible(p.ws.View() == workspace.OfSlides, p.game.content)
	widgets.SetVisible(p.ws.View() == workspace.OfRealPuzzle, p.follow.content)
	p.side().refresh()
	state := p.side().gridState()
	state.Picture = p.ws.Picture()
	p.grid.Set(state, slideTime)
}

// TypedKey acts on a key while the pane is in view, and reports whether it has taken it.
func (p *Pane) TypedKey(key fyne.KeyName) bool {
	if !p.ws.ByHand() {
		return false
	}
	if key == fyne.KeyEscape {
		p.ws.Show(workspace.OfStart)
		return true
	}
	return p.side().typedKey(key)
}

// heading names a card, beside the way out of it.
func heading(ws *workspace.Workspace, title string) fyne.CanvasObject {
	return widgets.Row(0, widgets.Grow(1, widgets.NewLabel(title, widgets.Style{Size: 20, Bold: true})),
		widgets.LinkButton("Leave (Esc)", func() { ws.Show(workspace.OfStart) }))
}

func centredLabel(size float32, bold bool, role palette.Role, overflow widgets.Overflow) *widgets.Label {
	return widgets.NewLabel("", widgets.Style{Size: size, Bold: bold, Role: role, Align: fyne.TextAlignCenter, Overflow: overflow})
}

// centred makes the board as large as it can be, and sets it with the card in the middle of the window.
type centred struct{ ws *workspace.Workspace }

func (centred) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (c centred) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	grid, card := objects[0], objects[1]
	cells, gap, cardWidth := c.ws.Puzzle().Start.Size(), theme.Px(28), theme.Px(380)
	width := max(0, min(size.Width-gap-cardWidth, size.Height*float32(cells.Cols)/float32(cells.Rows)))
	left := (size.Width - width - gap - cardWidth) / 2
	grid.Move(fyne.NewPos(left, 0))
	grid.Resize(fyne.NewSize(width, size.Height))
	card.Move(fyne.NewPos(left+width+gap, 0))
	card.Resize(fyne.NewSize(cardWidth, size.Height))
}
