package notation

import (
	"strings"
	"testing"
)

func TestALineThatMeansACostIsReadOrRefused(t *testing.T) {
	const board = "2 5 3\n4 1 0\n7 8 6\n"
	for want, lines := range map[string][]string{
		"tile": {"Cost: tile", "Cost: tiles", "costs: tile", "# COST = 'Tile'", "move_cost: tile", "**Cost:** tile",
			`"Cost": "tile",`, "Cost: tile costs", "cost = tile # as in the assignment"},
		"unit":    {"Costs: unit."},
		"no cost": {"Cost: 63", "Cost: None", "cost = inf", "cost: g + h", "Uniform cost search", "Cost:"},
		"line 4":  {"Cost: tlie", "Costs: weighted", "Cost: the number of the tile", "Cost: tile squared"},
	} {
		for _, line := range lines {
			document, err := Read(strings.NewReader(board+line), Options{})
			got := "no cost"
			if err != nil {
				got = err.Error()
			} else if document.GivesCost {
				got = document.Cost.String()
			}
			if !strings.HasPrefix(got, want) {
				t.Errorf("%s: got %s, want %s", line, got, want)
			}
		}
	}
}
