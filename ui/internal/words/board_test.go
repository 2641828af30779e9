package words

import (
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/model/notation"
)

func TestAGoalsNameReadsBack(t *testing.T) {
	for _, size := range []model.Size{{Rows: 3, Cols: 3}, {Rows: 4, Cols: 4}, {Rows: 2, Cols: 10}} {
		for _, kind := range model.Goals() {
			goal := kind.Board(size)
			text := GoalCaption(goal) + "\n" + notation.FormatBoard(goal.Swap(0, 1))
			document, err := notation.Read(strings.NewReader(text), notation.Options{})
			if err != nil {
				t.Fatalf("%q: %v", text, err)
			}
			if puzzles, err := document.Puzzles(""); err != nil || puzzles[0].Goal != goal {
				t.Errorf("%q gave %v and %v", text, puzzles, err)
			}
		}
	}
}
