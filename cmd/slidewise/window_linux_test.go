//go:build !ci

package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// realWindow is the app on a display of its own, driven by xdotool and read through its title.
type realWindow struct {
	t   *testing.T
	ctx context.Context
	env []string
	id  string
}

// openRealWindow takes the screen's size, such as 1400x900, and its scale.
func openRealWindow(t *testing.T, screen, scale string) *realWindow {
	const patience = 4 * time.Minute // only a test that fails waits this long
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	start := func(cmd *exec.Cmd) {
		if err := cmd.Start(); err != nil {
			t.Fatalf("%v (cmd/test.sh installs what this test needs)", err)
		}
		t.Cleanup(func() { _ = cmd.Wait() }) // ended by ctx, so it has no status worth reading
	}

	server := exec.CommandContext(ctx, "Xvfb", "-displayfd", "1", "-screen", "0", screen+"x24", "-nolisten", "tcp", "-noreset")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) } // lets it remove its socket
	announced, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(server)
	display, err := bufio.NewReader(announced).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}

	home := t.TempDir()
	w := &realWindow{t: t, ctx: ctx, env: append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(display), "WAYLAND_DISPLAY=",
		"HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home, "LC_ALL=C.UTF-8", "FYNE_SCALE="+scale, asApp+"=1")}
	app := exec.CommandContext(ctx, os.Args[0])
	app.Env, app.Stderr = w.env, t.Output()
	start(app)
	w.id = w.xdotool("search", "--sync", "--onlyvisible", "--limit", "1", "--name", "Slidewise")
	w.xdotool("windowfocus", "--sync", w.id)
	return w
}

func (w *realWindow) xdotool(args ...string) string {
	w.t.Helper()
	cmd := exec.CommandContext(w.ctx, "xdotool", args...)
	cmd.Env = w.env
	out, err := cmd.Output()
	if err != nil {
		w.t.Fatalf("xdotool %v: %v", args, err)
	}
	return strings.TrimSpace(string(out))
}

func (w *realWindow) press(keys string) {
	w.t.Helper()
	w.xdotool(append([]string{"key", "--delay", "60"}, strings.Fields(keys)...)...)
}

// await waits for a title. It must be one that stays until the next key, or a busy machine would miss it.
func (w *realWindow) await(want string) {
	w.t.Helper()
	deadline, _ := w.ctx.Deadline()
	for {
		title := w.xdotool("getwindowname", w.id)
		if strings.Contains(title, want) {
			return
		}
		if time.Until(deadline) < 10*time.Second {
			w.t.Fatalf("the title is %q, want %q", title, want)
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// stepTo makes one move after another. The window draws a frame between any two that it is waited for.
func (w *realWindow) stepTo(moves ...int) {
	w.t.Helper()
	for _, move := range moves {
		w.press("Right")
		w.await(fmt.Sprintf("Move %d of", move))
	}
}

func TestARealWindowSolvesAndStepsToTheGoal(t *testing.T) {
	const start, goal = "Start: 6 4 7 / 8 5 x / 3 2 1", "Move 31 of 31: 1 2 3 / 4 5 6 / 7 8 x"
	w := openRealWindow(t, "1400x900", "1")
	w.await("Start: 2 3 4 / 1 5 x / 7 6 8 · A*")
	w.press("ctrl+l")
	w.xdotool("type", "--delay", "40", "6 4 7 8 5 x 3 2 1")
	w.press("Return")
	w.await(start + " · A*")
	w.press(strings.Repeat("Right ", 31))
	w.await(goal + " · A*")

	w.press("Home shift+Tab shift+Tab shift+Tab space") // the third control from the end is the first card
	w.await(start + " · Bidirectional BFS")
	w.press("Escape " + strings.Repeat("Page_Down ", 31))
	w.await(goal + " · Bidirectional BFS")

	w.press("ctrl+2 Right Right")
	w.await("of 10,021")
	w.press("End")
	w.await("The sides meet here")
	w.press("Left")
	w.await("Expansion 10,021 of 10,021")
}

func TestARealWindowKeepsHalfABoardWhileAnotherHasTheKeys(t *testing.T) {
	w := openRealWindow(t, "1400x900", "1")
	w.await(" · A*")
	w.press("ctrl+l")
	w.xdotool("type", "--delay", "40", "1 2 3 x") // which would do for a 2×2 board
	w.press("alt+7 F1")
	help := w.xdotool("search", "--sync", "--onlyvisible", "--limit", "1", "--name", "[Hh]elp")
	w.xdotool("windowfocus", "--sync", help, "windowfocus", "--sync", w.id)
	w.xdotool("type", "--delay", "40", " 4 5 7 8 6")
	w.press("Return")
	w.await("Start: 1 2 3 / x 4 5 / 7 8 6 · A*")
}

func TestARealWindowFitsASmallScreenAndHasTheAppsClass(t *testing.T) {
	w := openRealWindow(t, "1366x768", "1.25")
	w.await(" · A*")
	w.press("F5")
	w.stepTo(1, 2, 3) // so that the new zoom is drawn
	w.press("F5")
	w.stepTo(4, 5, 6)
	var id, x, y, width, height int
	geometry := w.xdotool("getwindowgeometry", "--shell", w.id)
	if _, err := fmt.Sscanf(geometry, "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &x, &y, &width, &height); err != nil {
		t.Fatal(err)
	}
	const titleBar = 24
	if x < 0 || y < titleBar || x+width > 1366 || y+height > 768 {
		t.Errorf("the window is not on the screen: %s", geometry)
	}
	if found := w.xdotool("search", "--onlyvisible", "--class", "^Slidewise$"); found != w.id {
		t.Errorf("the class belongs to %q, and the window is %s", found, w.id)
	}
}

func TestADisplayThatIsNotThereIsNamed(t *testing.T) {
	app := exec.CommandContext(t.Context(), os.Args[0])
	home := t.TempDir()
	app.Env = []string{"WAYLAND_DISPLAY=" + home + "/none", "XDG_RUNTIME_DIR=" + home, "HOME=" + home, asApp + "=1"}
	out, _ := app.CombinedOutput() // the exit code is read below
	if app.ProcessState.ExitCode() != 2 || !strings.Contains(string(out), "slidewise: the display cannot be opened") {
		t.Errorf("%v: %s", app.ProcessState, out)
	}
}
