package practice

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/practice/progress"
)

func roundOf(t *testing.T, text string) *Round {
	t.Helper()
	code, err := ParseCode(text)
	if err != nil {
		t.Fatal(err)
	}
	round, err := Make(t.Context(), code)
	if err != nil {
		t.Fatal(text, err)
	}
	return round
}

// eachRound tries a few rounds of every level of the topics that have these letters.
func eachRound(t *testing.T, letters string, seeds int, try func(*Round)) {
	for _, letter := range letters {
		for i := range seeds * len(Levels) {
			try(roundOf(t, Code{Topic: string(letter), Level: 1 + i%len(Levels), Seed: i / len(Levels)}.String()))
		}
	}
}

const allLetters = "SBDUMNHGACRXWQ"

func TestEveryQuestionIsARealChoiceInWordsWithOneRightAnswer(t *testing.T) {
	notWords := regexp.MustCompile(`%!|==|\.dx|manhattan|is \.|be \.`)
	eachRound(t, allLetters, 4, func(r *Round) {
		if len(r.questions) < 2 {
			t.Errorf("%s has %d questions", r.Code, len(r.questions))
		}
		for !r.Over() {
			q := r.Question()
			said, others := q.Text+q.Help()+q.why, q.Choices
			if others == nil && q.Picture.Tree != nil {
				others = []string{"abc"}
			} else if others == nil {
				others = []string{"99"}
			}
			if len(q.Choices) == 1 || r.Code.Level > 1 && q.Rule != "" {
				t.Errorf("%s offers %v, with the rule %q", r.Code, q.Choices, q.Rule)
			}
			for _, answer := range others {
				if answer != q.right {
					r.Answer(answer)
					if said += r.Verdict().Text; !r.Verdict().Wrong || r.Verdict().Text == "" {
						t.Fatalf("%s, %s: %s gets %+v", r.Code, r.Place(), answer, r.Verdict())
					}
				}
			}
			if r.Answer(q.right); !r.Verdict().Right || notWords.MatchString(said) {
				t.Fatalf("%s, %s: %+v after %s", r.Code, r.Place(), r.Verdict(), said)
			}
			r.MoveTo(r.Position() + 1)
		}
		if !strings.HasPrefix(r.Score(), "0 of") || r.passed() {
			t.Errorf("%s: second tries score %s", r.Code, r.Score())
		}
	})
}

func TestEveryPictureCanBeReadInASmallWindow(t *testing.T) {
	view := point(1216, 380)
	eachRound(t, allLetters, 4, func(r *Round) {
		for ; !r.Over(); r.MoveTo(r.Position() + 1) {
			for _, text := range r.Picture().Figure(view).Texts {
				if at := text.At; text.Bold && text.Size < 14 || at.X < 0 || at.Y < 0 || at.X > view.X ||
					at.Y > view.Y {
					t.Fatalf("%s, %s: %+v", r.Code, r.Place(), text)
				}
			}
		}
	})
}

func TestASearchOfFifteenTilesCanBeReadToo(t *testing.T) {
	var puzzle model.Puzzle
	err := puzzle.Start.UnmarshalText([]byte("5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12"))
	puzzle.Goal = model.BlankLast.Board(puzzle.Start.Size())
	r, made := ofBoard(t.Context(), puzzle, solver.Options{Algorithm: solver.AStar}, Code{Level: 1})
	if err := cmp.Or(err, made); err != nil {
		t.Fatal(err)
	}
	for i, q := range r.questions {
		for _, text := range q.Picture.Figure(point(1216, 420)).Texts {
			if strings.HasPrefix(text.Text, "f =") && text.Size < 13 {
				t.Fatalf("question %d: %+v", i+1, text)
			}
		}
	}
}

