package workspace

import "slidewise/model"

// news is a line for the user, which stands until they move on.
type news struct {
	text string
	at   place
}

type place struct {
	puzzle   model.Puzzle
	board    model.Board
	tab      Tab
	position int
}

func (w *Workspace) place() place { return place{w.puzzle, w.Board(), w.tab, w.Position()} }

// Announce says that something has been done.
func (w *Workspace) Announce(text string) {
	w.news = news{text, w.place()}
	w.OnChange()
}

// News returns what was last announced, or "" if the user has moved on since.
func (w *Workspace) News() string {
	if w.news.text != "" && w.news.at != w.place() {
		w.news = news{}
	}
	return w.news.text
}
