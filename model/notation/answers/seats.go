package answers

import (
	"cmp"
	"context"
	"math"
	"slices"

	"slidewise/model"
)

// Runs are given to puzzles in order, so that the sum of these scores is highest. Only their order of size matters.
// One replay is worth less than a plain answer, so no answer is dropped to let another fit. A wrong answer outweighs
// one that is right by saying little.
const (
	likeNamed     = 50  // "Path: uldr"
	likePlain     = 40  // "uldr", "Case 3: uldr", or a path of boards
	replays       = 38  // added for reaching the goal; one or two moves may by chance, and get a share
	likeNumbers   = 30  // "4 5 8"
	likeRefusal   = 20  // "No solution"
	likeLabelled  = 15  // "Order: udlr"
	fitsParity    = 15  // added for a refusal of a board that has no solution
	fitsByChance  = 13  // a stray word or number that reaches the goal, or an empty line for a solved board
	likeNoMoves   = 12  // "Path: []" for a board that is not solved
	startsRight   = 7   // added for boards that begin with the start, and miss the goal
	likeLittle    = 1   // "Cleaning up", "7"
	emptyStands   = -4  // an empty line in place of an answer
	chatterStands = -16 // a line of chatter in place of an answer
	passedOver    = -18 // a puzzle with no answer, before one that has
)

// reach is how far ahead of or behind the likeliest puzzle a run is tried.
const reach = 128

// seats says which run answers each puzzle.
type seats struct {
	runs          []*run
	of            []int // by puzzle, an index in runs or -1
	solved, score int
}

func (s seats) runOf(puzzle int) *run {
	if s.of[puzzle] < 0 {
		return nil
	}
	return s.runs[s.of[puzzle]]
}

