package cli_test

import (
	"strings"
	"testing"
)

func TestDoubtIsSpoken(t *testing.T) {
	expect(t, 0, "r\n", `--board: took 1 2/3 0 for the goal because of "final"; a label that starts with "goal" leaves no doubt`+"\n",
		"solve", "--board", "begin = [1, 2, 0, 3]\nfinal = [1, 2, 3, 0]")
	expect(t, 0, "r\nd\n", "--board: read two boards as two starts; if the second is the goal, give --pairs in place of any --goal\n",
		"solve", "--board", "1203\n1032")
	expect(t, 0, "r\nd\n\n", `--board: read all 3 boards as starts, even the one after "Target"; give --pairs, or start a goal's label with "goal"`+"\n",
		"solve", "--board", "1203\n1032\nTarget: 1230")
	expect(t, 0, "ru\n", "", "solve", "--board", "1203\nGoal: 1032")
}

func TestPairs(t *testing.T) {
	expect(t, 0, "ru\nl\n", "", "solve", "--pairs", "--board", "1203\n1032\n1230\n1203")
	expectRefusal(t, "--pairs gives each board its goal, so leave out --goal", "solve", "--pairs", "--goal", "first", "--board", "1203\n1032")
}

func TestALongListIsAnsweredInOrder(t *testing.T) {
	const times = 45_000 // enough for several parts
	out, messages, status := run(strings.Repeat("1203\n1032\n1230\n", times), "solve")
	if status != 0 || messages != "" || out != strings.Repeat("r\nd\n\n", times) {
		t.Errorf("exit %d, %d bytes, %q", status, len(out), messages)
	}
}

func TestVerifyTilesAndUnsolvable(t *testing.T) {
	for moves, want := range map[string]string{
		"7 8":          "Every move is legal, and they reach the goal in 2 moves, the fewest possible.",
		"Move 7 Right": "Move 1 is illegal: it does not slide tile 7 into the blank from a cell next to it. The shortest solution takes 2.",
		"blank l, l":   "Move 1 is illegal: it would take the blank off the board. The shortest solution takes 2.",
		"unsolvable":   "That is wrong: the board can be solved. The shortest solution takes 2.",
	} {
		expect(t, 0, want+"\n", "", "verify", "--board", "123456078", "--moves", moves)
	}
	expect(t, 0, "That is right: the board is unsolvable, since it differs from the goal in parity.\n", "", "verify", "--board", nilsson, "--moves", "unsolvable")
}
