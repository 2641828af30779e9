package cli_test

import (
	"strings"
	"testing"
)

func TestATextGivesItsCostUnlessTheFlagDoes(t *testing.T) {
	const saved = "Start:\n2 5 3\n4 1 x\n7 8 6\n\nGoal:\n1 2 3\n4 5 6\n7 8 x\n\nCost: tile\n"
	for args, want := range map[string]string{
		"solve --json":                  `"length":15,"cost":45,"optimal":true`,
		"solve --json --cost unit":      `"length":11,"cost":11,"optimal":true`,
		"compare --json":                `"algorithm":"ucs","heuristic":"","status":"solved","length":15`,
		"compare --algo bfs --json":     `"length":11,"optimal":false`,
		"compare --algo idastar --json": `"cost":45}`,
		"paths":                         "paths needs every move to cost 1",
		"solve --shorten 1s":            "--shorten needs every move to cost 1",
		"compare --algo biastar":        "biastar needs every move to cost 1",

		"export --figure map --out " + t.TempDir() + "/map.png": "they need every move to cost 1",
	} {
		if out, messages, _ := run(saved, strings.Fields(args)...); !strings.Contains(out+messages, want) {
			t.Errorf("%s: want %s in %s%s", args, want, out, messages)
		}
	}
	if _, messages, status := run(saved+"cost = unit", "solve"); status != 2 || !strings.Contains(messages, "line 12") {
		t.Errorf("two costs: exit %d, %s", status, messages)
	}
}
