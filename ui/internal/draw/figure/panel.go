package figure

import (
	"fmt"
	"slices"
	"strings"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// PanelWidth is that of a Panel.
const PanelWidth = 336

// Panel is what stands beside a search on the stage and on a slide: the pseudocode, the goal, the counts or the
// result, and the frontier.
func Panel(frame *trace.Frame, options Options, height float64) Figure {
	a := newArtist(frame, options)
	a.afar = true
	if longest := max(a.board.X, a.board.Y); longest > 100 { // the boards of the tree are there to be read
		a.cell *= 100 / longest
		size := frame.Puzzle.Goal.Size()
		a.board = Point{a.cell*float64(size.Cols) + 2*boardMargin, a.cell*float64(size.Rows) + 2*boardMargin}
	}
	y := a.goalAndCounts(a.pseudocode() + 10)
	height = max(height, y+a.board.Y+60)
	a.frontier(y+20, height)
	panel := Whole(Point{PanelWidth, height})
	panel.Place(a.Figure, Point{}, 1)
	return panel
}

// Staged is a search beside its Panel.
func Staged(frame *trace.Frame, options Options, view Point) Figure {
	options.FromAfar = true
	f, room := Whole(view), Point{view.X - PanelWidth, view.Y}
	panel, tree := Panel(frame, options, view.Y), Search(frame, options, room)
	f.Place(panel, Point{}, min(1, panel.ScaleToFit(view)))
	f.Place(tree, Point{PanelWidth, 0}, tree.ScaleToFit(room))
	return f
}

// pseudocode lights the lines that have just run, and returns its height.
func (a *artist) pseudocode() float64 {
	const pitch, margin = 23, 6
	a.Boxes = append(a.Boxes, Box{Radius: 8, Fill: palette.Well})
	well, y, lit := len(a.Boxes)-1, float64(margin), a.frame.StepLines()
	if a.options.LineByLine {
		lit = a.frame.Lines()
	}
	for _, code := range words.Pseudocode(a.frame.Record) {
		x, top := 12+13*float64(code.Indent), y
		measure := func(line string) float64 { return typeface.Width(line, afarSize, false) }
		for _, line := range typeface.Wrap(code.Text, PanelWidth-x-margin, measure) {
			a.text(Point{x, y + pitch/2.0}, line, afarSize, palette.InkTerms, Leading, false)
			y += pitch
		}
		if code.Does != trace.NoLine && slices.Contains(lit, code.Does) {
			a.Boxes = append(a.Boxes, Box{Rect: Rect{Point{3, top}, Point{PanelWidth - 3, y}}, Fill: palette.AccentWash},
				Box{Rect: Rect{Point{3, top}, Point{6, y}}, Fill: palette.Accent})
		}
	}
	a.Boxes[well].Max = Point{PanelWidth, y + margin}
	return y + margin
}

// goalAndCounts returns where they end.
func (a *artist) goalAndCounts(top float64) float64 {
	f, middle := a.frame, top+max(a.board.Y, 60)/2
	a.text(Point{8, middle}, "Goal", afarSize, palette.Muted, Leading, true)
	a.plainBoard(f.Puzzle.Goal, Point{56 + a.board.X/2, middle}, Pen{Role: palette.Faint, Width: 1.25})
	lines := []string{words.Number(f.Counts.Expanded) + " expanded", words.Number(f.Counts.Generated) + " generated"}
	x := a.board.X + 72
	for i, line := range lines {
		a.text(Point{x, middle - 22 + 22*float64(i)}, line, afarSize, palette.Ink, Leading, false)
	}
	if f.Closing() && f.Result.Status == solver.Solved {
		found := "Found: " + words.Count(len(f.Result.Moves), "move")
		if f.Puzzle.Cost != model.UnitCost {
			found = "Found: cost " + words.Number(f.Result.Cost)
		}
		a.text(Point{x, middle + 22}, found, afarSize, palette.Good, Leading, true)
	}
	return 2*middle - top
}

// frontier draws as many waiting boards as fit, or the path of a search that holds nothing else.
func (a *artist) frontier(top, bottom float64) {
	f := a.frame
	ids, title := f.Frontier, fmt.Sprintf("Frontier: %s, %s", words.Number(len(f.Frontier)), words.FrontierOrder(f))
	if f.PathOnly() {
		ids, title = f.Path(f.CurrentNode()), words.PathTitle(f)
	}
	a.text(Point{8, top}, title, afarSize, palette.Muted, Leading, true)
	perRow, rowPitch := int(PanelWidth/(a.board.X+20)), a.board.Y+afarLine+8
	pitch, rows := PanelWidth/float64(perRow), int((bottom-top-12)/rowPitch)
	if f.PathOnly() {
		ids = ids[max(0, len(ids)-rows*perRow):]
	}
	for i, id := range ids[:min(len(ids), rows*perRow)] {
		at := Point{(float64(i%perRow) + 0.5) * pitch, top + 18 + a.board.Y/2 + float64(i/perRow)*rowPitch}
		strong, _ := SideColours(f.Node(id).Side)
		edge := Pen{strong, 1.25, !f.PathOnly()}
		if id == f.Next() || id == a.options.Selected {
			edge.Width = 3
		}
		a.plainBoard(f.Board(id), at, edge)
		a.Nodes = append(a.Nodes, Placed{id, true, Around(at, a.board)})
		a.text(Point{at.X, at.Y + a.board.Y/2 + 13}, a.standing(id), afarSize, palette.InkTerms, Centred, false)
	}
}

// standing is what gives a node its place in the frontier.
func (a *artist) standing(id trace.ID) (text string) {
	f, node := a.frame, a.frame.Node(id)
	switch {
	case f.WillBeSkipped(id):
		text = "skip"
	case f.Traits.Priority == solver.PriorityByRule:
		text = fmt.Sprintf("%.4g", node.Priority)
	case f.TwoSided():
		text = [...]string{"start", "goal"}[node.Side]
	case goesByValue(f):
		text = fmt.Sprintf("%s = %.4g", words.PriorityName(f.Traits), node.Priority)
	}
	if a.options.Named {
		return words.NodeName(id) + " " + strings.Replace(text, " =", "", 1)
	}
	return text
}

func (a *artist) plainBoard(board model.Board, centre Point, edge Pen) {
	a.tiles(board, Box{Around(centre, a.board), 6, palette.Card, edge}, palette.Ink)
}
