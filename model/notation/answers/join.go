package answers

import (
	"slices"
	"strings"

	"slidewise/model"
)

// joiner makes whole runs of pieces. A program spaces the steps of an answer evenly, so a wider gap ends one.
type joiner struct {
	*scanner
	usual               [boards + 1]tally // for each kind, the commonest distance from one step to the next
	intoGoal, afterGoal tally             // the same on either side of a goal, which may have a heading
	height              tally             // of a board, in lines
	starts, goals       map[model.Board]bool
	beforeSolved        map[model.Board]bool // the starts that a solved puzzle follows
}

func newJoiner(s *scanner) *joiner {
	j := &joiner{scanner: s, starts: map[model.Board]bool{}, goals: map[model.Board]bool{},
		beforeSolved: map[model.Board]bool{}}
	for i, puzzle := range s.puzzles {
		j.starts[puzzle.Start], j.goals[puzzle.Goal] = true, true
		if i > 0 && puzzle.Start == puzzle.Goal {
			j.beforeSolved[s.puzzles[i-1].Start] = true
		}
	}
	var last [boards + 1]*run
	for _, r := range s.pieces {
		before := last[r.kind]
		if r.length() != 1 || r.isCorrupt() {
			continue
		} else if last[r.kind] = r; before != nil {
			j.usual[r.kind].add(distance(before, r))
		}
		if r.kind != boards {
			continue
		} else if j.height.add(r.last - r.first + 1); before != nil && j.goals[r.path[0]] {
			j.intoGoal.add(distance(before, r))
		} else if before != nil && j.goals[before.path[0]] {
			j.afterGoal.add(distance(before, r))
		}
	}
	return j
}

// distance is how far apart two runs are, in lines. A line with words, such as a heading, counts twice.
func distance(r, next *run) int { return next.first - r.last + next.wordy - r.wordy }

func (j *joiner) isApart(r, next *run) bool { return distance(r, next) > j.usual[r.kind].commonest }

// tally finds the commonest of some numbers, and the least of those that are equally common.
type tally struct {
	commonest int
	seen      map[int]int
}

func (t *tally) add(n int) {
	if t.seen == nil {
		t.seen = map[int]int{}
	}
	if t.seen[n]++; t.seen[n] > t.seen[t.commonest] || t.seen[n] == t.seen[t.commonest] && n < t.commonest {
		t.commonest = n
	}
}

// join returns the runs in the order in which they begin. Lines of one move each are joined only with joinsSteps.
func (j *joiner) join(joinsSteps bool) (runs []*run) {
	var open [boards + 1]*run
	corruptUntil := 0 // the last line of a corrupt board in a path, whose numbers are no tiles
	for i, piece := range j.pieces {
		switch last := open[piece.kind]; {
		case piece.kind < directions:
			if runs = append(runs, piece); piece.kind == unsolvable || piece.named && piece.kind == empty {
				open[directions], open[tiles] = nil, nil
			}
		case piece.isCorrupt() && !j.looksLikeBoard(i), piece.kind == tiles && piece.first <= corruptUntil:
		case last != nil && piece.kind == boards && j.continuesPath(last, i):
			if last.extend(piece); piece.isCorrupt() {
				corruptUntil = piece.last
			}
		case last != nil && piece.kind != boards && j.continuesMoves(last, piece, joinsSteps):
			if last.bare && piece.bare && piece.wordy > last.wordy && j.isApart(last, piece) {
				if stray := strings.Fields(j.text(last.last+1, piece.first-1)); len(stray) == 1 {
					last.spoil(stray[0])
				}
			}
			last.extend(piece)
		default:
			runs = append(runs, piece.copy())
			if !piece.inProse || last == nil || !last.perLine || j.isApart(last, piece) {
				open[piece.kind] = runs[len(runs)-1]
			}
		}
	}
	until := 0 // what lies between the lines of a run is part of its wrapping
	return slices.DeleteFunc(runs, func(r *run) bool {
		inside := r.first < until && (r.kind <= empty || r.kind == tiles && r.length() == 1)
		if r.length() > 2 || r.perLine {
			until = max(until, r.last)
		}
		switch r.kind {
		case directions:
			r.settleDirections()
		case tiles:
			r.settleTiles(j.sizes[0])
		}
		return inside
	})
}

