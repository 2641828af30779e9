package cli_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestDoubtIsSpoken(t *testing.T) {
	expect(t, 0, "r\n", `--board: took 1 2/3 0 for the goal because of "final"; a label that starts with "goal" leaves no doubt`+"\n",
		"solve", "--board", "begin = [1, 2, 0, 3]\nfinal = [1, 2, 3, 0]")
	expect(t, 0, "r\nd\n", "--board: read two boards as two starts; if the second is the goal, give --pairs in place of any --goal\n",
		"solve", "--board", "1203\n1032")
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
		"7 8":          "Correct. Every move is legal, and they reach the goal in 2 moves, the fewest possible.",
		"Move 7 Right": "Wrong. Move 1 is illegal: it does not slide tile 7 into the blank from a cell next to it. The shortest solution takes 2.",
		"blank l, l":   "Wrong. Move 1 is illegal: it would take the blank off the board. The shortest solution takes 2.",
		"unsolvable":   "Wrong. The board can be solved. The shortest solution takes 2.",
	} {
		expect(t, 0, want+"\n", "", "verify", "--board", "123456078", "--moves", moves)
	}
	expect(t, 0, "Correct. The board is unsolvable, since it differs from the goal in parity.\n", "", "verify", "--board", nilsson, "--moves", "unsolvable")
}

func TestAGoalInAFileOfItsOwn(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"start.txt": "2 8 3\n1 6 4\n7 0 5\n", "Goal.txt": "1 2 3\n8 0 4\n7 6 5\n", "b.txt": "Goal: 123804765",
		"name.txt": "spiral\n", "goal2.txt": "123456780", "both.txt": "283104765\nGoal: 123804765",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, files := range []string{"start.txt Goal.txt", "Goal.txt start.txt", "start.txt b.txt", "start.txt --goal Goal.txt",
		"start.txt --goal b.txt", "start.txt --goal name.txt", "start.txt --goal both.txt"} {
		expect(t, 0, "uuldr\n", "", strings.Fields("solve "+files)...)
	}
	expectRefusal(t, "Goal.txt and goal2.txt give different goals: take one at a time", "solve", "start.txt", "Goal.txt", "goal2.txt")
	expectRefusal(t, "both.txt and goal2.txt give different goals: take one at a time", "solve", "both.txt", "goal2.txt")
	if _, messages, status := run("", "solve", "start.txt", "--goal", "goal3.txt"); status != 2 || !strings.Contains(messages, "open goal3.txt") {
		t.Errorf("a missing file: exit %d, %q", status, messages)
	}
}

func TestPrintedBoardsReadBackWithTheirGoals(t *testing.T) {
	puzzles := func(text string) []string {
		return regexp.MustCompile(`"board":"[^"]*","goal":"[^"]*"`).FindAllString(text, -1)
	}
	var all string // with a goal and a size for each part
	for _, command := range []string{
		"shuffle --depth 4 --count 3 --size 2x4 --goal first", "testset --count 20 --goal spiral",
		"solve --board 283164705 --goal spiral", "paths --board 1203", "verify --board 123456708 --moves r",
	} {
		printed, _, _ := run("", strings.Fields(command+" --json")...)
		all += printed
		for _, text := range []string{printed, all} {
			if out, messages, _ := run(text, "solve", "--json"); printed == "" || !slices.Equal(puzzles(out), puzzles(text)) {
				t.Errorf("%s came back as %s%s", text, out, messages)
			}
		}
	}
}
