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
	tab      Tab
	position int
}

func (w *Workspace) now() moment { return moment{w.puzzle, w.Board(), w.tab, w.Player.Position()} }

// Tell says that something has been done.
func (w *Workspace) Tell(text string) { w.update(func() { w.news = news{text: text} }) }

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

// Prompt returns what the keys do while they are not the playback's, or "".
func (w *Workspace) Prompt() string { return w.prompt }

// SetPrompt says so, in place of any other sentence, until it is set to "".
func (w *Workspace) SetPrompt(text string) {
	if text != w.prompt {
		w.update(func() { w.prompt = text })
	}
}
