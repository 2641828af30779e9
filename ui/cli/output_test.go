package cli_test

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"slidewise/ui/cli"
)

func TestNoOutputReplacesAnInputOrAnotherOutput(t *testing.T) {
	t.Chdir(t.TempDir())
	const board = "1 2 3 4 5 6 7 x 8"
	for _, err := range []error{
		os.WriteFile("in.txt", []byte(board), 0o600), os.Link("in.txt", "hard.pdf"),
		os.Symlink("in.txt", "soft.pdf"), os.Symlink(".", "here"), os.Symlink("new.pdf", "early.pdf"),
	} {
		if err != nil {
			t.Skip("links cannot be made here:", err)
		}
	}
	for _, command := range []string{
		"export --figure tiles --out in.txt in.txt", "export --figure tiles --out here/in.txt in.txt",
		"export --figure board --out hard.pdf in.txt", "export --figure board --out soft.pdf in.txt",
		"export --figure tiles --out in.txt", "worksheet --names in.txt --out soft.pdf",
		"worksheet --out new.pdf --key here/new.pdf", "worksheet --out new.pdf --key early.pdf",
		"worksheet --out new.pdf --key NEW.pdf", "worksheet --goal hard.pdf --out hard.pdf",
		"export --figure tiles --board 123456078 --goal in.txt --out here/in.txt",
	} {
		input := "in.txt"
		if strings.Contains(command, "--goal") {
			input = os.DevNull // so that only --goal names the file
		}
		stdin, err := os.Open(input)
		if err != nil {
			t.Fatal(err)
		}
		var messages strings.Builder
		status := cli.Run(strings.Fields(command), stdin, io.Discard, &messages)
		_ = stdin.Close()
		now, _ := os.ReadFile("in.txt")
		if status != 2 || !strings.Contains(messages.String(), "would replace") || string(now) != board {
			t.Errorf("%s: exit %d, %s", command, status, &messages)
		}
	}
}

func TestAKeyAloneReplacesOnlyAKeyToItsOwnBoards(t *testing.T) {
	key := filepath.Join(t.TempDir(), "key.pdf")
	for _, c := range []struct {
		flags  string
		status int
	}{
		{"--seed 7 --count 2", 0}, {"--count 2", 2}, {"--seed 8 --count 2", 2}, {"--seed 7", 2},
		{"--seed 7 --count 2 --goal spiral", 2}, {"--seed 7 --count 3 --paper letter", 0},
	} {
		before, _ := os.ReadFile(key)
		_, messages, status := run("", append([]string{"worksheet", "--key", key}, strings.Fields(c.flags)...)...)
		after, _ := os.ReadFile(key)
		if status != c.status || (string(before) == string(after)) != (c.status == 2) {
			t.Errorf("%s: exit %d, %s", c.flags, status, messages)
		}
	}
}

func TestWithoutAnswersNoFigureTellsTheResult(t *testing.T) {
	result := regexp.MustCompile(`(?i)\d moves|solution|is reached|meet here|other side holds|Higher up|5\+0=5`)
	for _, pair := range []string{"tree astar", "tree bfs", "tree bibfs", "tree idastar", "map astar"} {
		figure, algorithm, _ := strings.Cut(pair, " ")
		flags := []string{"--figure", figure, "--algo", algorithm}
		if !result.Match(exported(t, "told.svg", flags...)) {
			t.Errorf("%s tells no result even with answers", pair)
		}
		if told := result.Find(exported(t, "hidden.svg", append(flags, "--no-answers")...)); told != nil {
			t.Errorf("%s tells %q", pair, told)
		}
	}
	pdf := exported(t, "steps.pdf", "--figure=steps", "--algo=astar", "--no-answers")
	if pages := strings.Count(string(pdf), "/Type /Page\n"); pages != 5 {
		t.Errorf("%d slides, want those of steps 0 to 4", pages)
	}
}
