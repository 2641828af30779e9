package cli_test

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	"slidewise/ui/cli"
	"slidewise/ui/internal/trace/tracetest"
)

// No test waits for IDA* with Manhattan distance to solve this.
const farBoard = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"

func TestAnswersComeBeforeASlowBoardAndOutliveAnInterrupt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot interrupt itself")
	}
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1))
	reader, writer := io.Pipe()
	var messages strings.Builder
	status := make(chan int, 1)
	// The unsolvable board is answered without a search, so it is finished while the slow ones are not.
	boards := "1 2/x 3\n1 x/3 2\n" + farBoard + "\n2 1/3 x\n" + farBoard
	go func() {
		status <- cli.Run([]string{"solve", "--algo=idastar"}, strings.NewReader(boards), writer, &messages)
		_ = writer.Close()
	}()
	out := bufio.NewReader(reader)
	early := make([]byte, 4)
	if _, err := io.ReadFull(out, early); err != nil || string(early) != "r\nd\n" {
		t.Fatalf("got %q, %v", early, err)
	}
	self, err := os.FindProcess(os.Getpid())
	if err != nil || self.Signal(os.Interrupt) != nil {
		t.Fatal("cannot interrupt")
	}
	rest, _ := io.ReadAll(out)
	if exit := <-status; string(rest) != "stopped\nunsolvable\n" || exit != 130 || messages.String() != "interrupted at board 3 of 5\n" {
		t.Errorf("%q, %q, exit %d", rest, messages.String(), exit)
	}
}

func TestEveryCommandNamesTheLimitThatStoppedIt(t *testing.T) {
	tracetest.Sandbox(t)
	tree := filepath.Join(t.TempDir(), "tree.svg")
	for _, args := range [][]string{
		{"solve"}, {"trace"}, {"compare"}, {"match", "--count=9"}, {"verify", "--moves=u"}, {"export", "--figure=tree", "--out", tree},
		{"export", "--figure=solution", "--out", tree}, {"experiment", "--size=2x3", "--depth=4"},
	} {
		_, messages, status := run("6 4 7 8 5 x 3 2 1", append(args, "--timeout=1ns")...)
		if status != 1 || !strings.Contains(messages, "time limit") || !strings.Contains(messages, "raise --timeout") {
			t.Errorf("%v: exit %d, %s", args, status, messages)
		}
	}
	if _, err := os.Stat(tree); err != nil {
		t.Errorf("the tree of a stopped search was not drawn: %v", err)
	}
}

func TestTheMemoryLimitHoldsTheRecord(t *testing.T) {
	tree := filepath.Join(t.TempDir(), "tree.svg")
	for _, c := range []struct {
		args   []string
		status int
	}{
		{[]string{"trace", "--csv"}, 1},
		{[]string{"export", "--figure=tree", "--out", tree}, 1},
		{[]string{"export", "--figure=tree", "--out", tree, "--step=100000"}, 1},
		{[]string{"export", "--figure=tree", "--out", tree, "--step=2"}, 0},
	} {
		_, messages, status := run("6 4 7 8 5 x 3 2 1", append(c.args, "--algo=bfs", "--max-memory=16MiB")...)
		if told := strings.Contains(messages, "the record of the search reached its memory limit of 16 MiB"); status != c.status || told != (status == 1) {
			t.Errorf("%v: exit %d, %s", c.args, status, messages)
		}
	}
}

func TestOnlyA4x4BoardIsAdvisedToBuildTables(t *testing.T) {
	tracetest.Sandbox(t)
	for board, advised := range map[string]bool{"1 2 3 4 5/6 7 8 x 9": false, farBoard: true} {
		_, messages, status := run(board, "solve", "--timeout=1ns")
		if status != 1 || strings.Contains(messages, "tables build") != advised {
			t.Errorf("%s: exit %d, %s", board, status, messages)
		}
	}
}

func TestShuffleWarnsOfRepeats(t *testing.T) {
	for args, want := range map[string]string{
		"--count=4":             "",
		"--count=5":             "boards repeat: this depth has only 4 boards, and --count is 5\n",
		"--count=1 --size=4x4":  "",
		"--count=90 --size=4x4": "boards repeat: the 90 lines hold only 4 different boards; try a greater --depth\n",
	} {
		if _, messages, status := run("", strings.Fields("shuffle --depth=2 --seed=1 "+args)...); status != 0 || messages != want {
			t.Errorf("%s: exit %d, %q", args, status, messages)
		}
	}
}
