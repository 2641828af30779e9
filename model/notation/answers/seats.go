package answers

import (
	"cmp"
	"context"
	"math"
	"slices"

	"slidewise/model"
)

// Runs are given to puzzles in order, so that the sum of these scores is highest. Only their order of size matters:
// a long replay outweighs everything, and a wrong answer outweighs one that is right by saying little.
const (
	replays       = 400 // a run that reaches the goal, unless it could by chance
	likeNamed     = 50  // "Path: uldr"
	likePlain     = 40  // "uldr", "Case 3: uldr", or a path of boards
	likeNumbers   = 30  // "4 5 8"
	likeRefusal   = 20  // "No solution"
	likeLabelled  = 15  // "Order: udlr"
	fitsByChance  = 13  // a stray word or number that reaches the goal, or an empty line for a solved board
	fitsParity    = 15  // a refusal for a board that has no solution
	likeLittle    = 1   // "Cleaning up", "7"
	chatterStands = -16 // a line of chatter in place of an answer
	passedOver    = -18 // a puzzle with no answer, before one that has
)

// reach is how far ahead of or behind the likeliest puzzle a run is tried.
const reach = 128

// seats says which run answers each puzzle.
type seats struct {
	runs   []*run
	of     []int // by puzzle, an index in runs or -1
	solved int
}

func (s seats) runOf(puzzle int) *run {
	if s.of[puzzle] < 0 {
		return nil
	}
	return s.runs[s.of[puzzle]]
}

// seat gives each puzzle its run.
func (s *scanner) seat(ctx context.Context) seats {
	runs := s.join(true)
	var steps [boards + 1]int // lines of one move that were joined
	for _, r := range runs {
		if r.perLine {
			steps[directions] += len(r.moves)
			steps[tiles] += len(r.tiles)
		}
	}
	best := s.seatRuns(ctx, runs)
	// If those lines are few, they may each answer a puzzle of one move.
	if joined := cmp.Or(steps[directions], steps[tiles]); joined > 0 && joined <= len(s.puzzles) {
		other := s.seatRuns(ctx, s.join(false))
		if other.solved > best.solved || other.solved == best.solved && s.lines == len(s.puzzles) {
			best = other
		}
	}
	if len(best.of) > 0 && slices.Max(best.of) < 0 { // there is no answer, so the last words may say why
		for i, r := range best.runs {
			if r.kind != empty || r.named {
				best.of[0] = i
			}
		}
	}
	return best
}

func countRuns(runs []*run, holds func(*run) bool) (n int) {
	for _, r := range runs {
		if holds(r) {
			n++
		}
	}
	return n
}

func (s *scanner) seatRuns(ctx context.Context, runs []*run) seats {
	// Where the text says which lines are its answers, nothing else on it can make up for a wrong one.
	named := countRuns(runs, func(r *run) bool { return r.named && r.kind >= directions && r.length() > 1 })
	written := countRuns(runs, func(r *run) bool {
		return r.kind == directions && likeness(r) >= likePlain && !r.perLine && r.length() > 1
	})
	showsPaths := s.showsPaths(runs)
	for _, r := range runs {
		r.likeness = likeness(r)
		r.outranked = 2*named >= len(s.puzzles) && !r.named && r.kind >= directions ||
			2*written >= len(s.puzzles) && r.kind > directions && !r.pictured || r.kind == boards && len(r.path) == 1
		if r.outranked {
			r.likeness = min(r.likeness, likeLittle)
		}
		if r.kind == boards && !showsPaths {
			r.kind = chatter
		}
	}
	best := s.align(ctx, runs, replays)
	// Answers that have changed places are wrong, and so a shift must explain more than two of them.
	if slices.Contains(best.of, -1) && len(runs) >= len(s.puzzles) && best.spare(s.puzzles) > 0 {
		if inOrder := s.align(ctx, runs, fitsByChance); inOrder.solved+2 >= best.solved {
			return inOrder
		}
	}
	return best
}

// showsPaths reports whether a text answers with boards, and does not only print the questions again.
func (s *scanner) showsPaths(runs []*run) bool {
	longest := 0
	for _, r := range runs {
		if longest = max(longest, len(r.path)); longest > 2 || r.pictured {
			return true
		}
	}
	if slices.ContainsFunc(runs, func(r *run) bool { return r.kind == directions }) {
		return false
	}
	return longest == 2 || len(s.puzzles) == 1 && (len(runs) == 1 || s.puzzles[0].Start == s.puzzles[0].Goal)
}

