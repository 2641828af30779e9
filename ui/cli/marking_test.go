package cli_test

import (
	"os"
	"strings"
	"testing"
)

func TestAClassIsMarkedWhateverItPrinted(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"boards": "1 2 3 4 5 6 x 7 8\n1 2 3 4 5 6 7 8 x\n1 2 3 4 5 x 7 8 6\n2 1 3 4 5 6 7 8 x\n",
		"=right": "rr\r\n\r\nd\r\nunsolvable", "long": "rlrr\n\ndud\nunsolvable\n", "crash": "rr\n\n", "junk": "\x1b[2J\n\nd\nunsolvable\n",
		"tile": "ll\n\nu\nunsolvable\n", "skips": "rr\nd\nunsolvable\n", "parity": "rr\n\nd\nu\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got, stderr, status := run("", strings.Fields("verify boards --csv --answers =right long crash junk tile skips parity absent")...)
	want := `file,boards,right,summary,board,answer,verdict,right_answer,mistake
'=right,4,4,all right,,,,,
long,4,2,not shortest (2),1 2 3/4 5 0/7 8 6,dud,not shortest,d,
crash,4,2,no answer (2),1 2 3/4 5 0/7 8 6,,no answer,d,
junk,4,3,garbled (1),1 2 3/4 5 6/0 7 8,�[2J,garbled,rr,
tile,4,2,"misses the goal (1), illegal move (1)",1 2 3/4 5 0/7 8 6,u,misses the goal,d,tile-letters
skips,4,3,no answer (1),1 2 3/4 5 6/7 8 0,,no answer,,solved-start
parity,4,3,should be unsolvable (1),2 1 3/4 5 6/7 8 0,u,should be unsolvable,unsolvable,no-parity-test
absent,4,0,cannot be read,1 2 3/4 5 6/0 7 8,,no answer,rr,
`
	if got != want || status != 2 || !strings.Contains(stderr, "absent") {
		t.Errorf("status %d, %s\n%s", status, stderr, got)
	}
}

func TestTheTestSetCatchesAndNamesAMistake(t *testing.T) {
	t.Chdir(t.TempDir())
	boards, _, _ := run("", "testset", "--size", "2x3", "--count", "40")
	if err := os.WriteFile("boards", []byte(boards), 0o600); err != nil || strings.Count(boards, "\n") != 40 {
		t.Fatal(err, boards)
	}
	for algorithm, want := range map[string]string{"bfs": `"right":40,"faults":[]`, "greedy": `"mistake":"greedy"`} {
		output, _, _ := run(boards, "solve", "--algo", algorithm)
		got, _, _ := run(output, "verify", "boards", "--answers", "-", "--json")
		if !strings.Contains(got, want) || !strings.HasSuffix(output, "unsolvable\n") {
			t.Errorf("%s: %s", algorithm, got)
		}
	}
}

func TestCountingTheBlankIsNamedInAProgramWithAClosedSet(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("boards", []byte("8 6 4 7 x 3 5 2 1\n8 6 7 5 4 3 1 2 x\n1 4 3 x 2 5 7 6 8\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	got, _, _ := run("DRUULDDLURRULLDRRDLUURDDLURD\nLLURRULDDRUULDDLUURDDRULLDRURD\nDRUURDDLLURRDLURULDRD\n", "verify", "boards", "--answers", "-", "--json")
	if !strings.Contains(got, `"mistake":"counts-blank"`) {
		t.Error(got)
	}
}

func TestAMistakeIsNamedOnlyForAnswersLikeItsOwn(t *testing.T) {
	t.Chdir(t.TempDir())
	boards := "1 2 3 4 5 6 x 7 8\n1 2 3 4 5 x 7 8 6\n1 2 3 4 x 5 7 8 6\n"
	if err := os.WriteFile("boards", []byte(boards), 0o600); err != nil {
		t.Fatal(err)
	}
	if got, _, _ := run(strings.Repeat("unsolvable\n", 3), "verify", "boards", "--answers", "-", "--json"); !strings.Contains(got, `"verdict":"wrong"`) ||
		strings.Contains(got, "mistake") {
		t.Error(got)
	}

	// Depth-first search fails on this board too, but not with so few moves.
	got, _, _ := run("lrlrr\n", "verify", "--board", "1 2 3 4 5 6 7 x 8", "--answers", "-")
	if !strings.Contains(got, "Wrong.") || strings.Contains(got, "A known mistake") {
		t.Error(got)
	}
}

func TestManhattanByIndexIsNamedInAProgram(t *testing.T) {
	t.Chdir(t.TempDir())
	boards, _, _ := run("", "shuffle", "--size", "2x4", "--depth", "20", "--count", "40", "--seed", "1")
	if err := os.WriteFile("boards", []byte(boards), 0o600); err != nil {
		t.Fatal(err)
	}
	output, _, _ := run(boards, "solve", "--algo", "astar", "--heuristic", "manhattan-by-index", "--duplicates", "closed")
	if got, _, _ := run(output, "verify", "boards", "--answers", "-", "--json"); !strings.Contains(got, `"mistake":"manhattan-by-index"`) {
		t.Error(got)
	}
}
