package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"runtime/debug"
	"strings"
	"testing"

	"slidewise/ui/cli"
)

func run(stdin string, args ...string) (stdout, stderr string, status int) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1)) // a run sets it for the whole process
	var out, messages strings.Builder
	status = cli.Run(args, strings.NewReader(stdin), &out, &messages)
	return out.String(), messages.String(), status
}

func TestJudgesProtocol(t *testing.T) {
	out, messages, status := run("1 2 3 4 x 6 7 5 8\n1 2 3 4 5 6 7 8 x\n1 2 3 4 5 6 8 7 x\n", "solve")
	if out != "dr\n\nunsolvable\n" || messages != "" || status != 0 {
		t.Errorf("%q, %q, exit %d", out, messages, status)
	}
}

func TestJSON(t *testing.T) {
	for want, args := range map[string][]string{
		`{"board":"2 8 3/1 6 4/7 0 5","goal":"1 2 3/8 0 4/7 6 5","status":"solved","moves":"uuldr","length":5,"cost":5,"optimal":true,
			"algorithm":"astar","heuristic":"manhattan","expanded":5,"generated":11,"peak_frontier":7,"stored":12}`: {"--board", "2 8 3 1 6 4 7 x 5", "--goal", "spiral"},
		`{"board":"1 2 3/4 5 0","goal":"1 2 3/4 5 0","status":"solved","moves":"","length":0,"cost":0,"optimal":true,
			"algorithm":"bibfs","heuristic":"","expanded":0,"generated":0,"peak_frontier":2,"stored":1}`: {"--board", "1 2 3 4 5 x", "--size", "2x3", "--algo", "bibfs"},
		`{"board":"0 1/3 2","goal":"0 1/2 3","status":"unsolvable","reason":"the board and the goal differ in parity, which no move changes",
			"algorithm":"astar","heuristic":"manhattan","expanded":0,"generated":0,"peak_frontier":0,"stored":0}`: {"--board", "0 1/3 2", "--goal", "0 1/2 3"},
	} {
		out, _, status := run("", append([]string{"solve", "--json"}, args...)...)
		var got, wanted map[string]any
		if json.Unmarshal([]byte(out), &got) != nil || json.Unmarshal([]byte(want), &wanted) != nil {
			t.Fatalf("not JSON: %s", out)
		}
		_, timed := got["seconds"].(float64)
		delete(got, "seconds")
		if !reflect.DeepEqual(got, wanted) || !timed || status != 0 {
			t.Errorf("%v: exit %d, %s", args, status, out)
		}
	}
}

func TestALimitStopsOneBoardAndNotTheRest(t *testing.T) {
	out, messages, status := run("15 14 13 12 11 10 9 8 7 6 5 4 3 1 2 0\n1 2 x 3\n", "solve", "--algo", "bibfs", "--max-memory", "16MiB")
	if out != "stopped\nr\n" || status != 1 || !strings.Contains(messages, "board 1: Bidirectional BFS reached its memory limit of 16 MiB") {
		t.Errorf("%q, %q, exit %d", out, messages, status)
	}
}

func TestBadInputAnswersNothing(t *testing.T) {
	file := filepath.Join(t.TempDir(), "boards.txt")
	if err := os.WriteFile(file, []byte("1 2 3 x\n1 1 3 x\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{
		"boards.txt: line 2: tile 1 appears twice": {file},
		"put --board before it":                    {"1 2 3 x"},
		"put quotes round":                         {"--board", "1", "2", "3", "x"},
		"--size":                                   {"--board", "4 1 2 5 0 3"},
		"in the goal: this board is 2×3, not 2×2":  {"--goal", "1 2 3/4 5 0"},
		"not last, first, spiral or a board":       {"--goal", "snail"},
		"bibfs takes no heuristic":                 {"--algo", "bibfs", "--heuristic", "manhattan"},
		`unknown algorithm "luck"`:                 {"--algo", "luck"},
		"--max-memory":                             {"--max-memory", "512"},
		"unknown flag":                             {"--fast"},
	} {
		out, messages, status := run("1 2 3 x", append([]string{"solve"}, args...)...)
		if out != "" || status != 2 || !strings.Contains(messages, want) {
			t.Errorf("%v: %q, %q, exit %d", args, out, messages, status)
		}
	}
}
