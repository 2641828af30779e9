package notation_test

import (
	"fmt"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/model/notation"
)

func TestParseAnswerReadsDirections(t *testing.T) {
	start := model.BlankLast.Board(model.Size{Rows: 3, Cols: 3})
	for _, text := range []string{"ulld", "U L2 D", "Up, Left, Left, Down", "['Up', 'Left', 'Left', 'Down']", "UpLeftLeftDown", "u -> l -> l -> d.", "↑←←↓\r\n",
		"Up → Left → Left → Down", "Up ↑, Left ←, Left ←, Down ↓", "u←←d", "path_to_goal: ['Up', 'Left', 'Left', 'Down']", "moves = ulld",
		"4\nulld", "Moves: 4\nU L L D", "Solution: U L L D (4 moves)", "ulld in 4 steps", "Up, Left x2, Down", "[Action.UP, Action.LEFT, Action.LEFT, Action.DOWN]",
	} {
		if answer, err := notation.ParseAnswer(text, start); err != nil || notation.FormatMoves(answer.Moves) != "ulld" {
			t.Errorf("%q: %v, %v", text, answer, err)
		}
	}
	for text, want := range map[string]string{"ul north": `move 3: "north" is not a move`, "u l12": `move 2: "l12" repeats`} {
		if _, err := notation.ParseAnswer(text, start); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestParseAnswer(t *testing.T) {
	start, err := notation.ParseBoard("1 2 3/4 5 6/x 7 8", notation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const byTiles, either = "{[right up right] true false 0 false}", "{[right up right] false false 0 false}"
	for text, want := range map[string]string{
		"7 5 6": byTiles, "756": byTiles, "[7, 5, 6]": byTiles, "7 → 5 → 6": byTiles, "7L5D6L": byTiles, "1. 7\n2. 5\n3. 6": byTiles,
		"Move 7 Left\nMove 5 Down\nMove 6 Left":                 byTiles,
		"Step 1: slide tile 7 to the left. Step 2: 5 down, 6 l": byTiles,
		"Step 1: Right\nStep 2: Up\nStep 3: Right":              either,
		"Move 1: R, Move 2: U, Move 3: R":                       either,
		"1) right 2) up 3) right":                               either,
		"1 Right\n2 Up\n3 Right":                                either,
		"右、上、右":                                                 either,
		"Move blank right":                                      "{[right] false true 0 false}",
		"Path of the blank: right":                              "{[right] false true 0 false}",
		"7 left → 5 down → 6 left":                              byTiles,
		"Tiles: 7 → 5 → 6":                                      byTiles,
		"7 → 5 → 6 (3 moves)":                                   byTiles,
		"7 5 6 (3 moves)":                                       byTiles,
		"→↑→":                                                   either,
		"7 3 6":                                                 "{[right] true false 3 false}",
		"Move 7 Right":                                          "{[] true false 7 false}",
		"Unsolvable.\n":                                         "{[] false false 0 true}",
		"7 12":                                                  `move 2: "12" is not a tile of this board`,
		"up 7":                                                  "move 1 names no tile, though other moves do",
	} {
		answer, err := notation.ParseAnswer(text, start)
		if fmt.Sprint(answer) != want && fmt.Sprint(err) != want {
			t.Errorf("%q: got %v, %v; want %s", text, answer, err, want)
		}
	}
}