func likeness(r *run) int {
	switch {
	case r.kind <= empty || r.kind == boards && len(r.path) == 1:
		return 0
	case r.kind == unsolvable:
		return likeRefusal
	case r.pictured && r.named:
		return likeNamed
	case r.pictured:
		return likePlain
	case r.kind == boards && len(r.path) > 2 && !followBoards(r.path, model.Puzzle{Start: r.path[0]}).Jumps:
		return likePlain
	case r.kind == boards && len(r.path) > 2:
		return likeLabelled
	case r.kind == boards || r.inProse && (r.length() <= 2 || r.kind == tiles):
		return likeLittle
	case r.named:
		return likeNamed
	case r.label != "" && !r.numbered:
		return likeLabelled
	case r.kind == tiles:
		return likeNumbers
	}
	return likePlain
}

// choice is one link in a way to seat the runs so far.
type choice struct {
	run, puzzle int32
	before      *choice
}

// align is the usual alignment of two sequences. After each run, scores[n] is the best for the first n puzzles.
func (s *scanner) align(ctx context.Context, runs []*run, replayScore int) seats {
	n := len(s.puzzles)
	scores, choices, solvable := make([]int, n+1), make([]*choice, n+1), make([]bool, n)
	for i, puzzle := range s.puzzles {
		scores[i+1], solvable[i] = math.MinInt/2, puzzle.Solvable()
	}
	best := 0
	for at := 0; at < len(runs) && (at%256 > 0 || ctx.Err() == nil); at++ {
		low, high := max(0, best-reach), min(n, best+reach)
		for i := low; i < high; i++ {
			cost := passedOver
			if s.puzzles[i].Start == s.puzzles[i].Goal { // many programs print nothing for it
				cost = -1
			}
			if scores[i]+cost > scores[i+1] {
				scores[i+1], choices[i+1] = scores[i]+cost, choices[i]
			}
		}
		for i := high - 1; i >= low; i-- {
			if scores[i]+runs[at].likeness+replayScore < scores[i+1] {
				continue
			}
			if score := scores[i] + s.score(runs[at], i, solvable[i], replayScore); score > scores[i+1] {
				scores[i+1], choices[i+1] = score, &choice{int32(at), int32(i), choices[i]}
			}
		}
		best = low + slices.Index(scores[low:high+1], slices.Max(scores[low:high+1]))
	}
	result := seats{runs: runs, of: slices.Repeat([]int{-1}, n)}
	for c := choices[best]; c != nil; c = c.before {
		result.of[c.puzzle] = int(c.run)
		if runs[c.run].solves(s.puzzles[c.puzzle]) {
			result.solved++
		}
	}
	return result
}

func (s *scanner) score(r *run, i int, solvable bool, replayScore int) int {
	switch puzzle := s.puzzles[i]; {
	case r.kind == empty && puzzle.Start == puzzle.Goal && r.named:
		return likeLabelled + 1
	case r.kind == empty && puzzle.Start == puzzle.Goal:
		return fitsByChance
	case r.kind == unsolvable && !solvable:
		return r.likeness + fitsParity
	case solvable && r.solves(puzzle):
		if r.outranked || r.likeness <= likeLittle && r.length() < 3 {
			return r.likeness + fitsByChance
		}
		return r.likeness + replayScore
	case r.likeness > likeLittle && replayScore == replays && (!solvable || puzzle.Start == puzzle.Goal) &&
		slices.ContainsFunc(s.puzzles[max(0, i-1):min(len(s.puzzles), i+2)], r.solves):
		return likeLittle // it is a neighbour's answer, said again
	case r.likeness > 0:
		return r.likeness
	case s.lines == len(s.puzzles): // a line for each, as a judge has it
		return likeLittle
	}
	return chatterStands
}

// spare counts the runs that answer no puzzle, though they are written just like the answer before or after them.
func (s seats) spare(puzzles []model.Puzzle) (count int) {
	var seated []int
	for puzzle, at := range s.of {
		if at >= 0 && s.runs[at].kind >= directions {
			seated = append(seated, puzzle)
		}
	}
	next := 0
	for at, r := range s.runs {
		if next < len(seated) && s.of[seated[next]] == at {
			next++
			continue
		} else if r.likeness < likeNumbers || r.kind == boards {
			continue
		}
		alike, repeats := false, false
		for _, puzzle := range seated[max(0, next-1):min(len(seated), next+1)] {
			other := s.runOf(puzzle)
			alike = alike || r.kind == other.kind && r.label == other.label && r.likeness == other.likeness &&
				r.perLine == other.perLine
			repeats = repeats || r.length() == other.length() && r.solves(puzzles[puzzle])
		}
		if alike && !repeats {
			count++
		}
	}
	return count
}
