package ui

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

// TestARandomWalkKeepsTheWindowSound clicks and types at random, often before slow work has handed back.
func TestARandomWalkKeepsTheWindowSound(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := open(t)
			s.sheets.Folder = t.TempDir()
			s.enter("4 1 2/5 x 3") // on which every search is quick
			rng := rand.New(rand.NewPCG(seed, 0))
			var done []string
			for range 150 {
				done = append(done, s.actAtRandom(rng))
				if rng.IntN(3) > 0 {
					s.settle()
				}
				if fault := s.fault(); fault != "" {
					t.Fatalf("%s, after %q", fault, done)
				}
			}
			s.settle()
		})
	}
}

var (
	walkKeys = []fyne.KeyName{
		fyne.KeyLeft, fyne.KeyRight, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd, fyne.KeySpace, fyne.KeyEscape, fyne.KeyPageDown,
	}
	// These lead to larger boards, where a search may take minutes, or out of the window.
	notWalked = []string{"Examples", "Shuffle", "Enter a board", "Enter…", "2 × 3", "Help", "File", "Change…", "Experiment"}
)

// actAtRandom does one thing that a user could do now, and says what.
func (s session) actAtRandom(rng *rand.Rand) string {
	switch c := s.frame.Canvas(); rng.IntN(10) {
	case 0, 1:
		key := &fyne.KeyEvent{Name: walkKeys[rng.IntN(len(walkKeys))]}
		if c.Focused() != nil {
			c.Focused().TypedKey(key)
		} else {
			s.typedKey(key)
		}
		return string(key.Name)
	case 2:
		s.ws.Player.Advance(time.Second)
		return "a second"
	}
	targets := slices.DeleteFunc(s.inView(), func(object placed) bool {
		button, isButton := object.CanvasObject.(*widgets.Button)
		_, tappable := object.CanvasObject.(fyne.Tappable)
		return !tappable || isButton && slices.Contains(notWalked, button.Face().Text)
	})
	if len(targets) == 0 {
		s.press(fyne.KeyEscape)
		return "Escape"
	}
	target := targets[rng.IntN(len(targets))]
	at := fyne.NewPos(rng.Float32()*target.Size().Width, rng.Float32()*target.Size().Height)
	test.TapAt(target.CanvasObject.(fyne.Tappable), at)
	return fmt.Sprintf("%T at %.0f", target.CanvasObject, target.corner.Add(at))
}

// fault returns the first invariant that does not hold, or "".
func (s session) fault() string {
	ws, outcome := s.ws, s.ws.Outcome()
	switch {
	case ws.Puzzle() != ws.Editor.Puzzle():
		return "the workspace and the editor differ"
	case ws.Player.Length() > 0 && ws.Player.Position() > ws.Player.Length():
		return "the playback is past its end"
	case ws.Player.Playing() && ws.Player.Length() == 0:
		return "nothing is being played"
	case outcome.SolvedBySearch() && (outcome.Path[0] != ws.Puzzle().Start || outcome.Path[len(outcome.Path)-1] != ws.Puzzle().Goal):
		return "the answer is to another puzzle"
	case s.shown.Search.Frame() != nil && s.shown.Search.Frame().Puzzle != ws.Puzzle():
		return "the search in view is of another puzzle"
	case ws.Runner.Idle() && (ws.Searching() || ws.Player.Preparing()):
		return "the window waits for work that is not running"
	case s.frame.Canvas().Overlays().Top() != nil || !s.board.Content.Visible():
		return ""
	case ws.View() != workspace.OfSlides && !slices.Contains(s.texts(), ws.Shown().Caption) &&
		!slices.Contains(s.texts(), "Editing the goal"):
		return fmt.Sprintf("no caption says %q of the big board", ws.Shown().Caption)
	}
	switch grid, view := shown[*views.Grid](s)[0].State(), ws.View(); {
	case grid.Board != ws.Board():
		return "the big board is out of date"
	case grid.Mode == views.Swapping && view != workspace.OfStart && view != workspace.OfGoal:
		return "a board other than the start and the goal can be edited"
	}
	return ""
}
