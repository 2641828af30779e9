package cli_test

import (
	"strings"
	"testing"
)

const (
	hardest = "6 4 7 8 5 x 3 2 1"
	nilsson = "2 8 3 1 6 4 7 x 5"
)

// expect fails unless a command ends with that status and prints exactly that output and those messages.
func expect(t *testing.T, status int, out, messages string, args ...string) {
	t.Helper()
	if gotOut, gotMessages, got := run("", args...); got != status || gotOut != out || gotMessages != messages {
		t.Errorf("%v: exit %d, %q, %q", args, got, gotOut, gotMessages)
	}
}

// expectRefusal fails unless a command prints only that error, and ends with the status for bad input.
func expectRefusal(t *testing.T, message string, args ...string) {
	t.Helper()
	expect(t, 2, "", "slidewise-cli: "+message+"\n", args...)
}

func TestMatch(t *testing.T) {
	expect(t, 0, `{"verdict":"cannot tell","exact":true,"flags":"--algo astar --ties oldest","other_orders":0,`+
		`"likely":false,"mistake":false,"counters":["expanded"],"fewest":6549,"most":21197}`+"\n",
		"Cannot tell. Any correct A* with Manhattan expands 6,549 to 21,197 boards here, if it expands none twice. "+
			"Many causes fit one number. To check your program, give its trace: all the boards that it expands, in order.\n",
		"match", "--board", hardest, "--order", "udlr", "--count", "20,290", "--json")
	expectRefusal(t, `--count: "1.5" is not a whole number`, "match", "--board", hardest, "--count", "1.5")
}

func TestVerify(t *testing.T) {
	expect(t, 0, `{"board":"2 8 3/1 6 4/7 0 5","goal":"1 2 3/8 0 4/7 6 5","moves":"uuldr","length":5,"cost":5,"letters":"tile",`+
		`"legal":true,"reaches_goal":true,"optimal":true,"shortest":5,"verdict":"correct"}`+"\n", "",
		"verify", "--board", nilsson, "--goal", "spiral", "--moves", "D2 R U L", "--json")
	expect(t, 0, "Wrong. Every move is legal, but after 1 move the board is not the goal. No moves can reach it, since the board is unsolvable. The moves were read as where the blank goes.\n", "",
		"verify", "--board", nilsson, "--moves", "u")
}

func TestShuffleFeedsSolveAndRepeatsBySeed(t *testing.T) {
	args := []string{"shuffle", "--depth", "7", "--count", "3", "--seed", "5", "--size", "2x4"}
	boards, _, _ := run("", args...)
	again, _, _ := run("", args...)
	if out, _, _ := run(boards, "solve"); len(out) != 3*(7+1) || again != boards {
		t.Errorf("%s%s%s", boards, again, out)
	}
	expectRefusal(t, "no 3×3 board is 32 moves from this goal: the farthest are 31", "shuffle", "--depth", "32")
}

func TestALongerAnswerSaysByHowMuch(t *testing.T) {
	out, messages, status := run("", "solve", "--board", "6 1 8 4 0 2 7 3 5", "--goal", "first", "--algo", "dfs")
	if moves := len(strings.TrimSpace(out)); status != 0 || moves != 46_142 || messages != "46,122 more than the shortest, 20\n" {
		t.Errorf("exit %d, %d moves, %q", status, moves, messages)
	}
}

func TestAnOptionThatCannotBeUsedNamesOneThatCan(t *testing.T) {
	expectRefusal(t, "auto has no rule for ties: choose the algorithm astar, ucs or greedy", "solve", "--board", hardest, "--ties", "oldest")
	expectRefusal(t, `invalid argument "0" for "--weight" flag: give a number above 0, such as 1.5; for uniform-cost search use --algo ucs`,
		"solve", "--board", hardest, "--algo", "astar", "--weight", "0")
}
