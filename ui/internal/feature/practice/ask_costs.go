package practice

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/practice/exercise"
	"slidewise/ui/internal/words"
)

// askCosts has the student begin a uniform-cost search, and then tell its path from that of BFS. No search by hand
// goes that far: the two first differ some eleven moves from the goal.
func askCosts(ctx context.Context, d *dealer) ([]Question, error) {
	puzzle, paths, err := dealRivalPaths(ctx, d)
	if err != nil {
		return nil, err
	}
	const steps, asked = 7, 3
	record, err := exercise.Record(ctx, puzzle, solver.Options{Algorithm: solver.UniformCost}, steps)
	if err != nil {
		return nil, err
	}
	a := searchAsker{Search: exercise.Search{Record: record, First: 2, Last: steps}, level: d.Level}
	picks := a.stepsToAsk(d)
	picks = slices.Sorted(slices.Values(picks[:min(asked, len(picks))]))
	a.deep = a.suitsDeepTrees(picks)
	var questions []Question
	for _, step := range picks {
		questions = append(questions, a.pick(step))
	}
	return append(questions, paths.ask(d, puzzle)...), nil
}

// rivalPaths holds three solutions, each as the tiles that slide.
type rivalPaths [3][]int

const (
	fewest   = iota // what BFS returns
	cheapest        // what uniform cost returns, which is longer
	neither
)

func costOf(tiles []int) (cost int) {
	for _, tile := range tiles {
		cost += model.TileCost.Of(tile)
	}
	return cost
}

// cheaperByDetour lists the boards near the usual goal on which every shortest path is dearer than a longer one.
var cheaperByDetour = sync.OnceValue(func() (starts []model.Board) {
	const farthest = 14
	walk := model.NewWalk(usualGoal)
	least := walk.Cheapest(model.TileCost)
	depths, direct := make([]int, len(least)), make([]int, len(least)) // direct is the least that a shortest path costs
	for i := 1; depths[i-1] <= farthest; i++ {
		direct[i] = math.MaxInt
		for _, before := range walk.Next[i] {
			if before != model.NoBoard && int(before) < i {
				depths[i] = depths[before] + 1
				direct[i] = min(direct[i], direct[before]+model.TileCost.Between(walk.Boards[before], walk.Boards[i]))
			}
		}
		if int(least[i]) < direct[i] && depths[i] <= farthest {
			starts = append(starts, walk.Boards[i])
		}
	}
	return starts
})

// dealRivalPaths runs both searches from such a board. The third path sets out at random.
func dealRivalPaths(ctx context.Context, d *dealer) (puzzle model.Puzzle, paths rivalPaths, err error) {
	const tries, longestOpening, mostMoves = 50, 6, 19
	solve := func(algorithm solver.Algorithm, opening []model.Board) []model.Board {
		from := opening[len(opening)-1]
		result, failed := solver.Solve(ctx, puzzle.From(from), solver.Options{Algorithm: algorithm})
		err = cmp.Or(err, failed, ctx.Err())
		return slices.Concat(opening, from.Path(result.Moves)[1:])
	}
	for starts := cheaperByDetour(); err == nil; {
		puzzle = model.Puzzle{Start: starts[d.draw(len(starts))], Goal: usualGoal, Cost: model.TileCost}
		start := []model.Board{puzzle.Start}
		paths[fewest], paths[cheapest] = tilesSlid(solve(solver.BFS, start)), tilesSlid(solve(solver.UniformCost, start))
		for range tries {
			opening := start
			for range longestOpening {
				next, legal := opening[len(opening)-1].Move(model.Move(d.draw(4)))
				if legal && !slices.Contains(opening, next) {
					opening = append(opening, next)
				}
			}
			other := tilesSlid(solve(solver.BidirectionalBFS, opening))
			undoes := len(slices.Compact(slices.Clone(other))) < len(other)
			if !undoes && len(other) > len(paths[fewest]) && len(other) <= mostMoves &&
				costOf(other) > costOf(paths[cheapest]) {
				paths[neither] = other
				return puzzle, paths, err
			}
		}
	}
	return puzzle, paths, err
}

func tilesSlid(boards []model.Board) (tiles []int) {
	for i, board := range boards[1:] {
		tiles = append(tiles, board.Tile(boards[i].Cell(model.Blank)))
	}
	return tiles
}

// ask has the student add the costs up above the first level, and at the last give the least of them.
func (p rivalPaths) ask(d *dealer, puzzle model.Puzzle) []Question {
	names, order := []string{"P", "Q", "R"}, d.order(len(p))
	name := func(path int) string { return names[slices.Index(order, path)] }
	picture := func(showsCosts bool, marked int) Picture {
		picture := Picture{Boards: []Card{{Board: puzzle.Start, Name: "Start"}}, Goal: puzzle.Goal}
		for _, path := range order {
			note := words.Count(len(p[path]), "move")
			if showsCosts {
				note += fmt.Sprint(", cost ", costOf(p[path]))
			}
			picture.Paths = append(picture.Paths, Path{name(path), note, p[path], path == marked})
		}
		return picture
	}
	const facts = "Each row is a solution, written as the tiles that slide. " + words.TileCosts
	moves, least := len(p[fewest]), costOf(p[cheapest])
	named := func(given string) []int { return p[order[slices.Index(names, given)]] }
	unmarked := picture(d.Level == 1, -1)
	byBFS := Question{
		Text: "One of these paths is what BFS returns. Which?", Facts: facts, Choices: names, right: name(fewest),
		Rule: "BFS goes layer by layer, whatever the moves cost.", Picture: unmarked, worked: picture(d.Level == 1, fewest),
		why: fmt.Sprintf("%s has the fewest moves, %d. BFS never looks at their cost.", name(fewest), moves),
		whyNot: func(given string) string {
			return fmt.Sprintf("%s has %d moves, but BFS meets the goal in an earlier layer.", given, len(named(given)))
		},
	}
	byCost := Question{
		Text: "One of them is what uniform cost returns. Which?", Facts: facts, Choices: names, right: name(cheapest),
		Rule: ruleOf(solver.UniformCost), Picture: unmarked, worked: picture(true, cheapest),
		why: fmt.Sprintf("%s costs %d in %d moves, and BFS’s path costs %d in %d. The longer one slides smaller tiles, "+
			"so it is cheaper.", name(cheapest), least, len(p[cheapest]), costOf(p[fewest]), moves),
		whyNot: func(given string) string {
			return fmt.Sprintf("%s costs %d, and uniform cost takes the goal at a lower g than that.",
				given, costOf(named(given)))
		},
	}
	if d.Level == len(Levels) {
		byCost.Text, byCost.Choices = "One of them is what uniform cost returns. What does it cost?", nil
		byCost.right, byCost.whyNot = words.Number(least), func(given string) string {
			return given + " is not the least cost. Add up the tiles of each row, however long it is."
		}
	}
	return []Question{byBFS, byCost}
}
