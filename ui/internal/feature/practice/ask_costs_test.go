package practice

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

func TestTheCheapestPathOnOfferIsLongerThanTheShortest(t *testing.T) {
	walk := model.NewWalk(usualGoal)
	moves, costs := walk.Cheapest(model.UnitCost), walk.Cheapest(model.TileCost)
	eachRound(t, "U", 6, func(r *Round) {
		byBFS, byCost := r.questions[len(r.questions)-2], r.questions[len(r.questions)-1]
		start := byBFS.Picture.Boards[0].Board
		at, right := slices.Index(walk.Boards, start), []string{"", ""}
		for _, path := range byBFS.Picture.Paths {
			board, cost := start, 0
			for _, tile := range path.Tiles {
				next := board.Swap(board.Cell(tile), board.Cell(model.Blank))
				if !slices.ContainsFunc([]model.Move{model.Up, model.Down, model.Left, model.Right}, func(m model.Move) bool {
					child, _ := board.Move(m)
					return child == next
				}) {
					t.Fatalf("%s: %d cannot slide on %v", r.Code, tile, board)
				}
				board, cost = next, cost+tile
			}
			if board != usualGoal {
				t.Errorf("%s: %s ends on %v", r.Code, path.Name, board)
			}
			if len(path.Tiles) == int(moves[at]) {
				right[0] += path.Name
			} else if cost == int(costs[at]) {
				right[1] += path.Name
			}
		}
		if r.Code.Level == len(Levels) && len(right[1]) == 1 {
			right[1] = fmt.Sprint(costs[at])
		}
		if byBFS.right != right[0] || byCost.right != right[1] {
			t.Errorf("%s: the key has %s and %s, and not %v", r.Code, byBFS.right, byCost.right, right)
		}
	})
}

// The answer is worked out from the boards of the picture, and the g of those that have been expanded.
func TestThePictureIsEnoughToPickTheCheapestNode(t *testing.T) {
	eachRound(t, "U", 6, func(r *Round) {
		for _, q := range r.questions[:3] {
			tree, best, least := q.Picture.Tree, "", 1000
			for _, card := range tree {
				if card.Order > 0 {
					continue
				}
				parent, g := tree[slices.IndexFunc(tree, func(p Card) bool { return p.Name == card.Parent })], 0
				if _, err := fmt.Sscanf(parent.Notes[0], "g = %d", &g); err != nil {
					t.Fatal(err)
				}
				if g += model.TileCost.Between(parent.Board, card.Board); g < least || g == least && card.Name > best {
					best, least = card.Name, g
				}
			}
			if best != q.right || !strings.Contains(q.Help(), "costs its tile’s number") {
				t.Errorf("%s: the picture says %s, and the key %s. %s", r.Code, best, q.right, q.Help())
			}
		}
	})
}

func TestCodesOfUniformCostGiveTheBoardsThatTheyAlwaysGave(t *testing.T) {
	var got strings.Builder
	eachRound(t, "U", 2, func(r *Round) { fmt.Fprintf(&got, "%s\t%v\n", r.Code, r.questions[3].Picture.Boards[0].Board) })
	if want, _ := os.ReadFile("testdata/cost_codes.txt"); got.String() != string(want) {
		t.Errorf("got\n%s", &got)
	}
}

func TestAnOwnBoardWithTileCostsNeverCallsItsDepthG(t *testing.T) {
	puzzle := model.Puzzle{Goal: usualGoal, Cost: model.TileCost}
	if err := puzzle.Start.UnmarshalText([]byte("2 3 6/1 0 7/4 8 5")); err != nil {
		t.Fatal(err)
	}
	r, err := ofBoard(t.Context(), puzzle, solver.Options{Algorithm: solver.BFS}, Code{Level: 1, JustPicking: true})
	if err != nil {
		t.Fatal(err)
	}
	if said := fmt.Sprint(r.questions[len(r.questions)-1].Picture.Tree); !strings.Contains(said, "depth 3") {
		t.Error(said)
	}
}
