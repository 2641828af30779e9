package workspace

import "slidewise/model"

// news is a line for the user, which stays until they move on.
type news struct {
	text string
	at   moment
}

// moment is what must stay the same for news to stay.
type moment struct {
	puzzle   model.Puzzle
	board    model.Board
	page     PageName
	position int
}

func (w *Workspace) now() moment { return moment{w.puzzle, w.Board(), w.page, w.Player.Position()} }

// Tell says that something has been done.
func (w *Workspace) Tell(text string) { w.Change(func() { w.news = news{text: text} }) }

// News returns what was last told, or "" if the user has moved on since.
func (w *Workspace) News() string { return w.news.text }

func (w *Workspace) expireNews() {
	switch {
	case w.news.text == "":
	case w.news.at == moment{}:
		w.news.at = w.now()
	case w.news.at != w.now():
		w.news = news{}
	}
}

// SetPrompt says what the keys do while they are not the playback's. It stands in for any other sentence until it is "".
func (w *Workspace) SetPrompt(text string) {
	if text != w.prompt {
		w.Change(func() { w.prompt = text })
	}
}
