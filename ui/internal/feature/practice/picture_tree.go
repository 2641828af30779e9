package practice

import (
	"math"

	"slidewise/solver"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

const treePitch = 24

// treeShape is what decides how large a tree can be drawn.
type treeShape struct {
	board                      figure.Point
	counts                     map[int]float64 // by layer
	notesWidth, layers, widest float64
}

func shapeOf(cards []Card) treeShape {
	size := cards[0].Board.Size()
	s := treeShape{
		board:  point(treePitch*float64(size.Cols)+6, treePitch*float64(size.Rows)+6),
		counts: map[int]float64{}, notesWidth: 36,
	}
	for _, card := range cards {
		s.counts[card.Layer]++
		s.layers, s.widest = max(s.layers, float64(card.Layer+1)), max(s.widest, s.counts[card.Layer])
		if len(card.Notes) > 0 {
			s.notesWidth = 62
		}
	}
	return s
}

// scale is the largest at which the tree fits, with its layers from the top down or else from left to right.
func (s treeShape) scale(view figure.Point, down bool) float64 {
	if down {
		return min(1.7, view.X/s.widest/(s.board.X+s.notesWidth+14), view.Y/s.layers/(s.board.Y+24))
	}
	return min(1.7, view.X/s.layers/(s.board.X+s.notesWidth+34), view.Y/s.widest/(s.board.Y+12))
}

// growDown reports whether the smallest boards of some trees are larger if all are drawn from the top down.
func growDown(trees [][]Card, view figure.Point) bool {
	down, across := math.Inf(1), math.Inf(1)
	for _, tree := range trees {
		shape := shapeOf(tree)
		down, across = min(down, shape.scale(view, true)), min(across, shape.scale(view, false))
	}
	return down > across
}

func drawTree(f *figure.Figure, cards []Card, view figure.Point, down bool) {
	shape := shapeOf(cards)
	scale := shape.scale(view, down)
	tree := figure.Whole(point(view.X/scale, view.Y/scale))
	room, placed, rects := tree.Drawn.Max, map[int]float64{}, map[string]figure.Rect{}
	labelEnds := map[string]float64{}
	for i, card := range cards {
		depth, place := (float64(card.Layer)+0.5)/shape.layers, (placed[card.Layer]+0.5)/shape.counts[card.Layer]
		placed[card.Layer]++
		if down {
			depth, place = place, depth
		}
		rect := figure.Around(point(depth*room.X-shape.notesWidth/2+14, place*room.Y+2), shape.board)
		rects[card.Name], labelEnds[card.Name] = rect, drawNode(&tree, card, rect)
		rect.Max.X = labelEnds[card.Name]
		tree.Nodes = append(tree.Nodes, figure.Placed{ID: trace.ID(i), Kept: true, Rect: rect})
	}
	for _, card := range cards {
		if _, drawn := rects[card.Parent]; !drawn {
			continue
		}
		first, second := card.Parent, card.Name
		if card.Side == solver.FromGoal {
			first, second = second, first
		}
		from, to := rects[first], rects[second]
		line := figure.Line{From: point(labelEnds[first]+4, from.Centre().Y), To: point(to.Min.X, to.Centre().Y)}
		if down {
			line = figure.Line{From: point(from.Centre().X, from.Max.Y), To: point(to.Centre().X, to.Min.Y)}
		}
		line.Pen = figure.Pen{Role: palette.Faint, Width: 2}
		tree.Lines = append(tree.Lines, line)
	}
	f.Place(tree, figure.Point{}, scale)
}

// drawNode tells an expanded node from a waiting one by its number, and not by colour alone.
// It returns where its label ends on the right.
func drawNode(f *figure.Figure, card Card, rect figure.Rect) float64 {
	strong, wash := figure.SideColours(card.Side)
	tray, ink := figure.Box{Radius: 7, Fill: wash, Edge: figure.Pen{Role: strong, Width: 1.5}}, palette.Ink
	if card.Order > 0 {
		tray.Fill, tray.Edge = palette.Well, figure.Pen{Role: palette.Faint, Width: 1}
		ink, strong = palette.Muted, palette.Muted
	}
	if card.Marked {
		tray.Fill, tray.Edge = palette.GoodWash, markedPen
	}
	style := figure.BoardStyle{Tray: tray, Margin: 3, TextSize: 18, Ink: ink}
	f.DrawBoard(card.Board, point(rect.Min.X+3, rect.Min.Y+3), treePitch, style)
	if card.Order > 0 {
		badge(f, point(rect.Min.X-6, rect.Min.Y+4), words.Number(card.Order), 21, palette.Ink)
	}
	at := point(rect.Max.X+7, rect.Centre().Y-8.5*float64(len(card.Notes)))
	write(f, at, card.Name, 20, strong, figure.Leading)
	f.Texts[len(f.Texts)-1].Bold = true
	width := typeface.Width(card.Name, 20, true)
	for n, note := range card.Notes {
		write(f, point(at.X, at.Y+3+17*float64(n+1)), note, 16, ink, figure.Leading)
		width = max(width, typeface.Width(note, 16, false))
	}
	return at.X + width
}
