package cli_test

import (
	"strings"
	"testing"
)

func TestStudiesPrintInEachFormat(t *testing.T) {
	const board = "--board=2 8 3 1 6 4 7 x 5"
	for want, args := range map[string][]string{
		"A* (Manhattan)        5      5         11":                        {"compare", board, "--goal=spiral"},
		"\nastar,misplaced,solved,5,true,6,13,8,14,":                       {"compare", board, "--goal=spiral", "--csv"},
		`{"algorithm":"ids","heuristic":"","status":"solved","length":5,`:  {"compare", board, "--goal=spiral", "--algo=ids", "--json"},
		"depth,algorithm,heuristic,boards,length,expanded,generated,":      {"experiment", "--depth=4", "--count=3", "--csv"},
		`{"depth":2,"algorithm":"astar","heuristic":"manhattan","boards":`: {"experiment", "--depth=2", "--algo=astar", "--json"},
		`"boards":360,`:                       {"audit", "--size=2x3", "--json"},
		"Not admissible: it overestimates on": {"audit", "--size=2x3", "--heuristic=manhattan-with-blank"},
	} {
		if out, messages, status := run("", args...); status != 0 || !strings.Contains(out, want) {
			t.Errorf("%v: exit %d, %s%s", args, status, out, messages)
		}
	}
}

func TestStudiesRefuseWhatTheyCannotUse(t *testing.T) {
	for want, args := range map[string][]string{
		"bfs takes no heuristic":   {"compare", "--board=1 2 3 x", "--algo=bfs,dfs", "--heuristic=zero"},
		"--depth: 40 is not from":  {"experiment", "--depth=40"},
		"it goes up to 9 cells":    {"audit", "--size=4x4"},
		`unknown heuristic "luck"`: {"audit", "--heuristic=luck"},
	} {
		if out, messages, status := run("", args...); status != 2 || out != "" || !strings.Contains(messages, want) {
			t.Errorf("%v: exit %d, %s%s", args, status, out, messages)
		}
	}
}
