package ui

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/feature/heuristic"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// restart closes the app and opens it again.
func (s session) restart(memory int64) session {
	s.store.Close()
	s.store = nil
	return reopen(s.t, memory)
}

func TestTheWindowFitsItsScreenAtAnyScale(t *testing.T) {
	s := open(t)
	for _, c := range []struct {
		pixels image.Point
		scale  float32
	}{{image.Pt(1920, 1080), 1.5}, {image.Pt(1366, 768), 1.3}, {image.Pt(1920, 1080), 2}, {image.Pt(1024, 768), 1}} {
		s.screen.workArea = func() image.Point { return c.pixels }
		s.look.size = fyne.NewSize(3000, 2000) // as stored on a larger screen
		s.look.fit(s.screen.room(c.scale))
		s.look.apply()
		size := s.frame.Canvas().Size().Max(s.frame.Content().MinSize())
		if size.Width*c.scale > float32(c.pixels.X) || (size.Height+frameHeight)*c.scale > float32(c.pixels.Y) {
			t.Errorf("%v: the window is %v", c, size)
		}
		if zoom := s.look.theme.Zoom; size.Width < zoom*leastWidth || size.Height < zoom*leastHeight {
			t.Errorf("%v: at a zoom of %v, not all of it fits in %v", c, zoom, size)
		}
	}
}

func TestReopeningBringsBackTheTabAndTheStep(t *testing.T) {
	s := open(t)
	for _, tab := range []workspace.PageName{search.TreePage, workspace.HomePage, heuristic.Page} {
		s.ws.Open(tab)
		s.ws.Player.Seek(3)
		s.settle()
		title := s.frame.Title()
		s = s.restart(solver.DefaultMaxMemory)
		if s.ws.Page() != tab || s.ws.Player.Position() != 3 || s.frame.Title() != title {
			t.Errorf("left the page %s at %q, and came back to the page %s at %q", tab, title, s.ws.Page(), s.frame.Title())
		}
	}
}

func TestReopeningDoesNotRepeatASearchThatFilledMemory(t *testing.T) {
	const memory = 32 << 20
	tracetest.Sandbox(t)
	s := reopen(t, memory)
	s.enter("1 3 12 4/2 9 10 7/x 14 8 15/5 6 13 11") // 28 moves: too many for BFS, but Automatic is quick
	s.choose(solver.BFS)
	if outcome := s.ws.Outcome(); outcome == nil || outcome.HasPath() {
		t.Fatal("the search did not fill the memory")
	}
	s.readsLike("BFS reached its memory limit of 32 MiB .*")
	for range 2 {
		s = s.restart(memory)
		if s.ws.Outcome() != nil {
			t.Fatal("it searched again")
		}
	}
}

// watchedApp notes whether its screen is being kept awake.
type watchedApp struct {
	fyne.App
	driver *watchedDriver
}

func (a watchedApp) Driver() fyne.Driver { return a.driver }

type watchedDriver struct {
	fyne.Driver
	awake bool
}

func (d *watchedDriver) SetDisableScreenBlanking(awake bool) { d.awake = awake }

func TestTheScreenStaysAwakeOnlyWhilePresenting(t *testing.T) {
	s := open(t)
	driver := &watchedDriver{Driver: s.look.app.Driver()}
	s.look.app = watchedApp{s.look.app, driver}
	for _, want := range []bool{true, false} {
		s.press(fyne.KeyF5)
		if driver.awake != want {
			t.Errorf("awake is %v", driver.awake)
		}
	}
}

func TestMacOSWritesCmd(t *testing.T) {
	for system, want := range map[string]string{"darwin": "Open… (Cmd+O)", "linux": "Open… (Ctrl+O)", "windows": "Open… (Ctrl+O)"} {
		if got := words.Shortcuts("Open… (Ctrl+O)", system); got != want {
			t.Errorf("%s: %q", system, got)
		}
	}
}

func TestAnErrorFromWindowsEndsInOneFullStop(t *testing.T) {
	for _, cause := range []string{"open a: Path not found.", "open a: Path not found"} {
		if got := words.Sentence(cause); got != "Open a: Path not found." {
			t.Errorf("%q became %q", cause, got)
		}
	}
}
