package ui

import (
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/widgets"
)

const site = "https://example.edu/ai/"

func (s session) pasteLink(link string) {
	s.clipboard.SetContent(link)
	s.paste()
	s.settle()
}

func TestACopiedLinkOpensTheSameViewAndStoresNothing(t *testing.T) {
	lecturer := open(t)
	lecturer.enter("2 8 3/1 6 4/7 x 5 Goal: spiral")
	lecturer.ws.Choose(func(o *solver.Options) { o.Heuristic, o.Ties = solver.Formula("2 * manhattan"), solver.Oldest })
	lecturer.tap("Search")
	lecturer.ws.Player.Seek(3)
	lecturer.tap("File", "Copy link")
	lecturer.answer("example.edu")
	lecturer.reads("This is not a web address: it should begin with https://.")
	lecturer.sheets.Close()
	lecturer.tap("File", "Copy link")
	lecturer.answer(site)
	link := lecturer.clipboard.Content()
	if !strings.HasPrefix(link, site+"#view=tree&step=3&") || lecturer.kept.Site != site {
		t.Fatalf("the link is %q, and the site kept is %q", link, lecturer.kept.Site)
	}

	student := open(t)
	student.enter("4 1 2/5 x 3")
	student.ws.SetFormula("misplaced")
	own, method := student.ws.Puzzle(), student.ws.Chosen()
	student.pasteLink("<" + link + ">\n")
	if ws := student.ws; ws.Puzzle() != lecturer.ws.Puzzle() || ws.Page() != search.TreePage ||
		ws.Player.Position() != 3 || ws.Options().Heuristic != solver.Formula("2 * manhattan") {
		t.Errorf("it opened %v in %s at %d, by %+v", ws.Puzzle(), ws.Page(), ws.Player.Position(), ws.Options())
	}
	student.store.Close()
	student.store = nil
	again := reopen(t, solver.DefaultMaxMemory)
	if ws := again.ws; ws.Puzzle() != own || ws.Chosen().Ties != method.Ties || ws.Formula() != "misplaced" {
		t.Errorf("it came back to %v, %+v and %q", ws.Puzzle(), ws.Chosen(), ws.Formula())
	}
}

func TestALinkOpensAnExerciseAndABadOneChangesNothing(t *testing.T) {
	s := open(t)
	before := s.ws.Puzzle()
	s.pasteLink(site + "#view=tree&board=1,2,3/4,5")
	s.reads("This link cannot be opened")
	s.tap("OK")
	s.pasteLink(site + "#exercise=B1-8462")
	if round := s.shown.Practice.Round(); round == nil || round.Code.String() != "B1-8462" || s.ws.Puzzle() != before {
		t.Fatalf("%+v on %v", round, s.ws.Puzzle())
	}
	s.tap("File", "Copy link")
	s.answer(site)
	s.expect(s.clipboard.Content(), site+"#exercise=B1-8462")
}

const treeLink = site + "#view=tree&step=3&algo=astar&goal=spiral&board=2,8,3/1,6,4/7,0,5"

func TestALinkOpensWhereverItIsGiven(t *testing.T) {
	for name, give := range map[string]func(s session){
		"as the argument": func(s session) {
			s.left = &s.kept
			s.begin(nil, treeLink)
		},
		"as a board": func(s session) {
			s.board.Enter("")
			s.clipboard.SetContent(treeLink)
			s.frame.Canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutPaste{Clipboard: s.clipboard})
		},
		"as a class code": func(s session) {
			s.tap("Practice")
			s.frame.Canvas().Focus(shown[*widgets.Field](s)[0])
			s.answer(treeLink)
		},
	} {
		s := open(t)
		give(s)
		s.settle()
		if s.ws.Page() != search.TreePage || s.ws.Player.Position() != 3 || s.sheets.IsOpen() {
			t.Errorf("%s, it shows %q", name, s.texts())
		}
	}
}

func TestNothingIsStoredUntilTheUserLeavesALink(t *testing.T) {
	s := open(t)
	s.enter("4 1 2/5 x 3")
	s.press(fyne.KeyRight)
	own := s.kept
	s.pasteLink(site + "#exercise=B1-8462")
	s.pasteLink(treeLink)
	if !reflect.DeepEqual(s.kept, own) {
		t.Errorf("%+v is stored in place of %+v", s.kept, own)
	}

	s.pasteLink(site + "#exercise=B1-8462")
	s.enter("1 2 3/4 x 5")
	if s.kept.Puzzle != s.ws.Puzzle() {
		t.Errorf("%v is stored in place of %v", s.kept.Puzzle, s.ws.Puzzle())
	}
}
