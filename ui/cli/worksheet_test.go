package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slidewise/solver"
)

func TestWorksheetHasAPageForEachNameAndNamesWhatItCannotDraw(t *testing.T) {
	folder := t.TempDir()
	names, sheets := filepath.Join(folder, "class.txt"), filepath.Join(folder, "sheets.pdf")
	if err := os.WriteFile(names, []byte("\ufeffZoë\r\n\r\nAl\U000E0FFF\U0003FFFD\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	out, messages, status := run("", "worksheet", "--names", names, "--seed", "7", "--paper", "letter", "--out", sheets, "--json")
	pdf, _ := os.ReadFile(sheets)
	if status != 0 || !strings.HasPrefix(out, `{"sheet":1,"name":"Zoë",`) || !strings.Contains(messages, "Sheet 2 has an empty line") || !strings.Contains(messages, "U+3FFFD") {
		t.Errorf("%s%s exit %d", out, messages, status)
	}
	if strings.Count(string(pdf), "/Type /Page\n") != 2 || !strings.Contains(string(pdf), "612.00 792.00") {
		t.Error("not two Letter pages")
	}
}

func TestWorksheetSplitsARosterWhoseColumnsWereChosen(t *testing.T) {
	folder := t.TempDir()
	roster := filepath.Join(folder, "roster.csv")
	if err := os.WriteFile(roster, []byte("Suku;Etu;Nro;Posti\nKing;Ada;007;a@x.edu\n;;8;\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	command := []string{"worksheet", "--names", roster, "--split", folder, "--versions", "2", "--json"}
	if _, messages, status := run("", command...); status != 2 || !strings.Contains(messages, "--name-column") {
		t.Errorf("%s exit %d", messages, status)
	}
	out, messages, _ := run("", append(command, "--name-column", "Etu", "--name-column", "Suku", "--id-column", "3")...)
	_, err := os.Stat(filepath.Join(folder, "Ada-King-007.pdf"))
	if err != nil || !strings.HasPrefix(out, `{"sheet":1,"name":"Ada King","id":"007","version":1,`) ||
		!strings.Contains(messages, "Left out: line 3 (no name).") {
		t.Errorf("%s%s%v", out, messages, err)
	}
}

func TestWorksheetWritesNothingAfterASlip(t *testing.T) {
	sheets := filepath.Join(t.TempDir(), "sheets.pdf")
	for want, flags := range map[string][]string{
		"too few boards": {"--algo", "bfs", "--count", "30"}, "not a range": {"--expansions", "10-6"},
		"the same file": {"--key", sheets}, "must end in .pdf": {"--key", "key.png"}, "named algorithm": {"--algo", "auto"},
		"--versions 12, or widen the range with --expansions 6-13": {"--count", "300"},
		"at least 1": {"--versions", "0"}, "only one of them": {"--split", filepath.Dir(sheets)},
	} {
		_, messages, status := run("", append([]string{"worksheet", "--out", sheets}, flags...)...)
		if _, err := os.Stat(sheets); status != 2 || !strings.Contains(messages, want) || err == nil {
			t.Errorf("%v: %s exit %d", flags, messages, status)
		}
	}
}

func TestEveryAlgorithmThatCanLeaveItsPathHasAKey(t *testing.T) {
	folder := t.TempDir()
	for _, algorithm := range solver.Algorithms() {
		if algorithm == solver.Auto || algorithm.Traits().Family == solver.ClimbingFamily {
			continue
		}
		_, messages, status := run("", "worksheet", "--size", "2x3", "--algo", string(algorithm), "--expansions", "3-20",
			"--out", filepath.Join(folder, "sheets.pdf"), "--key", filepath.Join(folder, "key.pdf"))
		if status != 0 {
			t.Errorf("%s: %s", algorithm, messages)
		}
	}
}

func TestTraceStepTable(t *testing.T) {
	out, _, _ := run("", "trace", "--steps", "--board", "283164705", "--goal", "spiral", "--algo", "astar")
	want := "2 B [2 8 3/1 0 4/7 6 5] 1+4=5 up: E [2 0 3/1 8 4/7 6 5] 2+3=5 E(5), G(7), F(7), D(7), C(7) A, B left: F"
	if !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
		t.Error(out)
	}
}

func TestTraceLeavesOutIdleColumnsOnlyForPeople(t *testing.T) {
	for flags, want := range map[string]string{
		"--algo bfs": "step board g kept dropped", "--algo bibfs": "step side board g kept dropped",
		"--algo greedy": "step board g h kept dropped", "--algo bfs --csv": "step,side,board,g,h,f,kept,dropped",
	} {
		out, _, _ := run("1 2/0 3", append([]string{"trace"}, strings.Fields(flags)...)...)
		if headings, _, _ := strings.Cut(out, "\n"); strings.Join(strings.Fields(headings), " ") != want {
			t.Errorf("%s: %s", flags, headings)
		}
	}
}