// seat gives each puzzle its run. It tries each form that the answers may have, and keeps the one that solves most.
func (s *scanner) seat(ctx context.Context) (best seats) {
	j := newJoiner(s)
	for _, joinsSteps := range []bool{true, false} {
		runs := j.join(joinsSteps)
		if !s.showsPaths(runs) {
			runs = slices.DeleteFunc(runs, func(r *run) bool { return r.kind == boards })
		}
		for _, form := range s.formsOf(runs) {
			tried := s.align(ctx, runs, form)
			likelier := tried.score > best.score || !joinsSteps && len(s.texts) == len(s.puzzles)
			if best.of == nil || tried.solved > best.solved || tried.solved == best.solved && likelier {
				best = tried
			}
		}
		moves, slid := 0, 0
		for _, r := range runs {
			if r.perLine {
				moves, slid = moves+len(r.moves), slid+len(r.tiles)
			}
		}
		if steps := cmp.Or(moves, slid); steps == 0 || steps > len(s.puzzles) { // too many to be an answer each
			break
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

// form picks out the runs that are written as a program writes its answers. Others count for little.
type form func(*run) bool

// formsOf returns the forms to try. Where a text names its answers, or has a line of directions for each,
// nothing else in it can make up for a wrong one.
func (s *scanner) formsOf(runs []*run) (forms []form) {
	count := func(holds form) int {
		return len(slices.DeleteFunc(slices.Clone(runs), func(r *run) bool { return !holds(r) || r.length() < 2 }))
	}
	if named := func(r *run) bool { return r.named }; 2*count(named) >= len(s.puzzles) {
		return []form{named}
	}
	kinds := []kind{boards, directions, tiles}
	written := func(r *run) bool { return r.kind == directions && likeness(r) >= likePlain && !r.perLine }
	if 2*count(written) >= len(s.puzzles) {
		kinds = nil
	}
	for _, kind := range kinds {
		if ofKind := func(r *run) bool { return r.kind == kind }; slices.ContainsFunc(runs, ofKind) {
			forms = append(forms, ofKind)
		}
	}
	if forms == nil {
		return []form{func(r *run) bool { return r.kind == directions }}
	}
	return forms
}

// showsPaths reports whether a text answers with boards, and does not only print the questions again.
func (s *scanner) showsPaths(runs []*run) bool {
	longest, hasDirections := 0, false
	for _, r := range runs {
		longest, hasDirections = max(longest, len(r.path)), hasDirections || r.kind == directions
	}
	isAnswer := len(s.puzzles) == 1 && (len(runs) == 1 || s.puzzles[0].Start == s.puzzles[0].Goal)
	return longest > 2 || !hasDirections && (longest == 2 || isAnswer)
}

// likeness says how much a run looks like an answer, whatever it solves.
func likeness(r *run) int {
	switch {
	case r.kind <= empty || len(r.path) == 1:
		return 0
	case r.kind == unsolvable:
		return likeRefusal
	case len(r.path) == 2 || r.inProse && r.err == nil && r.length() <= 2 || r.inProse && r.kind == tiles:
		return likeLittle
	case r.kind == boards:
		if answer, _ := followBoards(r.path, model.Puzzle{Start: r.path[0]}); answer.Jumps {
			return likeLabelled
		}
	case r.named:
		return likeNamed
	case r.label != "" && r.index == 0:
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
func (s *scanner) align(ctx context.Context, runs []*run, inForm form) seats {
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
		r := runs[at]
		like, ifSolves := likeness(r), replays*min(r.length(), 3)/3
		if r.isLoneNumber() && !inForm(r) {
			continue // a lone number among other answers is a count
		} else if r.kind >= directions && !inForm(r) || like <= likeLittle && r.length() < 3 {
			like, ifSolves = min(like, likeLittle), fitsByChance
		}
		for i := high - 1; i >= low; i-- {
			if scores[i]+like+replays <= scores[i+1] {
				continue
			}
			if score := scores[i] + s.score(r, like, ifSolves, i, solvable[i]); score > scores[i+1] {
				scores[i+1], choices[i+1] = score, &choice{int32(at), int32(i), choices[i]}
			}
		}
		best = low + slices.Index(scores[low:high+1], slices.Max(scores[low:high+1]))
	}
	result := seats{runs: runs, of: slices.Repeat([]int{-1}, n), score: scores[best]}
	for c := choices[best]; c != nil; c = c.before {
		result.of[c.puzzle] = int(c.run)
		if r := runs[c.run]; inForm(r) && !r.isLoneNumber() && r.solves(s.puzzles[c.puzzle]) {
			result.solved++
		}
	}
	return result
}

func (s *scanner) score(r *run, like, ifSolves, i int, solvable bool) int {
	switch solved := s.puzzles[i].Start == s.puzzles[i].Goal; {
	case r.kind == empty && solved && r.named:
		return likeLabelled + 1
	case r.kind == empty && solved:
		return fitsByChance
	case r.kind == unsolvable && !solvable:
		return like + fitsParity
	case r.kind >= directions && solvable && r.solves(s.puzzles[i]):
		return like + ifSolves
	case r.kind == boards && r.path[0] == s.puzzles[i].Start:
		return like + startsRight
	case like > likeLittle && (!solvable || solved) &&
		slices.ContainsFunc(s.puzzles[max(0, i-1):min(len(s.puzzles), i+2)], r.solves):
		return likeLittle // it is a neighbour's answer, said again
	case r.kind == empty && (r.named || r.index > 0):
		return likeNoMoves
	case like > 0:
		return like
	case len(s.texts) == len(s.puzzles): // a line for each, as a judge has it
		return likeLittle
	case r.kind == empty:
		return emptyStands
	}
	return chatterStands
}

// spare counts the runs that answer no puzzle, though they are written just like the answer before or after them.
func (s seats) spare(puzzles []model.Puzzle) (count int) {
	var seated []int // puzzles
	for puzzle, at := range s.of {
		if at >= 0 && s.runs[at].kind >= directions {
			seated = append(seated, puzzle)
		}
	}
	for at, r := range s.runs {
		next, isSeated := slices.BinarySearchFunc(seated, at, func(puzzle, at int) int { return s.of[puzzle] - at })
		near := seated[max(0, next-1):min(len(seated), next+1)]
		alike := func(puzzle int) bool {
			o := s.runOf(puzzle)
			return r.kind == o.kind && r.label == o.label && r.perLine == o.perLine && likeness(r) == likeness(o)
		}
		repeats := func(puzzle int) bool { return r.length() == s.runOf(puzzle).length() && r.solves(puzzles[puzzle]) }
		if !isSeated && r.kind != boards && likeness(r) >= likeNumbers &&
			slices.ContainsFunc(near, alike) && !slices.ContainsFunc(near, repeats) {
			count++
		}
	}
	return count
}
