package words

import (
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/model/notation"
)

func TestWhyUsesTheBoardsOwnInversions(t *testing.T) {
	for text, wants := range map[string][]string{
		"2 3 4/1 5 x/7 6 8":                     {"The start has 4: 2>1, 3>1, 4>1, 7>6.", "past 2 others", "They agree"},
		"1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 x": {"The start has 1: 15>14.", "1 + 4 = 5, which is odd", "0 + 4 = 4, which is even", "They differ"},
		"15 14 13 12/11 10 9 8/7 6 5 4/x 3 2 1": {"14 + 13 + 12 + 11", "1 + 0 = 105."},
	} {
		start, err := notation.ParseBoard(text, notation.Options{})
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, passage := range WhyParity(model.Puzzle{Start: start, Goal: model.BlankLast.Board(start.Size())}) {
			got += passage.Text + " "
		}
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("%s: no %q in %s", text, want, got)
			}
		}
	}
}
