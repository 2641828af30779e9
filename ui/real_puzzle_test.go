package ui

import (
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"github.com/disintegration/imaging"

	"slidewise/solver"
	"slidewise/ui/internal/views"
)

// guide enters a real puzzle, and follows it along.
func (s session) guide(board string) {
	s.tap("Solve my real puzzle")
	s.answer(board)
}

func (s session) drop(path string) {
	s.sheets.Drop(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	s.settle()
}

func TestFollowAlongTakesAStraightRunAsOneStep(t *testing.T) {
	s := open(t)
	s.guide("x 2 3 1 5 6 4 7 8")
	s.reads("Step 1 of 2", "Tile 4 slides up", "It pushes tile 1 along.", "4 moves, the fewest", "The goal")
	if state := s.bigBoard(); !state.Pointing || state.Moved != 4 {
		t.Errorf("the board shows %+v", state)
	}
	s.press(fyne.KeySpace)
	s.expect(s.bigBoard().Board.String(), "1 2 3/4 5 6/0 7 8")
	grid := shown[*views.Grid](s)[0]
	test.TapAt(grid, fyne.NewPos(grid.Size().Width/2, grid.Size().Height/2))
	s.reads("Solved!", "That was 4 moves in 2 steps.")
	s.press(fyne.KeyRight, fyne.KeyLeft)
	s.tap("Back")
	s.reads("Step 1 of 2")

	path := filepath.Join(t.TempDir(), "tiles.txt")
	s.tap("Print the list of tiles…")
	s.answer(path)
	if text, err := os.ReadFile(path); !strings.HasSuffix(string(text), "\n1. up     1 4\n2. left   7 8\n") {
		t.Errorf("%q, %v", text, err)
	}
	s.ws.ToggleAnswers()
	s.lacks("Tile 4 slides up")
}

func TestThePlaceInARealPuzzleOutlivesSolvingAndLeaving(t *testing.T) {
	s := open(t)
	s.guide("x 2 3 1 5 6 4 7 8")
	s.tap("Next")
	s.ws.Solve()
	s.settle()
	s.reads("Step 2 of 2")
	s.press(fyne.KeyEscape)
	s.ws.Choose(func(o *solver.Options) { o.Algorithm = solver.BFS })
	s.settle()
	s.tap("Solve my real puzzle")
	s.reads("Step 2 of 2", "Tile 8 slides left")
}

func TestFollowAlongGoesOnFromACorrectedBoard(t *testing.T) {
	s := open(t)
	correct := func(board string) {
		s.tap("My puzzle looks different", "Clear")
		s.answer(board)
	}
	s.guide("x 2 3 1 5 6 4 7 8")
	correct("1 2 3 4 5 6 x 7 8") // which is on the way
	s.reads("Step 2 of 2")
	correct("1 2 3 4 x 6 7 5 8")
	s.reads("Follow along", "Step 1 of 2", "Tile 5 slides up")
	s.ws.Editor.Undo()
	s.settle()
	s.reads("Step 2 of 2", "Tile 8 slides left")

	correct("1 2 3 4 5 6 8 7 x")
	s.readsLike(`Check each tile .* lift out tiles . and ., and swap them\.`)
	correct("1 2 3 4 5 6 7 8 x")
	s.reads("Solved!", "This board is the goal already.")
}

func TestARealPuzzleIsNotLedAlongAWanderingSearch(t *testing.T) {
	s := open(t)
	s.enter("2 3 4/1 5 x/7 6 8")
	s.ws.Choose(func(o *solver.Options) { o.Algorithm = solver.DFS })
	s.settle()
	s.tap("Solve my real puzzle", "Use the board on the screen")
	s.click("Guide me")
	s.reads("Finding the moves…")
	s.settle()
	s.reads("19 moves, the fewest")
}

func TestAGameWonOnHintsSaysHowMany(t *testing.T) {
	s := open(t)
	s.enter("1 2 3/4 5 6/x 7 8")
	s.tap("Try it myself", "Hint", "Do it", "Hint")
	s.press(fyne.KeyLeft)
	s.reads("Solved with 2 hints")
	s.tap("Start over")
	s.press(fyne.KeyLeft, fyne.KeyLeft)
	s.reads("Perfect!")
}

func TestAPictureStaysOnTheTilesUntilItIsTakenOff(t *testing.T) {
	s, folder := open(t), t.TempDir()
	good, broken := filepath.Join(folder, "Cat.JPG"), filepath.Join(folder, "broken.png")
	if err := imaging.Save(imaging.New(40, 30, color.Black), good); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(broken, []byte("\x89PNG"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.drop(good)
	s.drop(broken)
	s.reads("Cannot show broken.png")
	s.tap("OK", "Solve my real puzzle")
	s.drop(broken)
	s.readsLike("✗ Cannot show broken.png: it is damaged.*")
	s.answer("x 2 3 1 5 6 4 7 8")
	if s.bigBoard().Picture == nil {
		t.Error("Follow along shows no picture")
	}
	s.tap("File", "Back to numbers")
	if s.bigBoard().Picture != nil {
		t.Error("the picture is still there")
	}
	s.tap("File")
	s.lacks("Back to numbers")
}

func TestACorrectionIsNotToldToChooseAGoalThatIsFixed(t *testing.T) {
	s := open(t)
	s.tap("Solve my real puzzle", "Use the board on the screen", "Guide me", "My puzzle looks different", "2", "3")
	s.reads("✗ This board cannot reach the goal.", "Check each tile against your puzzle.")
	s.lacks("spiral")
}
