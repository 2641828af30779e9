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

// OnlyGoalError refuses a text that has a goal and nothing to start from. As a goal, that text is fine.
type OnlyGoalError struct{ Goal string }

func (OnlyGoalError) Error() string { return "no board found to start from: the text has only a goal" }

var (
	errUnclearGoal = errors.New(`these words may or may not make the next board the goal: put "Goal:" or "Start:" before it`)
	severalGoals   = regexp.MustCompile(`(?i)(goal|target|final)(s|\W?(states|boards))\b`)
)

// findGoals returns the labels of the boards that are goals. Plain words count first, and others only if all fits them.
func findGoals(labels []label, boards int, hasNamedGoal bool) ([]label, error) {
	byRole := map[role][]label{}
	for _, l := range labels {
		byRole[l.role] = append(byRole[l.role], l)
	}
	goals, maybe := byRole[goalRole], byRole[maybeGoal]
	switch {
	case boards == 1 && len(goals) == 1 && !strings.ContainsAny(goals[0].text, ":="): // a title such as "Goal"
		return nil, nil
	case len(goals) > 0 && boards > len(goals)+1 && severalGoals.MatchString(goals[0].text):
		return nil, &Error{goals[0].line, errors.New("several goals: put each after its start, and read them with --pairs")}
	case len(goals) > 0 || len(maybe) == 0 || hasNamedGoal || boards == 1:
		return goals, nil
	}
	last := maybe[len(maybe)-1]
	switch {
	case boards == 2 && last.board == 1:
		return []label{last}, nil
	case len(maybe) < boards && len(maybe)+len(byRole[startRole]) == boards,
		!slices.ContainsFunc(maybe, func(l label) bool { return !l.besideBoard }):
		return maybe, nil
	case boards == 2 && strings.Contains(last.text, "these"): // Bring these boards to the goal
		return nil, nil
	case mentionsGoal(last.text), len(maybe) == 1 && (last.inline || last.board == boards-1 || len(wordsOf(last.text)) > 1):
		return nil, &Error{last.line, errUnclearGoal}
	}
	return nil, nil
}

// takeGoal makes one goal of the text's goals, or if they differ and each stands beside its start, makes pairs.
func (d *Document) takeGoal(goals []label, named namedGoal) error {
	// A goal in a comment gives way to one outside.
	inForce := slices.DeleteFunc(slices.Clone(goals), func(l label) bool { return l.inComment })
	if len(inForce) == 0 {
		inForce = goals
	}
	first := inForce[0]
	goal := d.Boards[first.board]
	if named.line > 0 && model.Goal(named.name).Board(goal.Size()) != goal {
		return &Error{max(first.line, named.line), errSecondGoal(min(first.line, named.line))}
	}
	if other := slices.IndexFunc(inForce, func(l label) bool { return d.Boards[l.board] != goal }); other >= 0 {
		for i, l := range goals {
			if l.board/2 != i || 2*len(goals) != len(d.Boards) || !d.label(l.board|1).besideBoard {
				return &Error{inForce[other].line, fmt.Errorf("%w; if each start has its own goal, read the text with --pairs",
					errSecondGoal(first.line))}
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
	var goals []label
	for i := 0; i < len(d.Boards); i += 2 {
		start, goal := d.label(i), d.label(i+1)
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
