package practice

import (
	"fmt"
	"math"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
)

// Picture is a row of boards, a tree, the layers of a search as bars, or paths beside their start.
type Picture struct {
	Boards, Tree []Card
	Bars         []Bar
	Goal         model.Board // drawn beside the rest, unless it is zero
	GoalShares   []float64
	Paths        []Path

	series [][]Card // the trees, its own among them, that all grow in one direction
}

// Card is a board with its name, and a few notes.
type Card struct {
	Board  model.Board
	Name   string
	Notes  []string
	Shares []float64 // by cell, what each tile adds to a sum
	Marked bool      // it is the answer
	Asked  bool      // the question is about it, and not the rest of its row

	// The rest is for a tree, whose cards stand in each layer in the order of the list.
	Layer  int
	Parent string // the name of another card
	Order  int    // of its expansion, or 0 while it waits
	Side   solver.Side
}

// Bar is one layer of a search.
type Bar struct {
	Nodes        int
	Above, Below string
	Side         solver.Side
}

// Figure fills a view with the picture. The IDs of its nodes are places in Tree.
func (p Picture) Figure(view figure.Point) figure.Figure {
	f, room := figure.Whole(view), figure.Rect{Max: view}
	switch {
	case p.Bars != nil:
		drawBars(&f, p.Bars, view)
	case p.Paths != nil:
		drawPaths(&f, p, view)
	case p.Tree == nil:
		drawRow(&f, slices.Concat(p.Boards, p.goalCards()), room)
	case p.Goal != model.Board{}:
		room.Max.X -= 130
		drawRow(&f, p.goalCards(), figure.Rect{Min: point(room.Max.X, 0), Max: view})
		fallthrough
	default:
		drawTree(&f, p.Tree, room.Max, growDown(p.series, room.Max))
	}
	return f
}

func (p Picture) goalCards() []Card {
	if p.Goal == (model.Board{}) {
		return nil
	}
	return []Card{{Board: p.Goal, Name: "Goal", Shares: p.GoalShares}}
}

func point(x, y float64) figure.Point { return figure.Point{X: x, Y: y} }

func write(f *figure.Figure, at figure.Point, text string, size float64, role palette.Role, align figure.Align) {
	f.Texts = append(f.Texts, figure.Text{At: at, Text: text, Size: size, Role: role, Align: align})
}

func badge(f *figure.Figure, at figure.Point, text string, height float64, fill palette.Role) {
	rect := figure.Around(at, point(height*max(1, 0.4+0.42*float64(len(text))), height))
	f.Boxes = append(f.Boxes, figure.Box{Rect: rect, Radius: height / 2, Fill: fill})
	write(f, at, text, 0.68*height, palette.Card, figure.Centred)
}

var markedPen = figure.Pen{Role: palette.Good, Width: 4}

func drawRow(f *figure.Figure, cards []Card, room figure.Rect) {
	const labelRoom, line = 84, 24
	size := cards[0].Board.Size()
	rows, cols := float64(size.Rows), float64(size.Cols)
	slot := room.Size().X / float64(len(cards))
	pitch := min(room.Size().Y/3.5, 0.78*slot/cols, (room.Size().Y-labelRoom-20)/rows)
	slot = min(slot, pitch*cols+140)
	for i, card := range cards {
		x := room.Centre().X + (float64(i)-float64(len(cards)-1)/2)*slot
		corner := point(x-pitch*cols/2, room.Centre().Y-(pitch*rows+labelRoom)/2+12)
		style := figure.SolidTiles(pitch, 0.5)
		if card.Marked {
			style.Tray.Edge = markedPen
		} else if card.Asked {
			style.Tray.Edge = figure.Pen{Role: palette.Accent, Width: markedPen.Width}
		}
		f.DrawBoard(card.Board, corner, pitch, style)
		for cell, share := range card.Shares {
			if share > 0 {
				at := point(corner.X+(float64(cell%size.Cols)+0.81)*pitch,
					corner.Y+(float64(cell/size.Cols)+0.19)*pitch)
				badge(f, at, fmt.Sprint(share), 0.26*pitch, palette.Accent)
			}
		}
		y := corner.Y + pitch*rows + line
		write(f, point(x, y), card.Name, 20, palette.Ink, figure.Centred)
		f.Texts[len(f.Texts)-1].Bold = true
		for n, note := range card.Notes {
			write(f, point(x, y+float64(n+1)*line), note, 18, palette.Muted, figure.Centred)
		}
	}
}

// drawBars gives each bar a height by the root of its count, so that the small ones can be seen.
func drawBars(f *figure.Figure, bars []Bar, view figure.Point) {
	most, slot, floor := 1, min(110, view.X/float64(len(bars))), view.Y-44
	for _, bar := range bars {
		most = max(most, bar.Nodes)
	}
	for i, bar := range bars {
		x := view.X/2 + (float64(i)-float64(len(bars)-1)/2)*slot
		top := floor - max(3, (floor-44)*math.Sqrt(float64(bar.Nodes)/float64(most)))
		strong, _ := figure.SideColours(bar.Side)
		f.Boxes = append(f.Boxes, figure.Box{
			Rect: figure.Rect{Min: point(x-0.3*slot, top), Max: point(x+0.3*slot, floor)}, Radius: 3, Fill: strong,
		})
		write(f, point(x, top-16), bar.Above, 20, palette.Ink, figure.Centred)
		write(f, point(x, floor+20), bar.Below, 18, palette.Muted, figure.Centred)
	}
}
