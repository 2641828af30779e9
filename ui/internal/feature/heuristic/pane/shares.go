package pane

import (
	"fmt"
	"slices"
	"strings"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/feature/heuristic"
	"slidewise/ui/internal/widgets"
)

const noTile = -1

// sumsOfWays are the heuristics that add up ways across and down.
var sumsOfWays = []solver.Heuristic{solver.Manhattan, solver.LinearConflict, solver.ManhattanWithBlank,
	solver.PairwiseConflict}

// point shows the way home of the tile under the pointer.
func (t *tab) point(view, at figure.Point) {
	if t.drawnWith == nil {
		return
	}
	cell := heuristic.SharesCellAt(t.drawn, view, at)
	if cell != heuristic.NoCell && t.drawn.Tile(cell) != t.pointedTile {
		t.pointedTile = t.drawn.Tile(cell)
		t.drawShares()
		widgets.Reflow(t.content)
	}
}

// drawShares draws the board with what each tile adds to h.
func (t *tab) drawShares() {
	inspected, puzzle := t.inspected(), t.ws.Puzzle().From(t.drawn)
	var estimate solver.Estimate
	title := inspected.Name()
	if t.drawnWith != nil {
		estimate = t.drawnWith.Estimate(t.drawn)
		title += ": h = " + fmt.Sprint(estimate.H)
	}
	picked := t.pickedCell(estimate)
	t.title.SetText(title)
	t.relaxation.SetText(inspected.Relaxation())
	t.caption = sharesKey(inspected, estimate, puzzle.Cost)
	t.key.SetText(t.caption)
	if picked != heuristic.NoCell {
		t.caption = heuristic.WayHome(puzzle, picked)
		t.key.SetText(t.caption + " Point at any tile.")
	}
	t.layout = func(view figure.Point) figure.Figure { return heuristic.Shares(puzzle, estimate, picked, view) }
	if heuristic.CanAudit(t.drawn.Size()) {
		t.board.Set(t.layout, 0)
	} else {
		t.largeBoard.Set(t.layout, 0)
	}
}

// pickedCell returns the cell whose way home is drawn: that of the tile pointed at, or else of the one farthest from home.
// There is none unless h is a sum of distances.
func (t *tab) pickedCell(estimate solver.Estimate) int {
	if estimate.H == 0 || estimate.Conflicts != nil || !slices.Contains(sumsOfWays, t.inspected()) {
		return heuristic.NoCell
	}
	cell := slices.Index(t.drawn.Tiles(), t.pointedTile)
	if cell < 0 || t.pointedTile == model.Blank && estimate.Shares[cell] == 0 {
		return slices.Index(estimate.Shares, slices.Max(estimate.Shares))
	}
	return cell
}

// sharesKey says how to read the board.
func sharesKey(inspected solver.Heuristic, estimate solver.Estimate, cost model.Cost) string {
	var groups []string
	for g, group := range estimate.Groups {
		groups = append(groups, fmt.Sprintf("%s needs %d", heuristic.GroupName(g), group.Moves))
	}
	switch {
	case groups != nil:
		return "The fewest moves of each group’s own tiles: " + strings.Join(groups, ", ") + "."
	case estimate.Conflicts != nil && !inspected.Admissible():
		return "A common mistake: adds 2 for every bracketed pair, so it can overestimate."
	case estimate.Conflicts != nil:
		return "Brackets join tiles that must pass each other in their home row or column."
	case cost == model.TileCost && inspected != solver.Zero:
		return inspected.Summary() + " Each tile’s share is multiplied by its number."
	}
	return inspected.Summary()
}
