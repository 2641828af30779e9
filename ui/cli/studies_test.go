package cli_test

import (
	"regexp"
	"strings"
	"testing"
)

// times matches what differs from run to run: a time in a table, in a row of CSV, or in JSON.
var times = regexp.MustCompile(`(?m)<?[\d.]+ m?s$|[\d.]+,,1,$|"seconds":[\d.e-]+`)

func TestComparePrintsInEachFormat(t *testing.T) {
	for flag, want := range map[string]string{
		"--csv=false": "Method          Moves  Expanded  Generated  Peak frontier  Stored  b*    Time\n" +
			"A* (Manhattan)  5      5         11         7              12      1.28  TIME\n",
		"--csv": "algorithm,heuristic,status,length,optimal,expanded,generated,peak_frontier,stored,branching,seconds,reason,weight,rules\n" +
			"astar,manhattan,solved,5,true,5,11,7,12,1.275,TIME\n",
		"--json": `{"algorithm":"astar","heuristic":"manhattan","status":"solved","length":5,"optimal":true,` +
			`"expanded":5,"generated":11,"peak_frontier":7,"stored":12,"branching":1.275,TIME,"weight":1,"rules":""}` + "\n",
	} {
		args := []string{"compare", "--board", nilsson, "--goal=spiral", "--algo=astar", flag}
		if out, messages, status := run("", args...); status != 0 || messages != "" || times.ReplaceAllString(out, "TIME") != want {
			t.Errorf("%s: exit %d, %s%s", flag, status, out, messages)
		}
	}
}

func TestExperiment(t *testing.T) {
	expect(t, 0, "depth,algorithm,heuristic,boards,length,expanded,generated,branching,reason,weight,rules\n"+
		"2,astar,manhattan,3,2,2,5.33,1.854,,1,\n4,astar,manhattan,3,4,4,9,1.352,,1,\n", "",
		"experiment", "--depth=4", "--count=3", "--algo=astar", "--csv")
	expect(t, 0, `{"depth":2,"algorithm":"astar","heuristic":"manhattan","boards":100,"length":2,"expanded":2,"generated":5,"branching":1.781,"weight":1,"rules":""}`+"\n", "",
		"experiment", "--depth=2", "--algo=astar", "--json")
}

func TestEachMethodMayHaveItsOwnFlags(t *testing.T) {
	expect(t, 0, "depth,algorithm,heuristic,boards,length,expanded,generated,branching,reason,weight,rules\n"+
		"2,astar,manhattan,3,2,2,5.33,1.854,,1,\n2,astar,manhattan,3,2,2,5.33,1.854,,2,ties=oldest\n", "",
		"experiment", "--depth=2", "--count=3", "--method=astar", "--method=astar --weight 2 --ties oldest", "--csv")
	expectRefusal(t, `--method "bfs --weight 2": bfs takes no weight: choose the algorithm astar`, "experiment", "--method=bfs --weight 2")
}

func TestAudit(t *testing.T) {
	expect(t, 0, `{"heuristic":"manhattan","goal":"1 2 3/4 5 0","boards":360,"mean_h":6.833,"mean_distance":12.622,`+
		`"admissible":true,"overestimates":0,"consistent":true,"inconsistent_moves":0,"dominates":"misplaced euclidean","dominated_by":"linear-conflict pdb","equals":""}`+"\n", "",
		"audit", "--size=2x3", "--json")
	expect(t, 0, `Heuristic      Manhattan + blank
Goal           1 2 3/4 5 0
Boards         360
Mean h         8.33
Mean distance  12.62
Verdict        Not admissible: it overestimates on 60 boards.
               1 2 0/4 5 3 has h = 2, but takes 1 move.
               Not consistent: one move can lower h from 2 to 0.
               That move leads from 1 2 0/4 5 3 to 1 2 3/4 5 0.
               It is never below Manhattan, Misplaced tiles and Euclidean.
`, "", "audit", "--size=2x3", "--heuristic=manhattan-with-blank")
}

func TestStudiesRefuseWhatTheyCannotUse(t *testing.T) {
	expectRefusal(t, "bfs takes no heuristic: choose the algorithm astar, greedy, idastar, biastar, hill or rbfs", "compare", "--board=1 2 3 x", "--algo=bfs,dfs", "--heuristic=zero")
	expectRefusal(t, "--depth: 40 is not from 2 to 31", "experiment", "--depth=40")
	expectRefusal(t, "an audit visits every board, so it goes up to 9 cells, and 4×4 has 16", "audit", "--size=4x4")
	if out, messages, status := run("", "audit", "--heuristic=luck"); status != 2 || out != "" || !strings.Contains(messages, `unknown heuristic "luck"`) {
		t.Errorf("exit %d, %s%s", status, out, messages)
	}
}
