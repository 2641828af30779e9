package cli_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"slidewise/solver"
)

var (
	toSpiral   = []string{"--board", nilsson, "--goal", "spiral"}
	nineMoves  = []string{"--board", "1 6 2/4 3 8/7 0 5"}
	toTextbook = []string{"--board", "7 2 4/5 0 6/8 3 1", "--goal", "first"}
)

// verdictOn returns the verdict of match. It sets the move order, since each one left open is another search.
func verdictOn(stdin string, puzzle []string, flags string) string {
	out, messages, _ := run(stdin, slices.Concat([]string{"match", "--order", "udlr"}, puzzle, strings.Fields(flags))...)
	verdict, _, _ := strings.Cut(out+messages, "\n")
	return verdict
}

func printedTrace(puzzle []string, flags string) string {
	out, _, _ := run("", slices.Concat([]string{"trace"}, puzzle, strings.Fields(flags))...)
	return out
}

func TestCountsGetAGradeFirst(t *testing.T) {
	for flags, want := range map[string]string{
		"--expanded 2":                "Wrong. 2 expanded is too few: the shortest solution takes 5 moves",
		"--expanded 2 --algo idastar": "Wrong. 2 expanded is too few",
		"--generated 4":               "Wrong. 4 generated is too few",
		"--expanded 900":              "Wrong. 900 expanded is too many",
		"--expanded 5 --length 7":     "Wrong. The shortest solution takes 5 moves, not 7.",
		"--expanded 5":                "Correct.",
		"--expanded 6 --generated 11": "Correct.",
		"--expanded 5 --peak 99":      "Cannot tell.",
		"--expanded 40 --algo bfs":    "Cannot tell. Any correct BFS expands",
	} {
		if got := verdictOn("", toSpiral, flags); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s", flags, got)
		}
	}
}

func TestEveryPrintedTraceIsReadBack(t *testing.T) {
	for _, algorithm := range solver.Algorithms() {
		for _, form := range []string{"", "--json", "--csv", "--steps"} {
			if algorithm == solver.Auto {
				continue
			}
			method := "--algo " + string(algorithm)
			puzzle := toSpiral
			if algorithm == solver.DFS {
				puzzle = []string{"--board", "4 1 2/5 0 3"}
			}
			if form == "--steps" && algorithm == solver.DepthLimited {
				method += " --depth-limit 6" // the step table ends after 200 expansions
			}
			got := verdictOn(printedTrace(puzzle, method+" "+form), puzzle, method+" --trace -")
			if !strings.HasPrefix(got, "Correct.") {
				t.Errorf("%s %s: %s", algorithm, form, got)
			}
		}
	}
}

func TestATraceIsReadHoweverItWasSaved(t *testing.T) {
	table, objects := printedTrace(nineMoves, "--algo astar --csv"), printedTrace(nineMoves, "--algo astar --json")
	want := verdictOn(table, nineMoves, "--trace -")
	for name, text := range map[string]string{
		"CR":          strings.ReplaceAll(table, "\n", "\r"),
		"mark, CRLF":  "\ufeff" + strings.ReplaceAll(table, "\n", "\r\n"),
		"capitals":    strings.ToUpper(table),
		"semicolons":  strings.ReplaceAll(table, ",", ";"),
		"tabs":        strings.ReplaceAll(table, ",", "\t"),
		"a title":     "My shortest path search\nStart: 1 6 2/4 3 8/7 0 5\n\n" + table + "Done.\n",
		"from step 0": strings.Replace(table, "\n1,", "\n0,", 1),
		"an array":    "[\n" + strings.ReplaceAll(strings.TrimSpace(objects), "\n", ",\n") + "\n]",
		"a remark":    "Homework\n" + strings.ReplaceAll(objects, `,"`, ",\n  \"") + "A* takes the goal.\n",
	} {
		if got := verdictOn(text, nineMoves, "--trace -"); got != want || !strings.HasPrefix(got, "Correct.") {
			t.Errorf("%s: %s", name, got)
		}
	}
}

// logOf writes a search's log: each expansion in one format, and its children in another.
func logOf(t *testing.T, method, expansion, children, child string) string {
	t.Helper()
	var log strings.Builder
	for line := range strings.Lines(printedTrace(nineMoves, method+" --json")) {
		var row struct {
			Board string
			Kept  []struct{ Board string }
		}
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(&log, expansion, row.Board)
		if len(row.Kept) > 0 {
			log.WriteString(children)
		}
		for _, kept := range row.Kept {
			log.WriteString(strings.ReplaceAll(child, "%s", kept.Board))
		}
	}
	return log.String()
}

func TestALogWithMoreThanExpansionsIsNeverBlamed(t *testing.T) {
	path := "1 6 2/4 3 8/7 0 5\n1 6 2/4 3 8/7 5 0\n1 6 2/4 3 0/7 5 8\n"
	for _, c := range []struct{ expansion, children, child, ending, want string }{
		{"Expanding: %s\n", "", "  child: %s\n", "", "Correct."},
		{"POP %s\n", "FRONTIER:\n", "%s\n", "", "Correct."},
		{"Current: %s\n", "", "%s\n", "", "Correct."},
		{"%s\n", "", "  successor: %s\n", "", "Correct."},
		{"%s\n", "", "", "Solution path:\n" + path, "Correct."},
		{"Path cost: 1\n%s\n", "", "", "", "Correct."},
		{"%s\n", "", "", "Best so far: " + path, "Cannot tell. This trace seems to hold more"},
		{"%s\n", "", "", path, "Cannot tell. This trace seems to hold more"},
		{"%s\n", "", "  %s\n", "", "Cannot tell. This trace seems to hold more"},
		{"%s\n", "children:\n", "  %s\n", "", "Cannot tell. This trace seems to hold more"},
	} {
		log := logOf(t, "--algo astar", c.expansion, c.children, c.child) + c.ending
		if got := verdictOn(log, nineMoves, "--trace -"); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: %s", c, got)
		}
	}
}

func TestPartOfATraceClearsNoProgram(t *testing.T) {
	rows := strings.SplitAfter(printedTrace(toTextbook, "--algo astar --csv"), "\n")
	got := verdictOn(strings.Join(rows[:21], ""), toTextbook, "--trace -")
	if !strings.HasPrefix(got, "Cannot tell.") || !strings.Contains(got, "20 steps") ||
		!strings.Contains(got, "whole trace") {
		t.Error(got)
	}
}

func TestCommonMistakesAreNamedFromATrace(t *testing.T) {
	for flags, want := range map[string]string{
		"--algo greedy": "g is never added to the priority",
		"--algo astar --heuristic manhattan-by-index":   "difference of two indexes",
		"--algo astar --heuristic manhattan-with-blank": "counts the blank",
	} {
		got := verdictOn(printedTrace(toTextbook, flags+" --csv"), toTextbook, "--trace -")
		if !strings.HasPrefix(got, "Wrong.") || !strings.Contains(got, want) {
			t.Errorf("%s: %s", flags, got)
		}
	}
}
