package notation_test

import (
	"strings"
	"testing"

	"slidewise/model/notation"
)

func TestParseMoves(t *testing.T) {
	for _, text := range []string{"ulld", "U L2 D", "Up, Left, Left, Down", "['Up', 'Left', 'Left', 'Down']", "UpLeftLeftDown", "u -> l -> l -> d.", "↑←←↓\r\n"} {
		if moves, err := notation.ParseMoves(text); err != nil || notation.FormatMoves(moves) != "ulld" {
			t.Errorf("%q: %v, %v", text, moves, err)
		}
	}
	for text, want := range map[string]string{"ul north": `move 3: "north" is not a move`, "u l12": `move 2: "l12" repeats`, "5": `move 1: "5"`} {
		if _, err := notation.ParseMoves(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}
