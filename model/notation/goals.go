package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slidewise/model"
)

var (
	errUnclearGoal = errors.New(
		`these words may or may not make the next board the goal: put "Goal:" or "Start:" before it`)
	errUnclearArrow = errors.New(`this arrow may point to a goal or to a board's children: write "Goal:" for a goal`)
	errSeveralGoals = errors.New("several goals: put each after its start, and read them with --pairs")
	severalGoals    = regexp.MustCompile(`(?i)(goal|target|final)(s|\W?(states|boards))\b`)
	startsWithGoal  = regexp.MustCompile(`(?i)(^|[,;{(]|\.\s)[^\pL\d]*goal`)
)

// settleGoal parts the goals from the starts, now that all the boards and their labels are known.
func (r *reader) settleGoal(d *Document) error {
	count, below := len(d.Boards), r.pending
	switch goals, err := findGoals(d.labels, count, d.Goal != ""); {
	case r.options.Pairs && r.goal.line > 0:
		return &Error{r.goal.line, errors.New("in pairs, each start is followed by its goal as a board")}
	case r.options.Pairs && count%2 == 1:
		return &Error{r.rows[0].number, errors.New("this board has no goal to make a pair with")}
	case r.options.Pairs:
		return d.takePairs()
	case r.options.Trace && (len(goals) != 1 || goals[0].role != goalRole):
		return nil
	case len(goals) > 0:
		return d.takeGoal(goals, r.goal)
	case d.Goal != "":
		return nil
	case r.goal.unclear != nil:
		return r.goal.unclear
	case below.role == goalRole && startsWithGoal.MatchString(below.text) && !strings.Contains(below.text, "#"):
		return &Error{below.line, errors.New("no goal follows this label")}
	case count > 1 && strings.Contains(d.labels.of(count-1).text, "\uFFFD\uFFFD"): // it may be a goal's label
		return errUnclearGoal
	default:
		return err
	}
}

// findGoals returns the labels of the boards that are goals. Plain words count first, and others only if all fits them.
func findGoals(all labels, boards int, hasNamedGoal bool) (labels, error) {
	byRole := map[role]labels{}
	for _, l := range all {
		byRole[l.role] = append(byRole[l.role], l)
	}
	goals, maybe := byRole[goalRole], byRole[maybeGoal]
	switch {
	case boards == 1 && len(goals) == 1 && !strings.ContainsAny(goals[0].text, ":="): // a title such as "Goal"
		return nil, nil
	case len(goals) > 0 && boards > len(goals)+1 && severalGoals.MatchString(goals[0].text):
		return nil, &Error{goals[0].line, errSeveralGoals}
	case len(goals) > 0 && isArrow(goals[0].text) && all.of(goals[0].board+1).besideBoard && boards > 2*len(goals):
		return nil, &Error{goals[0].line, errUnclearArrow}
	case len(goals) > 0 || len(maybe) == 0 || hasNamedGoal || boards == 1:
		return goals, nil
	}
	switch last := maybe[len(maybe)-1]; {
	case boards == 2 && last.board == 1:
		return labels{last}, nil
	case len(maybe) < boards && len(maybe)+len(byRole[startRole]) == boards,
		!slices.ContainsFunc(maybe, func(l label) bool { return !l.besideBoard }):
		return maybe, nil
	case boards == 2 && strings.Contains(last.text, "these"): // Bring these boards to the goal
	case mentionsGoal(last.text),
		len(maybe) == 1 && (last.inline || last.board == boards-1 || len(wordsOf(last.text)) > 1):
		return nil, &Error{last.line, errUnclearGoal}
	}
	return nil, nil
}

// takeGoal makes one goal of the text's goals, or if they differ and each stands beside its start, makes pairs.
func (d *Document) takeGoal(goals labels, named namedGoal) error {
	inForce := slices.DeleteFunc(slices.Clone(goals), func(l label) bool { return l.inComment })
	if len(inForce) == 0 { // a goal in a comment counts only if there is none outside
		inForce = goals
	}
	first, goal := inForce[0], d.Boards[inForce[0].board]
	if named.line > 0 && !named.is(goal) {
		return &Error{max(first.line, named.line), errSecondGoal(min(first.line, named.line))}
	}
	if other := slices.IndexFunc(inForce, func(l label) bool { return d.Boards[l.board] != goal }); other >= 0 {
		for i, l := range goals {
			if l.board/2 != i || 2*len(goals) != len(d.Boards) || !d.labels.of(2*i+1).besideBoard {
				return &Error{inForce[other].line, fmt.Errorf(
					"%w; if each start has its own goal, read the text with --pairs", errSecondGoal(first.line))}
			}
		}
		return d.takePairs()
	}
	d.Goal, d.goalLine = cmp.Or(named.name, goal.String()), first.line
	if !startsWithGoal.MatchString(first.text) {
		d.goalHint = cmp.Or(tidy(first.text), "←")
	}
	d.remove(goals)
	return nil
}

// takePairs reads an even number of boards as start, goal, start, goal. A pair's own labels may turn it round.
func (d *Document) takePairs() error {
	var goals labels
	for i := 0; i < len(d.Boards); i += 2 {
		start, goal := d.labels.of(i), d.labels.of(i+1)
		if start.role == goalRole && goal.role < goalRole || start.role == maybeGoal && goal.role == startRole {
			start, goal = goal, start
		} else if goal.role == startRole {
			return &Error{goal.line, fmt.Errorf("%s stands where a pair has its goal", quote(tidy(goal.text)))}
		}
		if err := (model.Puzzle{Start: d.Boards[start.board], Goal: d.Boards[goal.board]}).Check(); err != nil {
			return fmt.Errorf("pair %d: %w", i/2+1, err)
		}
		goals, d.Goals = append(goals, goal), append(d.Goals, d.Boards[goal.board])
	}
	d.remove(goals)
	return nil
}

func errSecondGoal(first int) error {
	return fmt.Errorf("a second goal: line %d has one already", first)
}
