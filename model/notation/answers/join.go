package answers

import (
	"slices"
	"strings"

	"slidewise/model"
)

// joiner makes whole runs of those that go on over several lines.
type joiner struct {
	*scanner
	joinsSteps    bool            // lines of one move each are one answer, and not the answers to easy puzzles
	usual         [boards + 1]int // for each kind, the commonest distance from one step to the next
	intoGoal      int             // the same for the last step of a path of boards, which may have a heading
	evenlySpaced  bool            // nothing sets one path of boards apart from the next
	starts, goals map[model.Board]bool
}

// join returns the runs in the order in which they begin.
func (s *scanner) join(joinsSteps bool) (runs []*run) {
	j := joiner{scanner: s, joinsSteps: joinsSteps, starts: map[model.Board]bool{}, goals: map[model.Board]bool{}}
	j.measure()
	var open [boards + 1]*run
	for i, r := range s.runs {
		last := open[r.kind]
		switch {
		case last != nil && r.kind == boards && j.continuesPath(last, i):
			if r.path[0] != last.path[len(last.path)-1] {
				last.path = append(last.path, r.path[0])
			}
		case last != nil && r.kind != boards && j.continuesMoves(last, r):
			last.perLine = r.list == 0 && r.length() == 1 && (last.perLine || last.length() == 1)
			if stray := strings.Fields(s.text[last.to:max(last.to, r.from)]); len(stray) == 1 && last.bare && r.bare &&
				distance(last, r) > j.usual[r.kind] && r.wordy > last.wordy && last.err == nil {
				last.err = errNotAMove(last.length()+1, stray[0])
			}
			last.extend(r)
		default:
			if r.kind >= directions {
				whole := *r
				r = &whole
				r.moves, r.tiles, r.beside = slices.Clip(r.moves), slices.Clip(r.tiles), slices.Clip(r.beside)
				if !r.inProse || last == nil || !last.perLine || distance(last, r) > j.usual[r.kind] {
					open[r.kind] = r
				}
			} else if r.kind == unsolvable || r.named && r.kind == empty {
				open[directions], open[tiles] = nil, nil
			}
			runs = append(runs, r)
			continue
		}
		last.last, last.to, last.wordy = r.last, r.to, r.wordy
	}
	// What lies between the lines of a run is part of its wrapping.
	until := 0
	runs = slices.DeleteFunc(runs, func(r *run) bool {
		inside := r.first < until && (r.kind <= empty || r.kind == tiles && r.length() == 1)
		if r.length() > 2 || r.perLine {
			until = max(until, r.last)
		}
		return inside
	})
	for _, r := range runs {
		if r.kind == directions {
			r.settle()
		} else if r.kind == tiles {
			r.settleTiles(s.sizes[0])
		}
	}
	return withPictures(runs)
}

// withPictures makes one run of some moves and the path of boards that shows them.
func withPictures(runs []*run) (kept []*run) {
	var last *run // of moves or of a path
	for _, r := range runs {
		switch {
		case r.kind < directions || r.length() == 1 && (r.kind == boards || r.kind == tiles && r.bare):
		case last != nil && last.takesPictures(r):
			last = nil
			continue
		case last != nil && r.takesPictures(last):
			*last, last = *r, nil
			continue
		default:
			last = r
		}
		kept = append(kept, r)
	}
	return kept
}

// takesPictures reports whether a path shows just the run's moves. If so, the run becomes that path.
func (r *run) takesPictures(shown *run) bool {
	if r.kind == boards || shown.kind != boards || r.err != nil ||
		len(shown.path) != max(len(r.repeated), len(r.tiles))+1 {
		return false
	}
	puzzle := model.Puzzle{Start: shown.path[0], Goal: shown.path[len(shown.path)-1]}
	if !r.solves(puzzle) {
		return false
	}
	r.path = shown.path
	r.kind, r.inProse, r.pictured = boards, false, true
	r.first, r.from = min(r.first, shown.first), min(r.from, shown.from)
	r.last, r.to = max(r.last, shown.last), max(r.to, shown.to)
	return true
}

