package words

import (
	"strings"
	"testing"

	"slidewise/ui/internal/trace/tracetest"
)

func TestParityIsWorkedByTheBoardsWidth(t *testing.T) {
	for start, wanted := range map[string][]string{
		"1 2 3/5 4 0": {
			"The start has 1: 5>4.", "past 2 others, so the inversions change by an even number",
			"The start has 1 inversion, which is odd. The goal has 0 inversions, which is even. They differ",
		},
		"1 2/0 4/3 5": {
			"The start has 1: 4>3.", "past 1 other, so the inversions change by an odd number",
			"row 2 from the top: 1 + 2 = 3, which is odd.", "row 3 from the top: 0 + 3 = 3, which is odd. They agree",
		},
	} {
		text := ""
		for _, passage := range WhyParity(tracetest.Puzzle(t, [2]string{start, "last"})) {
			text += passage.Text
		}
		for _, want := range wanted {
			if !strings.Contains(text, want) {
				t.Errorf("%s lacks %q: %s", start, want, text)
			}
		}
	}
}
