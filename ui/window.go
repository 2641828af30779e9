package ui

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/lesson"
	lessonpane "slidewise/ui/internal/feature/lesson/pane"
	playpane "slidewise/ui/internal/feature/play/pane"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/panes/board"
	"slidewise/ui/internal/panes/help"
	"slidewise/ui/internal/panes/sheets"
	"slidewise/ui/internal/settings"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// window joins the panes to one workspace. Panes call the workspace, and every
// change to it refreshes them all; no pane talks to another.
type window struct {
	frame   fyne.Window
	ws      *workspace.Workspace
	screen  screen
	look    *look
	clock   *clock
	sheets  *sheets.Sheets
	content *fyne.Container

	clipboard           fyne.Clipboard
	help                *help.Window
	store               *settings.Store
	left                *settings.State // how the app was last left, until begin has taken it up
	kept                settings.State  // what the store last had
	linked              []model.Puzzle  // of the links opened. None is stored, since none is the user's own
	linkInView          func() bool     // nil once the user has left the last link
	site                string          // where links lead
	step                int             // where the playback last stood still
	storeErr, lessonErr error           // to tell of once the window is open

	shown    lesson.Window // the features that a lesson can show
	links    panes.Links
	header   *header
	board    *board.Pane
	small    *smallBoards
	play     *playpane.Pane
	desk     fyne.CanvasObject // the board and the tabs, for which play stands in
	column   fyne.CanvasObject // the big board's, off the stage
	tabs     *tabCard
	playback *playbackBar
	lessons  *lessonpane.Lessons
	stage    *stage
	card     fyne.CanvasObject // the tabs', off the stage
	footer   fyne.CanvasObject // the playback's, off the stage
	controls fyne.CanvasObject // in the footer
	byHand   *widgets.Label    // stands in for them while the user makes the moves
}

// newWindow makes a window whose searches together may hold that many bytes.
func newWindow(app fyne.App, memory int64, post func(func())) *window {
	w := &window{frame: app.NewWindow(appName), clipboard: app.Clipboard()}
	w.help = help.New(app, w.screen.show)
	state := w.recall(post)
	ws := workspace.New(workspace.Config{
		Puzzle: state.Puzzle, Method: solver.Options{Algorithm: state.Algorithm, Heuristic: state.Heuristic, Weight: state.Weight, DepthLimit: state.DepthLimit, Rules: state.Rules},
		Duplicates: state.Duplicates, Formula: state.Formula, Notation: words.Notation(state.Notation), Memory: memory, Random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), Post: post, Changed: w.refresh,
	})
	w.ws = ws
	w.look = newLook(app, w.frame, post)
	w.look.staged = w.setOnStage
	w.sheets = sheets.New(ws, w.frame)
	w.board = board.New(ws, w.sheets, func() []*fyne.MenuItem { return w.lessons.ExamplesMenu() })
	w.addFeatures()
	w.small = newSmallBoards(w)
	w.playback = newPlaybackBar(ws, w.tabs, w.showsBoard)
	w.header = newHeader(w)
	w.clock = newClock(ws, w.refresh)

	w.stage = newStage(w, post)

	w.content = widgets.Sized(0, 0, w.arrange())
	w.frame.SetPadded(false)
	w.frame.SetContent(w.look.wrap(w.content))
	w.restore(state)
	w.frame.SetMaster()
	w.frame.SetOnDropped(w.sheets.Drop)
	w.frame.SetOnClosed(func() {
		ws.Player.Pause() // so that the step is remembered
		ws.Runner.Close()
	})
	w.bindKeys()

	w.look.restyled = w.remember
	w.refresh()
	return w
}

