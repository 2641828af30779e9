package cli_test

import (
	"strings"
	"testing"
)

func TestTraceTable(t *testing.T) {
	out, messages, status := run("", "trace", "--board", "2 8 3 1 6 4 7 x 5", "--goal", "spiral", "--algo", "astar", "--heuristic", "misplaced")
	rows := strings.Split(strings.TrimSpace(out), "\n")
	if len(rows) != 7 || status != 0 || !strings.HasSuffix(messages, "\nA* with Misplaced tiles: uuldr (6 expanded, 13 generated)\n") {
		t.Fatalf("%s%s exit %d", out, messages, status)
	}
	if got := strings.Join(strings.Fields(rows[2]), " "); got != "2 2 8 3/1 0 4/7 6 5 1 3 4 u(f=5) l(f=5) r(f=6) -" {
		t.Errorf("got %s", got)
	}
}

func TestTraceJSON(t *testing.T) {
	out, _, status := run("1 2/0 3", "trace", "--algo", "bibfs", "--json")
	want := `{"step":1,"side":"start","board":"1 2/0 3","g":0,"h":0,"f":0,"kept":[{"move":"u","board":"0 2/1 3","g":1,"h":0,"f":1}],` +
		`"dropped":[],"met":{"move":"r","board":"1 2/3 0","g":1,"h":0,"f":1}}` + "\n"
	if out != want || status != 0 {
		t.Errorf("%s exit %d", out, status)
	}
}

func TestTraceNeedsOneSolvableBoard(t *testing.T) {
	for stdin, want := range map[string]int{"1 2 0 3\n1 2 3 0": 2, "2 1 3 0": 0} {
		if out, messages, status := run(stdin, "trace"); out != "" || messages == "" || status != want {
			t.Errorf("%q: %q, %q, exit %d", stdin, out, messages, status)
		}
	}
}
