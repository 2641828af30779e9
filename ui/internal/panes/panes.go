// Package panes has what the window's panes share. A pane knows neither the others nor the shell: it calls the
// workspace and its own feature, and draws itself anew when told to.
package panes

import (
	"time"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/editor"
)

// Tab is a pane of the card beside the big board.
type Tab struct {
	Name           string
	Pages          []workspace.PageName // that it shows; it opens on the first
	Content, Tools fyne.CanvasObject
	// GivesAnswers is set if the tab must be covered while answers are hidden.
	GivesAnswers bool
	// Refresh follows every change while the tab is in view.
	// It asks for any slow work that the tab needs, and draws what there is.
	Refresh func()
	// Leave ends work that only this tab wants. It may be nil.
	Leave func()
	// Key gets a key before the playback does, and reports whether it used it. It may be nil.
	Key func(fyne.KeyName) bool
	// Exports lists what the tab shows now that can go into a file.
	Exports func() []Export

	// Bare is set if the tab draws its own cards and names the method itself. Its Tools then stand in the window's header.
	Bare bool
	// Wide is set if the tab's picture wants the page. The big board then gives way to a small start and goal.
	Wide bool
	// Strip, unless nil, shows the steps beside the playback's buttons, in place of a sentence.
	Strip fyne.CanvasObject
	// SearchesUnasked is set if the tab starts searches as it comes into view, which on a large board fill the memory.
	SearchesUnasked bool
	// NoPlayback lists the pages on which the playback's controls have nothing to do.
	NoPlayback []workspace.PageName
	// NoMethod lists the pages on which the chosen method has no part.
	NoMethod []workspace.PageName
	// OwnBoard reports whether the tab shows a board of its own, which the big board would contradict. It may be nil.
	OwnBoard func() bool
	// Guard stands in for every other tab while this one asks a question. It is nil if the tab asks none.
	Guard fyne.CanvasObject
	// WholeStep returns the position to reopen the window at, where that is not the player's. It may be nil.
	WholeStep func() int
}

// Links lead from one pane to another feature. The shell supplies them.
type Links struct{ WatchSearch, EditFormula, CheckWork, TryIt, RealPuzzle func() }

// Export is a row of the Export menu.
type Export struct {
	Label string
	Item  export.Item
}

// BoardRequest says what a board is asked for. The zero value asks for a new start, and solves it.
type BoardRequest struct {
	Title, Action string // of the sheet, and of the button that accepts the board
	// Board, unless zero, is there to be corrected. Its size and the present goal then cannot be changed.
	Board model.Board
	Typed string // the beginning of the text, if the user has started to type
	// Goal, unless zero, is the goal to begin with, which also gives the size.
	Goal model.Board
	// Offered, unless zero, is the puzzle on the screen, which one click fills in.
	Offered model.Puzzle
	// Done gets the board and its goal once the sheet has closed. The board may be unsolvable, as the user was told.
	Done func(model.Puzzle)
}

// Sheets opens the sheets that a pane may need.
type Sheets interface {
	Show(Sheet)
	// Refresh draws the open sheet anew, after a change of which the workspace knows nothing.
	Refresh()
	// MethodRules edits the weight and rules of a method that is not the chosen one, and then goes back.
	MethodRules(method study.Method, changed func(study.Method), back func())
	// Rules edits the heuristic, weight, depth limit and rules of the chosen method.
	Rules()
	ShuffleToDepth()
	// EnterBoard asks for a board, tile by tile or as text.
	EnterBoard(BoardRequest)
	// EnterGoal asks in the same way for a goal of one size, of which some text may have been typed already.
	EnterGoal(size model.Size, typed string, done func(model.Board))
	// SizeMenu lists the square sizes, and a row that asks for a rectangle.
	SizeMenu(current model.Size, choose func(model.Size)) []*fyne.MenuItem
	// BuildTables offers to build the large tables, and calls use once they are there.
	BuildTables(use func())
	// Paste reads a text of any length, and opens or lists its boards.
	Paste(text string)
	// Take opens what has been read, after asking which board is meant if need be.
	Take(source string, reading editor.Reading)
}

// Patience is how long a search that only adds to an answer may take.
const Patience = 5 * time.Second

// WaitingForMemory is said of a study that cannot go on beside the user's own search.
const WaitingForMemory = "Waiting for the search to end, since it needs the memory."

// ShowRules says beside the counts how the rules differ from the defaults, if they do.
func ShowRules(label *widgets.Label, options solver.Options) {
	changes := words.ChangedRules(options)
	label.SetText("Not the usual way of searching: " + changes)
	widgets.SetVisible(changes != "", label)
}

// NewCover makes a message, with buttons, to stand in for a tab.
func NewCover(text string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Inset(48, 0, widgets.Column(18, widgets.Grow(2),
		widgets.NewLabel(text, widgets.Style{Size: theme.Large, Align: fyne.TextAlignCenter, Overflow: widgets.Wrap}),
		widgets.Row(0, widgets.Grow(1), widgets.Row(8, buttons...), widgets.Grow(1)), widgets.Grow(3)))
}