// arrange lays the window's parts out for the desk.
// A part can stand in only one container, so each arrangement is made afresh.
func (w *window) arrange() fyne.CanvasObject {
	w.card = w.tabs.card()
	w.controls, w.byHand = w.playback.forDesk(),
		widgets.NewLabel("", widgets.Style{Size: theme.Large, Overflow: widgets.Wrap})
	w.footer = widgets.Column(0, widgets.Rule(),
		widgets.Sized(0, 0, widgets.NewSurface(palette.Card, "", 0), widgets.Inset(24, 10, w.controls, w.byHand)))
	w.column = widgets.Column(2, widgets.Grow(1, w.board.Content), w.small.fold)
	w.desk = widgets.Row(16, w.small.content,
		widgets.Grow(1, &fyne.Container{Layout: split{w.ws}, Objects: []fyne.CanvasObject{w.column, w.card}}))
	rest := widgets.Column(0, w.header.forDesk(), widgets.Rule(),
		widgets.Grow(1, widgets.Inset(24, 12, w.desk, w.play.Content)))
	return &fyne.Container{Layout: footerFirst{}, Objects: []fyne.CanvasObject{w.footer, rest}}
}

func (w *window) goOnStage() {
	if !w.ws.OnStage() {
		w.look.togglePresenting()
	}
	w.refresh()
}

func (w *window) setOnStage(on bool) {
	if on {
		w.content.Objects = w.stage.arrange()
	} else {
		w.content.Objects = []fyne.CanvasObject{w.arrange()}
	}
	w.ws.SetOnStage(on)
	w.content.Refresh()
}

func (w *window) refresh() {
	w.lessons.CatchUp()
	w.dropLeftLink()
	w.remember()
	w.board.Refresh(!w.showsPlayback())
	widgets.SetVisible(w.showsBoard(), w.board.Content, w.column)
	w.small.refresh()
	widgets.SetVisible(w.showsPlayback(), w.footer)
	w.tabs.refresh()
	w.refreshPlay()
	w.playback.refresh()
	if w.ws.OnStage() {
		w.stage.refresh()
	}
	w.clock.refresh()
	w.sheets.Refresh()
	widgets.Reflow(w.content)
	if title := w.title(); title != w.frame.Title() {
		w.frame.SetTitle(title)
	}
}

// refreshPlay gives the room of the board, the tabs and the playback to the user's own moves, or takes it back.
func (w *window) refreshPlay() {
	if w.ws.ByHand() != w.play.Content.Visible() {
		widgets.Unfocus(w.frame.Canvas()) // or a control would keep the keys while out of sight
	}
	w.play.Refresh()
	widgets.SetVisible(!w.ws.ByHand(), w.desk)
	if w.ws.ByHand() {
		w.byHand.SetText(w.ws.Sentence())
	}
	widgets.SetVisible(w.ws.ByHand(), w.byHand)
	widgets.SetVisible(!w.ws.ByHand(), w.controls)
}

// showsBoard reports whether the big board is in view.
// An exercise has boards of its own, and the stage shows it only as the subject.
func (w *window) showsBoard() bool {
	if w.tabs.ownBoard() || w.small.inView() {
		return false
	}
	return !w.ws.OnStage() || w.ws.Page() == workspace.HomePage
}

func (w *window) showsPlayback() bool {
	return w.ws.ByHand() || !w.ws.Asking() && !slices.Contains(w.tabs.inView().NoPlayback, w.ws.Page())
}

// title tells windows apart in a task switcher, and gives a screen reader the gist.
func (w *window) title() string {
	const mostCells = 16
	if w.ws.Asking() {
		return w.shown.Practice.Round().Place() + " · Practice · " + appName
	} else if w.tabs.ownBoard() {
		return "Practice · " + appName
	}
	shown := w.ws.Board()
	name := shown.Size().String()
	if shown.Size().Cells() <= mostCells {
		name = notation.FormatBoard(shown)
	}
	title := fmt.Sprintf("%s: %s", w.ws.Shown().Caption, name)
	if w.ws.Outcome().SolvedBySearch() {
		title += " · " + words.Algorithm(w.ws.Outcome().Algorithm, w.ws.Options().Weight)
	}
	return title + " · " + appName
}
