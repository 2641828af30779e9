package cli_test

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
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
	want := "\uFEFF" + `file,boards,right,summary,board,answer,verdict,right_answer,mistake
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

func save(t *testing.T, name, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func TestAnswersForAnotherGoalGetNoMarkUnlessTheGoalWasGiven(t *testing.T) {
	t.Chdir(t.TempDir())
	for goal, name := range map[string]string{"spiral": "spiral", "first": "first", "5 4 3/2 1 0": "5 4 3/2 1 0"} {
		boards, _, _ := run("", "testset", "--size", "2x3", "--count", "40", "--goal", goal)
		save(t, "boards", boards)
		output, _, _ := run(boards, "solve", "--goal", goal)
		got, _, _ := run(output, "verify", "boards", "--answers", "-", "--json", "--gradescope", "results.json")
		results, _ := os.ReadFile("results.json")
		if !strings.Contains(string(results), "Not marked") ||
			regexp.MustCompile(`"score": (0\.|[1-9])`).Match(results) {
			t.Errorf("Gradescope gets %s", results)
		}
		if !strings.Contains(got, `"verdict":"cannot tell","boards":40,"right":null,"faults":[]`) ||
			!strings.Contains(got, `"other_goal":"`+name+`"`) {
			t.Error(got)
		}
		got, _, _ = run(output, "verify", "boards", "--answers", "-", "--goal", "last")
		if !strings.Contains(got, "Wrong.") || !strings.Contains(got, "The answers reach the goal") {
			t.Error(got)
		}
	}
}

func TestCountsMustLieInTheMethodsRange(t *testing.T) {
	const board = "7 2 4/5 0 6/8 3 1" // A* expands from 1,451 to 4,085 boards
	moves, _, _ := run("", "solve", "--board", board, "--goal", "first")
	for count, want := range map[string]string{
		"1450": "too few expansions", "1451": "all right", "4086": "all right",
		"4087": "too many expansions", "": "no count",
	} {
		got, _, _ := run(strings.TrimSpace(moves)+" "+count,
			"verify", "--board", board, "--goal", "first", "--answers", "-", "--counts")
		if !strings.Contains(got, want) {
			t.Errorf("%s: %s", count, got)
		}
	}
	for _, flags := range []string{"--counts --algo greedy", "--algo bfs"} {
		if _, message, status := run("", strings.Fields("verify --board 1203 --answers - "+flags)...); status != 2 ||
			!strings.Contains(message, "--counts") {
			t.Errorf("%s: status %d, %s", flags, status, message)
		}
	}
}

func TestAShallowTestSetIsMostlySolvable(t *testing.T) {
	for _, size := range []string{"2x3", "3x4"} {
		boards, _, _ := run("", "testset", "--size", size, "--max-length", "5")
		output, _, _ := run(boards, "solve")
		lines := strings.Fields(strings.ReplaceAll(output, "unsolvable", ""))
		longest := slices.MaxFunc(lines, func(a, b string) int { return len(a) - len(b) })
		if len(longest) != 5 || strings.Count(output, "unsolvable") != 6 {
			t.Errorf("%s: %s", size, output)
		}
	}
}

func TestAPatternThatTheShellLeftIsExpanded(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "class/a.txt", "r")
	save(t, "class/b[1].txt", "l")
	got, _, status := run("", "verify", "--board", "1203", "--csv", "--answers", "class/*.txt", "class/b[1].txt")
	if status != 0 || strings.Count(got, "a.txt,1,1") != 1 || strings.Count(got, "b[1].txt,1,0") != 2 {
		t.Error(status, got)
	}
}

// startingEnv still leads to the build cache, after the tests have moved the home folder.
var startingEnv = os.Environ()

func TestTheManualsAutograderScoresARightAndAWrongProgram(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("Gradescope runs Linux")
	}
	manual, err := os.ReadFile("../../resources/docs/marking.md")
	script := regexp.MustCompile("(?s)#!/bin/sh\n.*?```").Find(manual)
	if err != nil || script == nil {
		t.Fatal("the manual has no autograder", err)
	}
	root := t.TempDir()
	build := exec.Command("go", "build", "-o", root+"/source/slidewise-cli", "../../cmd/slidewise-cli")
	build.Env = startingEnv
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	t.Chdir(root)
	save(t, "run_autograder", strings.TrimSuffix(string(script), "```"))
	for program, want := range map[string]float64{
		"echo Solving...; source/slidewise-cli solve": 100, "sed 's/.*/unsolvable/'": 6,
	} {
		save(t, "submission/run.sh", program)
		save(t, "results/results.json", "")
		out, err := exec.Command("sh", "run_autograder").CombinedOutput()
		data, _ := os.ReadFile("results/results.json") // if it is missing, it is no JSON
		var results struct {
			Tests []struct {
				Score float64
				Most  float64 `json:"max_score"`
			}
		}
		if err := errors.Join(err, json.Unmarshal(data, &results)); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		var score, most float64
		for _, test := range results.Tests {
			score, most = score+test.Score, most+test.Most
		}
		if score != want || most != 100 || len(results.Tests) != 5 {
			t.Errorf("%s: %s", program, data)
		}
	}
}

func TestWithTileCostsOnlyACheapestPathIsRight(t *testing.T) {
	t.Chdir(t.TempDir())
	const board = "2 5 3/4 1 0/7 8 6"
	for algorithm, want := range map[string]string{
		"ucs": `"length":15,"cost":45,.*"optimal":true,"cheapest":45,"verdict":"correct"`,
		"bfs": `"length":11,.*"optimal":false,"cheapest":45,"first_astray":\d+,"verdict":"wrong"`,
	} {
		moves, _, _ := run(board, "solve", "--cost", "tile", "--algo", algorithm)
		got, _, _ := run(board, "verify", "--cost", "tile", "--moves", moves, "--json")
		said, _, _ := run(board, "verify", "--cost", "tile", "--moves", moves)
		if !regexp.MustCompile(want).MatchString(got) || strings.Contains(said, "shortest") ||
			strings.Contains(said, "ignores costs") != (algorithm == "bfs") {
			t.Errorf("%s: %s%s", algorithm, got, said)
		}
	}

	boards, _, _ := run("", "testset", "--cost", "tile", "--count", "12", "--max-length", "14")
	if err := os.WriteFile("boards", []byte(boards), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ solved, marked, want string }{
		{"tile", "tile", `"right":12,"faults":\[\]`},
		{"unit", "tile", `"verdict":"not cheapest".*"mistake":"ignores-costs"`},
		{"tile", "unit", `"verdict":"not shortest".*"mistake":"tile-costs"`},
	} {
		output, _, _ := run(boards, "solve", "--cost", c.solved)
		got, _, _ := run(output, "verify", "boards", "--cost", c.marked, "--answers", "-", "--json")
		if !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("solved by %s cost and marked by %s cost: %s", c.solved, c.marked, got)
		}
	}
	_, said, status := run("r 1", strings.Fields("verify boards --cost tile --answers - --counts --algo bfs")...)
	if status != 2 || !strings.Contains(said, "does not find the cheapest") {
		t.Errorf("counts of BFS: status %d, %s", status, said)
	}
}