func (j *joiner) measure() {
	for _, puzzle := range j.puzzles {
		j.starts[puzzle.Start], j.goals[puzzle.Goal] = true, true
	}
	var last [boards + 1]*run
	var distances [boards + 1][]int
	var intoGoal []int
	for _, r := range j.runs {
		if before := last[r.kind]; r.length() == 1 && before != nil {
			distances[r.kind] = append(distances[r.kind], distance(before, r))
			if r.kind == boards && j.goals[r.path[0]] {
				intoGoal = append(intoGoal, distance(before, r))
			}
		}
		if r.length() == 1 {
			last[r.kind] = r
		}
	}
	for kind, all := range distances {
		j.usual[kind] = commonest(all)
	}
	j.intoGoal = commonest(intoGoal)
	j.evenlySpaced = len(j.puzzles) > 1 && len(slices.Compact(distances[boards])) == 1
}

// distance is how far apart two runs are, in lines. A line with words, such as a heading, counts twice.
func distance(r, next *run) int { return next.first - r.last + next.wordy - r.wordy }

// commonest takes the least of the numbers that are equally common.
func commonest(numbers []int) (best int) {
	seen := map[int]int{}
	for _, n := range numbers {
		if seen[n]++; seen[n] > seen[best] || seen[n] == seen[best] && n < best {
			best = n
		}
	}
	return best
}

func (r *run) extend(next *run) {
	for _, b := range next.beside {
		b.move += len(r.moves)
		r.beside = append(r.beside, b)
	}
	r.moves, r.tiles = append(r.moves, next.moves...), append(r.tiles, next.tiles...)
	r.index, r.numbered, r.inProse = next.index, next.numbered, false
	if r.err == nil {
		r.err = next.err
	}
}

// continuesMoves reports whether a line goes on with the directions or the tiles of a run.
// With one puzzle there is no next answer for it to begin, so more is joined.
func (j *joiner) continuesMoves(r, next *run) bool {
	lines, alone := next.first-r.last, len(j.puzzles) == 1
	alike := !r.inProse && !next.inProse || next.inProse && r.label != "" && r.label == next.label
	follows := next.numbered && next.index == r.index+1
	switch {
	case next.list != 0 || r.list != 0:
		return lines > 0 && next.list == r.list
	case lines == 0 || !alike || next.named && !(next.length() == 1 && (follows || alone && r.perLine)):
		return false
	case r.numbered && next.numbered && next.index <= r.index:
		return false
	case r.kind == tiles && (next.bare || next.hasVerb != r.hasVerb) && !next.numbered && lines > 1:
		return false
	case next.length() == 1 && (r.perLine || r.length() == 1):
		return j.joinsSteps && (alone || distance(r, next) <= j.usual[r.kind] || follows)
	}
	return alone && !r.bracketed && !next.bracketed && next.label == "" && (r.label == "" || r.named) &&
		(r.kind == directions || r.length() > 1 && next.length() > 1 && slices.Max(next.tiles) < j.sizes[0].Cells())
}

// continuesPath reports whether the board of run i goes on with a path. A jump stays in the path, and spoils it,
// unless something shows that a new path begins there.
func (j *joiner) continuesPath(r *run, i int) bool {
	next, end := j.runs[i].path[0], r.path[len(r.path)-1]
	_, adjacent := moveBetween(end, next)
	gap, usual, several := distance(r, j.runs[i]), j.usual[boards], len(j.puzzles) > 1
	if j.goals[next] && !j.goals[r.path[0]] {
		usual = j.intoGoal
	}
	apart := gap != usual
	isWhole := j.goals[end] || j.goals[r.path[0]] && (j.goals[next] || j.starts[end])
	switch {
	case isWhole && (apart && several || j.evenlySpaced && len(r.path) > 1 && j.beginsPath(r, i)):
		return false
	case j.starts[next] && (gap > usual && (several || j.goals[end]) || several && next == end):
		return false
	case adjacent || next == end:
		return true
	}
	return !j.starts[next] && !j.goals[next] && (!apart || !several && !j.goals[end]) &&
		!(j.goals[end] && len(r.path) == 1)
}

// beginsPath reports whether a board that follows a whole path is more than one stray move.
func (j *joiner) beginsPath(r *run, i int) bool {
	next := j.runs[i].path[0]
	if j.goals[r.path[0]] {
		return j.goals[next]
	} else if _, adjacent := moveBetween(r.path[len(r.path)-1], next); !adjacent {
		return true
	}
	after := slices.IndexFunc(j.runs[i+1:], func(r *run) bool { return r.kind == boards })
	return after >= 0 && j.goals[j.runs[i+1+after].path[0]]
}