// continuesMoves reports whether a line goes on with the directions or the tiles of a run.
// With one puzzle there is no next answer for it to begin, so more is joined.
func (j *joiner) continuesMoves(r, next *run, joinsSteps bool) bool {
	lines, alone, isStep := next.first-r.last, len(j.puzzles) == 1, next.length() <= 1
	alike := !r.inProse && !next.inProse || next.inProse && r.label != "" && r.label == next.label
	follows := next.index > 0 && next.index == max(r.index, 1)+1
	isNextStep := isStep && (follows || alone && r.perLine)
	switch {
	case next.list != 0 || r.list != 0:
		return lines > 0 && next.list == r.list
	case lines == 0 || !alike || next.named && !isNextStep,
		next.index > 0 && next.index <= r.index,
		r.kind == tiles && (next.bare || next.hasVerb != r.hasVerb) && next.index == 0 && lines > 1:
		return false
	case isStep && (r.perLine || r.length() == 1):
		return joinsSteps && (alone || !j.isApart(r, next) || follows)
	}
	return alone && !r.bracketed && !next.bracketed && next.label == "" && (r.label == "" || r.named) &&
		(r.kind == directions || r.length() > 1 && !isStep && slices.Max(next.tiles) < j.sizes[0].Cells())
}

// looksLikeBoard reports whether a corrupt board is as high as the real ones, and shares no line with the next.
func (j *joiner) looksLikeBoard(i int) bool {
	piece, next := j.pieces[i], j.after(i, func(r *run) bool { return r.kind == boards && !r.isCorrupt() })
	return piece.last-piece.first+1 == j.height.commonest && (next.first > piece.last || j.height.commonest == 1)
}

// after returns the next piece of some sort, if it is near. Otherwise it returns one just past the end of the text.
func (j *joiner) after(i int, holds func(*run) bool) *run {
	near := j.pieces[i+1 : min(len(j.pieces), i+100)]
	if at := slices.IndexFunc(near, holds); at >= 0 {
		return near[at]
	}
	return &run{first: len(j.texts) + 1, path: []model.Board{corrupt}}
}

// continuesPath reports whether the board of piece i goes on with a path. A jump stays in the path, and spoils it,
// unless something shows that a new path begins there.
func (j *joiner) continuesPath(r *run, i int) bool {
	first, end, next := r.path[0], r.path[len(r.path)-1], j.pieces[i].path[0]
	_, adjacent := end.MoveTo(next)
	gap, usual, several := distance(r, j.pieces[i]), j.usual[boards].commonest, len(j.puzzles) > 1
	// Some programs put nothing between one path and the next.
	runTogether := several && (j.afterGoal.commonest == usual || j.afterGoal.commonest == 0)
	// A goal may have a heading, but one that is spaced like no other goal belongs to the solved puzzle.
	isOddOne := j.beforeSolved[first] && j.intoGoal.seen[gap] == 1 && len(j.puzzles) > 4
	if j.goals[next] && !j.goals[first] && !isOddOne {
		usual = j.intoGoal.commonest
	}
	isWhole := j.goals[end] || j.goals[first] && (j.goals[next] || j.starts[end])
	switch {
	case isWhole && (gap != usual && several || runTogether && len(r.path) > 1 && j.beginsPath(r, i)),
		j.starts[next] && (gap > usual && (several || j.goals[end]) || several && next == end),
		runTogether && j.goals[next] && j.beforeSolved[first] && j.answersSolved(r, i):
		return false
	case adjacent || next == end:
		return true
	case end == corrupt || next == corrupt:
		return gap <= usual && (!j.starts[next] || len(r.path) == 1 && !runTogether)
	}
	return !j.starts[next] && !j.goals[next] && (gap == usual || !several && !j.goals[end]) &&
		(!j.goals[end] || len(r.path) != 1)
}

// beginsPath reports whether a board that follows a whole path is more than one stray.
func (j *joiner) beginsPath(r *run, i int) bool {
	next, then := j.pieces[i].path[0], j.after(i, func(r *run) bool { return r.kind == boards }).path[0]
	if j.goals[r.path[0]] {
		return j.goals[next]
	} else if _, adjacent := r.path[len(r.path)-1].MoveTo(next); adjacent {
		return j.goals[then] && j.starts[next]
	}
	_, goesOn := next.MoveTo(then)
	return goesOn || j.starts[next] || j.goals[next]
}

// answersSolved reports whether a goal must be the answer to the solved puzzle that comes next, since that has no
// other. It cannot end the path before it as well.
func (j *joiner) answersSolved(r *run, i int) bool {
	goal, then := j.pieces[i], j.after(i, func(r *run) bool { return r.kind > empty || r.named })
	return then.kind != empty && !slices.Equal(then.path, goal.path) &&
		then.first-goal.last <= goal.first-r.last
}
