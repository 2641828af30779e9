package figure

import (
	"fmt"
	"math"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/words"
)

// mostWaysHome is the most cells on which arrows help more than they hide.
const mostWaysHome = 16

// Shares draws a board with what each tile adds to an estimate: its way home, its conflicts, or its group.
func Shares(puzzle model.Puzzle, estimate solver.Estimate, byDistance bool, view Point) Figure {
	board, size := puzzle.Start, puzzle.Start.Size()
	pitch := min(view.X/(float64(size.Cols)+0.1), view.Y/(float64(size.Rows)+0.1))
	a := &gridArtist{whole(view), board, Point{(view.X - pitch*float64(size.Cols)) / 2, (view.Y - pitch*float64(size.Rows)) / 2}, pitch}
	a.tray()
	groupOf := map[int]int{}
	for g, group := range estimate.Groups {
		for _, tile := range group.Tiles {
			groupOf[tile] = g
		}
	}
	var travellers []int
	var lettering []Rect
	for cell, tile := range board.Tiles() {
		fill, ink, note := palette.Tile, palette.Accent, ""
		if g, grouped := groupOf[tile]; grouped {
			fill, ink, note = groupWashes[g], palette.Ink, GroupName(g)
		} else if estimate.Shares != nil && estimate.Shares[cell] > 0 {
			note = fmt.Sprintf("+%d", estimate.Shares[cell])
		}
		if tile != model.Blank {
			a.tile(tile, a.centre(cell), fill, palette.Ink, 0.34)
			lettering = append(lettering, around(a.centre(cell), Point{(0.14 + 0.2*float64(len(words.Number(tile)))) * pitch, 0.38 * pitch}))
		}
		if note != "" {
			lettering = append(lettering, Rect{a.at(cell, 0.14, -0.44), a.at(cell, 0.45, -0.22)})
		}
		a.Texts = append(a.Texts, Text{a.at(cell, 0.42, -0.33), note, max(9, 0.18*pitch), ink, Trailing, true})
		if home := puzzle.Goal.Cell(tile); byDistance && note != "" && home != cell && size.Cells() <= mostWaysHome && len(estimate.Conflicts) == 0 {
			travellers = append(travellers, tile)
		}
	}
	for _, tile := range travellers {
		a.wayHome(board.Cell(tile), puzzle.Goal.Cell(tile), lettering)
	}
	for _, pair := range estimate.Conflicts {
		a.conflict(board.Cell(pair[0]), board.Cell(pair[1]))
	}
	return a.Figure
}

var groupWashes = [...]palette.Role{palette.AccentWash, palette.SecondWash, palette.GoodWash}

// GroupName letters a group of a pattern database.
func GroupName(group int) string { return string(rune('A' + group)) }

// wayHome draws an arrow from a tile's number to its home, a little to its right so that two opposite arrows both show.
// It breaks off where it would cross any lettering.
func (a *gridArtist) wayHome(cell, home int, lettering []Rect) {
	from, to := a.centre(cell), a.centre(home)
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	dx, dy := (to.X-from.X)/length*a.pitch, (to.Y-from.Y)/length*a.pitch
	shift := func(p Point, along, across float64) Point {
		return Point{p.X + along*dx - across*dy, p.Y + along*dy + across*dx}
	}
	pen := Pen{Role: palette.Muted, Width: 1.75}
	from, to = shift(from, 0.24, 0.05), shift(to, -0.26, 0.05)
	const steps = 100
	along := func(step int) Point {
		return Point{from.X + (to.X-from.X)*float64(step)/steps, from.Y + (to.Y-from.Y)*float64(step)/steps}
	}
	for start, step := 0, 0; step <= steps; step++ {
		if step == steps || slices.ContainsFunc(lettering, around(along(step), Point{1, 1}).Overlaps) {
			if step > start+1 {
				a.Over = append(a.Over, Line{along(start), along(step), pen})
			}
			start = step + 1
		}
	}
	a.Over = append(a.Over, Line{shift(to, -0.09, 0.05), to, pen}, Line{shift(to, -0.09, -0.05), to, pen})
}

// conflict brackets two tiles of one line. A longer bracket stands farther out.
func (a *gridArtist) conflict(cell, other int) {
	cols := a.board.Size().Cols
	out := Point{0, 1}
	apart := max(cell, other) - min(cell, other)
	if cell%cols == other%cols {
		out, apart = Point{-1, 0}, apart/cols
	}
	pen, reach := Pen{Role: palette.Bad, Width: 3}, min(0.24+0.07*float64(apart), 0.45)
	near := func(cell int) Point { return a.at(cell, 0.2*out.X, 0.2*out.Y) }
	far := func(cell int) Point { return a.at(cell, reach*out.X, reach*out.Y) }
	a.Over = append(a.Over, Line{near(cell), far(cell), pen}, Line{far(cell), far(other), pen}, Line{far(other), near(other), pen})
}