// The answer is worked out here from nothing but the picture.
func TestThePictureIsEnoughToPickTheNode(t *testing.T) {
	eachRound(t, "BDGA", 8, func(r *Round) {
		h, err := solver.NewEstimator(t.Context(), r.Record.Puzzle.Goal, cmp.Or(r.Record.Result.Heuristic, solver.Zero))
		if err != nil {
			t.Fatal(err)
		}
		for _, q := range slices.DeleteFunc(r.questions, func(q Question) bool { return !q.Picks }) {
			tree := q.Picture.Tree
			rank := func(c Card) []int {
				g, h := c.Layer, int(h.Estimate(c.Board).H)
				if len(c.Notes) > 0 {
					_, _ = fmt.Sscanf(strings.TrimPrefix(c.Notes[0], "g = "), "%d", &g) // or else the layer is g
				}
				parent := tree[slices.IndexFunc(tree, func(p Card) bool { return p.Name == c.Parent })].Order
				age := 256*int(c.Name[0])*(len(c.Name)-1) + int(c.Name[len(c.Name)-1])
				return map[string][]int{"B": {parent}, "D": {-parent}, "G": {h, -age},
					"A": {g + h, h, -age}}[r.Code.Topic]
			}
			waiting := slices.DeleteFunc(slices.Clone(tree), func(c Card) bool { return c.Order > 0 })
			best := slices.MinFunc(waiting, func(a, b Card) int { return slices.Compare(rank(a), rank(b)) })
			if best.Name != q.right {
				t.Errorf("%s: the picture says %s, and the key %s", r.Code, best.Name, q.right)
			}
		}
	})
}

func TestATieThatIsSpokenOfIsInView(t *testing.T) {
	eachRound(t, "GA", 4, func(r *Round) {
		for _, q := range r.questions {
			tree := q.worked.Tree
			if !strings.Contains(q.why, "wins the tie") {
				continue
			}
			priority := func(c Card) string { return strings.Join(c.Notes[max(0, len(c.Notes)-1):], "") }
			best := tree[slices.IndexFunc(tree, func(c Card) bool { return c.Marked })]
			if !slices.ContainsFunc(tree, func(c Card) bool { return !c.Marked && priority(c) == priority(best) }) {
				t.Errorf("%s: %s", r.Code, q.why)
			}
		}
	})
}

func TestBFSTakesOnlyFirstInFirstOut(t *testing.T) {
	r := roundOf(t, "B1-8462")
	older, younger := r.Picture().Tree[1].Name, r.Picture().Tree[2].Name
	want := fmt.Sprintf("%s and %s are siblings, but %[2]s was made first, so it goes first.", younger, older)
	if r.Answer(younger); !r.Verdict().Wrong || r.Verdict().Text != want {
		t.Errorf("got %+v", r.Verdict())
	}
}

func TestKeepingIsRightNoMoreThanHalfTheTime(t *testing.T) {
	counts := map[bool]int{}
	eachRound(t, "BDMGA", 4, func(r *Round) {
		for _, q := range r.questions {
			if !q.Picks {
				counts[q.right == "Keep it"]++
			}
		}
	})
	if counts[true] > counts[false] || counts[true] < counts[false]/2 {
		t.Errorf("kept or not: %v", counts)
	}
}

func TestMixedCodesGiveTheBoardsAndHeuristicsThatTheyAlwaysGave(t *testing.T) {
	fixture, err := os.ReadFile("testdata/mixed_codes.txt")
	if err != nil || len(fixture) == 0 {
		t.Fatal("no fixture: ", err)
	}
	entry := regexp.MustCompile(`\{\d \{(.*?)\} (.*?)\}`)
	for line := range strings.Lines(string(fixture)) {
		r := roundOf(t, line[:7])
		for i, want := range entry.FindAllStringSubmatch(line, -1) {
			q := r.questions[i]
			boards := fmt.Sprint(q.Picture.Boards[0].Board, " ", q.Picture.Goal)
			if i < 4 && boards != want[1] || !strings.Contains(q.Text, inWords[solver.Heuristic(want[2])]) {
				t.Errorf("%s asks %q of %s, and not %s", r.Code, q.Text, boards, want[0])
			}
		}
	}
}

