package cli_test

import (
	"strings"
	"testing"
)

const (
	hardest = "6 4 7 8 5 x 3 2 1"
	nilsson = "2 8 3 1 6 4 7 x 5"
)

// expect fails unless a command ends with that status and prints that text.
func expect(t *testing.T, status int, want string, args ...string) {
	t.Helper()
	if out, messages, got := run("", args...); got != status || !strings.Contains(out+messages, want) {
		t.Errorf("%v: exit %d, %s%s", args, got, out, messages)
	}
}

func TestMatch(t *testing.T) {
	expect(t, 0, `{"count":20290,"exact":true,"counter":"expanded","flags":"--algo astar --ties oldest","other_orders":0}`,
		"match", "--board", hardest, "--order", "udlr", "--count", "20,290", "--json")
	expect(t, 2, "is not a whole number", "match", "--board", hardest, "--count", "1.5")
}

func TestVerify(t *testing.T) {
	expect(t, 0, `"moves":"uuldr","length":5,"letters":"tile","legal":true,"reaches_goal":true,"optimal":true,"shortest":5}`,
		"verify", "--board", nilsson, "--goal", "spiral", "--moves", "D2 R U L", "--json")
	expect(t, 0, "the board is unsolvable", "verify", "--board", nilsson, "--moves", "u")
}

func TestShuffleFeedsSolveAndRepeatsBySeed(t *testing.T) {
	args := []string{"shuffle", "--depth", "7", "--count", "3", "--seed", "5", "--size", "2x4"}
	boards, _, _ := run("", args...)
	again, _, _ := run("", args...)
	if out, _, _ := run(boards, "solve"); len(out) != 3*(7+1) || again != boards {
		t.Errorf("%s%s%s", boards, again, out)
	}
	expect(t, 2, "the farthest are 31", "shuffle", "--depth", "32")
}

func TestALongerAnswerSaysByHowMuch(t *testing.T) {
	expect(t, 0, "46,122 more than the shortest, 20", "solve", "--board", "6 1 8 4 0 2 7 3 5", "--goal", "first", "--algo", "dfs")
	expect(t, 2, "choose the algorithm astar or greedy", "solve", "--board", hardest, "--ties", "oldest")
	expect(t, 2, "--heuristic zero", "solve", "--board", hardest, "--algo", "astar", "--weight", "0")
}
