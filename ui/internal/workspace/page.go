package workspace

import "slidewise/ui/internal/workspace/player"

// PageName names a page. Lessons store these words.
type PageName string

// HomePage is the page on which the window opens. It plays the moves of the result.
const HomePage PageName = "solution"

// Page is one thing that a feature can show, such as a search tree or a race. The page in view gives the player its
// steps, and says what the big board shows at each of them.
type Page interface {
	player.Track
	Subject
	Playback() Playback
}

// Subject is what a feature puts on the big board.
type Subject interface {
	// Shown returns the big board, or false to leave the start there.
	Shown() (Shown, bool)
	// Sentence says what the big board shows, or what can be done with it.
	Sentence() string
}

// Playback is what the playback's controls say of a page.
type Playback struct {
	Headline string // what has just happened, in a few words; it may be empty
	Place    string // where it stands, such as "Move 3 of 19"
	Playable bool   // Play would show something, perhaps after solving
	Stage    string // what the player's Jump goes to, such as "layer", or "" if there are no stages
	Rates    []player.Rate
	// RelativeRates says that a rate is named as a multiple of the usual one, and not in steps a second.
	RelativeRates bool
}

// AddPage makes a page known, so that Open can bring it into view.
func (w *Workspace) AddPage(name PageName, page Page) { w.pages[name] = page }

// Page returns the name of the page in view.
func (w *Workspace) Page() PageName { return w.page }

// Open brings a page into view, at the place where it was left. It ignores a name that no feature has added.
func (w *Workspace) Open(name PageName) {
	if page, known := w.pages[name]; known {
		w.Change(func() {
			w.page, w.view = name, OfPage
			w.Player.Use(page)
		})
	}
}

// Playback returns that of the page in view.
func (w *Workspace) Playback() Playback { return w.pages[w.page].Playback() }

// OnStage reports whether the window fills a projector. The page then has all of it but a title and a sentence.
func (w *Workspace) OnStage() bool { return w.onStage }

// SetOnStage changes that.
func (w *Workspace) SetOnStage(on bool) { w.Change(func() { w.onStage = on }) }