func TestCodesOfTheOtherTopicsGiveTheBoardsThatTheyAlwaysGave(t *testing.T) {
	var got strings.Builder
	eachRound(t, "SNHCRXW", 1, func(r *Round) {
		got.WriteString(r.Code.String())
		for _, q := range r.questions {
			for _, card := range slices.Concat(q.Picture.Boards, q.Picture.Tree[:min(1, len(q.Picture.Tree))]) {
				fmt.Fprint(&got, "\t", card.Board)
			}
			fmt.Fprint(&got, "\t", q.right)
		}
		got.WriteString("\n")
	})
	if want, _ := os.ReadFile("testdata/topic_codes.txt"); got.String() != string(want) {
		t.Errorf("got\n%s", &got)
	}
}

func TestAChangeOfGoalIsAnnounced(t *testing.T) {
	eachRound(t, "SQ", 1, func(r *Round) {
		for i, q := range r.questions[1:] {
			before := r.questions[i].Picture.Goal
			changed := before != (model.Board{}) && before != q.Picture.Goal
			if changed != strings.Contains(q.Help(), "has changed") {
				t.Errorf("%s, question %d: %q", r.Code, i+2, q.Help())
			}
		}
	})
}

func TestWhatIsSaidOfEachHeuristicHoldsOnEveryBoard(t *testing.T) {
	var all [][]model.Board
	for _, layer := range model.NewWalk(usualGoal).Layers() {
		all = append(all, layer)
	}
	boards, near := slices.Concat(all...), nearGoal()
	h := func(heuristic solver.Heuristic) func(model.Board) float64 {
		estimator, err := solver.NewEstimator(t.Context(), usualGoal, heuristic)
		if err != nil {
			t.Fatal(err)
		}
		known := make([]float64, 362880) // by rank, h + 1, since a formula is slow to work out again
		return func(b model.Board) float64 {
			rank, _ := b.Rank()
			if known[rank] == 0 {
				h, _ := estimator.H(b)
				known[rank] = h + 1
			}
			return known[rank] - 1
		}
	}
	exceeds := func(boards []model.Board, first, second solver.Heuristic) bool {
		x, y := h(first), h(second)
		return slices.ContainsFunc(boards, func(b model.Board) bool { return x(b) > y(b) })
	}
	for _, heuristic := range slices.Concat(judged[:]...) {
		if _, _, over := overestimate(near, h(heuristic)); over {
			continue
		}
		_, _, dropsNear := steepDrop(near, h(heuristic))
		if _, _, drops := steepDrop(all, h(heuristic)); drops != dropsNear ||
			exceeds(boards, heuristic, solver.Manhattan) {
			t.Errorf("%s is misjudged", heuristic)
		}
	}
	for _, pair := range slices.Concat(ranked[:]...) {
		crosses := exceeds(slices.Concat(near...), pair.second, pair.first)
		if !exceeds(slices.Concat(near...), pair.first, pair.second) || crosses != (pair.why == "") ||
			!crosses && exceeds(boards, pair.second, pair.first) {
			t.Errorf("%v is misjudged", pair)
		}
	}
}

func TestWhatIsNoAnswerCostsNoTry(t *testing.T) {
	for code, slips := range map[string][]string{"H1-0000": {"", "four", "-1"},
		"X1-0000": {"", "B D", "B D Z", "B D H I"}} {
		r := roundOf(t, code)
		for _, slip := range slips {
			r.Answer(slip)
		}
		r.Answer(" " + strings.ToLower(strings.ReplaceAll(r.Question().right, ", ", " then ")) + " ")
		if right, missed := r.marks(); right != 1 || missed != 0 {
			t.Errorf("%s: %s", code, r.Score())
		}
	}
}

