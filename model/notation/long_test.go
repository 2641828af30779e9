package notation_test

import (
	"fmt"
	"strings"
	"testing"

	"slidewise/model/notation"
)

// The speed, in MB/s, should be the same at each length.
func BenchmarkOneLongLineOfNumbersAmongWords(b *testing.B) {
	for _, piece := range []string{"took 12 steps and ", "abc 1 2 def ", "step 7, cost 12; ", "the goal is 17 or "} {
		for _, bytes := range []int{50_000, 200_000} {
			text := strings.Repeat(piece, bytes/len(piece))
			b.Run(fmt.Sprint(piece, bytes), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					if _, err := notation.Read(strings.NewReader(text), notation.Options{}); err == nil {
						b.Fatal("it has no board, but was read")
					}
				}
			})
		}
	}
}

func TestALongTextIsStillReadInAnotherSpelling(t *testing.T) {
	document, err := notation.Read(strings.NewReader(strings.Repeat("A B C/D x E/F G H\n", 3000)), notation.Options{})
	if err != nil || len(document.Boards) != 3000 {
		t.Errorf("read %d boards: %v", len(document.Boards), err)
	}
}

func TestATableOnOneLineIsRefused(t *testing.T) {
	for _, text := range []string{
		"start,goal 283164705,123804765", "goal,start 123804765,283164705", "start goal 283164705 123804765",
		`id & start & goal \\ 1 & 2 8 3/1 6 4/7 0 5 & 1 2 3/8 0 4/7 6 5 \\`, "| puzzle | target | | 283164705 | 123804765 |",
		"Start state\tGoal state 283164705\t123804765",
	} {
		if document, err := notation.Read(strings.NewReader(text), notation.Options{}); err == nil {
			t.Errorf("%q was read as %v, with the goal %q", text, document.Boards, document.Goal)
		}
	}
}
