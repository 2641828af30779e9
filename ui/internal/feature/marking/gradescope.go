package marking

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/words"
)

// These are the parts of Gradescope's results.json that are used:
// https://gradescope-autograders.readthedocs.io/en/latest/specs/
type (
	gradescopeResults struct {
		Output string           `json:"output"`
		Format string           `json:"output_format"`
		Tests  []gradescopeTest `json:"tests"`
	}
	gradescopeTest struct {
		Name     string  `json:"name"`
		Score    float64 `json:"score"`
		MaxScore float64 `json:"max_score"`
		Output   string  `json:"output"`
		Format   string  `json:"output_format"`
	}
)

var kindNames = []string{
	"Boards of 1 to 10 moves", "Boards of 11 to 20 moves", "Boards of more than 20 moves",
	"The solved board", "Unsolvable boards",
}

// kind returns an index in kindNames.
func (q Question) kind() int {
	switch {
	case q.Result.Status == solver.Unsolvable:
		return 4
	case q.Start == q.Goal:
		return 3
	case q.Result.Status != solver.Solved:
		return 2
	}
	return min((len(q.Result.Moves)-1)/10, 2)
}

// Gradescope returns results.json for one output. Every board is worth the same, and all together 100.
// Students read it and may submit again, so it gives away no right answer.
func (k Key) Gradescope(m Marks) ([]byte, error) {
	const plain = "text" // so that nothing that a program printed is taken for HTML
	results := gradescopeResults{Output: words.Sentence(MarksInBrief(m)), Format: plain}
	if m.Mistake != "" {
		results.Output += " " + mistakeSentence(m)
	}
	boards := make([]int, len(kindNames))
	for _, question := range k {
		boards[question.kind()]++
	}
	hundredths := func(boards int) float64 { return math.Round(1e4 * float64(boards) / float64(len(k))) }
	before := 0
	for kind, count := range boards {
		if count == 0 {
			continue
		}
		faults := slices.DeleteFunc(slices.Clone(m.Faults), func(f Fault) bool { return k[f.Number-1].kind() != kind })
		passed := count - len(faults)
		if m.Unmarked {
			passed = 0
		}
		lines := []string{fmt.Sprintf("%s of %s right.", words.Number(passed), words.Number(count))}
		if len(faults) > 0 && faults[0].pathIsRight() { // the range would tell what count to print
			lines = append(lines, failingBoard(faults[0]), words.Sentence(string(faults[0].Verdict)))
		} else if len(faults) > 0 {
			lines = append(lines, failingBoard(faults[0]), wrongAnswer(faults[0]))
		}
		worth := hundredths(before+count) - hundredths(before) // rounded so that the tests still add up to 100
		results.Tests = append(results.Tests, gradescopeTest{
			Name: kindNames[kind], Score: math.Round(worth*float64(passed)/float64(count)) / 100, MaxScore: worth / 100,
			Output: strings.Join(lines, "\n"), Format: plain,
		})
		before += count
	}
	return json.MarshalIndent(results, "", "  ")
}