func TestNextBringsBackWhatWasMissedAfterOneOtherRound(t *testing.T) {
	p := progress.Progress{"S": {Passed: 3}, "B": {Passed: 1, Missed: 1}}
	if soon, later := nextTopic(p, "B"), nextTopic(p, "D"); soon.Letter != "D" || later.Letter != "B" ||
		levelDue(p["B"]) != 1 {
		t.Errorf("got %s, and then %s", soon.Name, later.Name)
	}
}

func TestAnAnswerThatIsShownIsNamed(t *testing.T) {
	eachRound(t, "SCRWM", 1, func(r *Round) {
		for ; !r.Over(); r.MoveTo(r.Position() + 1) {
			r.MoveTo(r.Position() + 1)
			if said, right := r.Verdict().Text, r.Question().right; !strings.Contains(said, right) {
				t.Errorf("%s: %q does not say %s", r.Code, said, right)
			}
		}
	})
}

func TestATermIsExplainedWhereItIsFirstAskedAbout(t *testing.T) {
	for code, told := range map[string]string{
		"H3-0001": "Add 2 for each tile", "Q3-4128": "Add 2 for each tile", "G3-0002": "one node for each board",
	} {
		if !slices.ContainsFunc(roundOf(t, code).questions, func(q Question) bool {
			return strings.Contains(q.Help(), told)
		}) {
			t.Errorf("%s never says %q", code, told)
		}
	}
}

func TestLosingATieIsToldAsOne(t *testing.T) {
	r := roundOf(t, "X2-0002") // B and C both have h = 11
	if r.Answer("B C E"); !strings.HasSuffix(r.Verdict().Text, "A tie goes to the newest node.") {
		t.Error(r.Verdict().Text)
	}
}

func TestAnyStoredLevelLeadsToOneThatExists(t *testing.T) {
	if level := levelDue(progress.Topic{Passed: math.MaxInt, Missed: 9}); level != len(Levels) {
		t.Error(level)
	}
}

func TestAnExerciseKeepsItsTreesInOneDirection(t *testing.T) {
	eachRound(t, "BDUGA", 6, func(r *Round) {
		directions := map[bool]bool{}
		for ; !r.Over(); r.MoveTo(r.Position() + 1) {
			if p := r.Picture(); p.Tree != nil {
				nodes := p.Figure(point(1216, 380)).Nodes
				child := slices.IndexFunc(p.Tree, func(c Card) bool { return c.Layer == 1 })
				other := child + 1 + slices.IndexFunc(p.Tree[child+1:], func(c Card) bool { return c.Layer == 1 })
				if other != child {
					directions[nodes[child].Min.Y == nodes[other].Min.Y] = true
				}
			}
		}
		if len(directions) > 1 {
			t.Errorf("%s turns its tree", r.Code)
		}
	})
}

func TestEasyBlindSearchesCannotBePassedByRote(t *testing.T) {
	for _, letter := range []string{"B", "D"} {
		sequences := map[string]bool{}
		for seed := range 30 {
			answers := ""
			for _, q := range roundOf(t, Code{Topic: letter, Level: 1, Seed: seed}.String()).questions {
				answers += q.right
			}
			sequences[answers] = true
		}
		if len(sequences) < 20 {
			t.Errorf("%s has %d sequences of answers", letter, len(sequences))
		}
	}
}

func TestItTakesThreeInFourToPass(t *testing.T) {
	for _, c := range []struct{ questions, mayMiss int }{{3, 0}, {4, 1}, {7, 1}, {8, 2}} {
		for _, missed := range []int{c.mayMiss, c.mayMiss + 1} {
			r := newRound("", 1, slices.Repeat([]Question{{right: "1"}}, c.questions))
			for r.MoveTo(2 * missed); !r.Over(); r.MoveTo(r.Position() + 1) {
				r.Answer("1")
			}
			if r.passed() != (missed == c.mayMiss) {
				t.Errorf("%s: passed is %t", r.Score(), r.passed())
			}
		}
	}
}
