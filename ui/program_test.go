package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/marking"
	"slidewise/ui/internal/words"
)

func TestAProgramsOutputIsMarkedAndItsFailingBoardOpens(t *testing.T) {
	s := open(t)
	s.enter("1 2/3 x")
	s.tap("File", "Check my work…", "My program")
	s.readsLike(`Run your program on the test set: 24 boards.*`)
	s.dropFile("Segmentation fault\n")
	s.reads("week 3.txt", "✗ 0 of 24")
	s.readsLike(`(?s).*The line “Segmentation fault” is neither moves.*`)
	for _, text := range s.texts() {
		if board, isFault := strings.CutPrefix(text, "Open "); isFault {
			s.tap(text)
			s.expect(words.AbridgedBoard(s.ws.Puzzle().Start), board)
			s.tap("File", "Check my work…", "My program")
			s.reads("✗ 0 of 24")
			return
		}
	}
	t.Error("no failing board is offered")
}

func TestAProgramsExpansionsAreMarkedOnAShallowSet(t *testing.T) {
	s := open(t)
	s.enter("1 2/3 x")
	s.tap("File", "Check my work…", "My program", "Any length", "Up to 8 moves")
	s.readsLike(`Run your program on the test set: 18 boards.*`)
	puzzles, err := marking.TestSet(t.Context(), s.ws.Puzzle().Goal, model.UnitCost, marking.DefaultCount, 8,
		marking.DefaultSeed)
	if err != nil {
		t.Fatal(err)
	}
	output := "Solving...\n"
	for result, err := range solver.SolveAll(t.Context(), puzzles, solver.Options{}) {
		if err != nil {
			t.Fatal(err)
		}
		output += fmt.Sprintf("Path: %v, 99 nodes expanded\n", result.Moves)
	}
	s.dropFile(output)
	s.reads("✗ 12 of 18")
	s.tap("Mark the paths only", "Mark the expansions too: "+words.Method(solver.BFS, "", 0))
	s.readsLike(`(?s).*The path is right, but the count is 99.*`)
}

func TestMarkingFollowsThePuzzlesCostAndSavesGradescopesResults(t *testing.T) {
	s := open(t)
	s.tap("More", "A move costs its tile’s number")
	s.enter("1 2/3 x")
	s.tap("File", "Check my work…", "My program")
	s.readsLike(`Run your program on the test set: 24 boards.* a cheapest path.*`)
	s.dropFile(strings.Repeat("unsolvable\n", 24))
	s.tap("Save the marks", "week 3.txt, for Gradescope…")
	path := filepath.Join(t.TempDir(), "results.json")
	s.answer(path)
	if saved, err := os.ReadFile(path); err != nil || !strings.Contains(string(saved), "12 of 12 right.") {
		t.Errorf("%s, %v", saved, err)
	}
}
