package ui

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"slidewise/solver"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/widgets"
)

// session is a window that a test uses as a person would: it reads what is in view, clicks and types.
// Its workers hand back through a queue.
type session struct {
	*window
	t      testing.TB
	posted chan func()
}

// open starts the app for the first time.
func open(t testing.TB) session {
	tracetest.Sandbox(t)
	return reopen(t, solver.DefaultMaxMemory)
}

// reopen starts the app on the settings that are there.
func reopen(t testing.TB, memory int64) session {
	posted := make(chan func(), 1000)
	s := session{newWindow(test.NewTempApp(t), memory, func(f func()) { posted <- f }), t, posted}
	t.Cleanup(func() {
		s.frame.Close()
		s.store.Close()
		s.shown.Practice.Flush()
	})
	s.begin(nil, "")
	s.settle()
	return s
}

// settle waits for all slow work.
func (s session) settle() {
	for !s.ws.Runner.Idle() {
		(<-s.posted)()
	}
}

// placed is an object in view, with its place in the window.
type placed struct {
	fyne.CanvasObject
	corner fyne.Position
}

func (p placed) centre() fyne.Position { return p.corner.AddXY(p.Size().Width/2, p.Size().Height/2) }

// inView lists what the user can reach: the top overlay if there is one, and otherwise the window's content.
func (s session) inView() []placed { return partsOf(s.root()) }

func (s session) root() fyne.CanvasObject {
	if top := s.frame.Canvas().Overlays().Top(); top != nil {
		return top
	}
	return s.frame.Canvas().Content()
}

func partsOf(root fyne.CanvasObject) (all []placed) {
	var visit func(fyne.CanvasObject, fyne.Position)
	visit = func(object fyne.CanvasObject, origin fyne.Position) {
		if !object.Visible() {
			return
		}
		corner := origin.Add(object.Position())
		all = append(all, placed{object, corner})
		var children []fyne.CanvasObject
		switch parent := object.(type) {
		case *widgets.Label: // its whole text counts, and not its lines
		case *fyne.Container:
			children = parent.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(parent).Objects()
		}
		for _, child := range children {
			visit(child, corner)
		}
	}
	visit(root, fyne.Position{})
	return all
}

// shown returns the widgets of one kind that are in view.
func shown[T any](s session) (found []T) {
	for _, object := range s.inView() {
		if match, ok := object.CanvasObject.(T); ok {
			found = append(found, match)
		}
	}
	return found
}

func textOf(object placed) string {
	switch text := object.CanvasObject.(type) {
	case *widgets.Label:
		return text.Text()
	case *canvas.Text:
		return text.Text
	}
	return ""
}

func (s session) texts() []string { return textsOf(s.root()) }

func textsOf(root fyne.CanvasObject) (texts []string) {
	for _, object := range partsOf(root) {
		if text := textOf(object); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// reads wants each of these to be the whole of a text in view.
func (s session) reads(wanted ...string) {
	s.t.Helper()
	texts := s.texts()
	for _, want := range wanted {
		if !slices.Contains(texts, want) {
			s.t.Errorf("want %q in %q", want, texts)
		}
	}
}

// readsLike wants a pattern to match the whole of a text in view. It is for texts that hold a time or a path.
func (s session) readsLike(pattern string) {
	s.t.Helper()
	if texts := s.texts(); !slices.ContainsFunc(texts, regexp.MustCompile("^(?s:"+pattern+")$").MatchString) {
		s.t.Errorf("want %q in %q", pattern, texts)
	}
}

// lacks wants no text in view to hold this one.
func (s session) lacks(part string) {
	s.t.Helper()
	for _, text := range s.texts() {
		if strings.Contains(text, part) {
			s.t.Errorf("%q is in view", text)
		}
	}
}

// after returns the text that follows a label, such as a counter's value.
func (s session) after(label string) string {
	s.t.Helper()
	texts := slices.DeleteFunc(s.texts(), func(text string) bool { return text == "?" })
	at := slices.Index(texts, label)
	if at < 0 {
		s.t.Fatalf("no %q in %q", label, texts)
	}
	return texts[at+1]
}

func (s session) expect(got, want string) {
	s.t.Helper()
	if got != want {
		s.t.Errorf("got %q, want %q", got, want)
	}
}

// click clicks on a text, and does not wait for the work that this starts.
func (s session) click(text string) {
	s.t.Helper()
	for _, object := range s.inView() {
		if textOf(object) == text {
			test.TapCanvas(s.frame.Canvas(), object.centre())
			return
		}
	}
	s.t.Fatalf("no %q in %q", text, s.texts())
}

// tap clicks on each text in turn, such as a menu and its row.
func (s session) tap(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		s.click(text)
		s.settle()
	}
}

// press sends keys where the driver would: to the focused widget, or else to the window.
func (s session) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		if focused := s.frame.Canvas().Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: key})
		} else {
			s.typedKey(&fyne.KeyEvent{Name: key})
		}
		s.settle()
	}
}

// answer types into the box that has the focus, and presses Enter.
func (s session) answer(text string) {
	test.Type(s.frame.Canvas().Focused(), text)
	s.press(fyne.KeyReturn)
}

// enter types a board into "Enter a board", and accepts it.
func (s session) enter(board string) {
	s.board.Enter("")
	s.answer(board)
}

func (s session) choose(algorithm solver.Algorithm) {
	panes.ChooseAlgorithm(s.ws, algorithm)
	s.settle()
}

func (s session) dropFile(text string) {
	path := filepath.Join(s.t.TempDir(), "week 3.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		s.t.Fatal(err)
	}
	s.sheets.Drop(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	s.settle()
}

// expanded returns the count on the chosen card.
func (s session) expanded() string {
	s.t.Helper()
	for _, card := range shown[*widgets.RadioCard](s) {
		if texts := textsOf(card); card.Chosen() && slices.Contains(texts, "boards expanded") {
			return texts[slices.Index(texts, "boards expanded")-1]
		}
	}
	s.t.Fatalf("no card is chosen and solved in %q", s.texts())
	return ""
}

func (s session) openRules() {
	s.t.Helper()
	s.tap("More", "Heuristic and counting rules…")
}

// export chooses a row of the Export menu, which opens only under a real pointer.
func (s session) export(label string) {
	s.t.Helper()
	items := s.exportMenu()
	at := slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return item.Label == label && !item.Disabled })
	if at < 0 {
		s.t.Fatalf("%q cannot be exported", label)
	}
	items[at].Action()
	s.settle()
}
