package worksheet

import (
	"math"
	"strconv"

	"slidewise/model"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/words"
)

func (s *Set) sheet(paper Paper, sheet Sheet) figure.Figure {
	search := sheet.Search
	p := newPage(paper, s.method(), "", "Sheet "+words.Number(sheet.Number))
	p.courseLine(s.request.Course, s.request.Due)
	p.y += 12
	nameAt := p.blank(margin, p.right-150, p.y, "Name")
	p.fitted(nameAt+4, p.y-3, p.right-154-nameAt, sheet.printed.Name, 13, false)
	idAt := p.blank(p.right-134, p.right, p.y, "ID")
	p.fitted(idAt+4, p.y-3, p.right-4-idAt, sheet.printed.ID, 13, false)

	const boardWidth, gap = 81, 16
	p.y += 26
	below := p.board(search.Puzzle.Start, "Start", margin, boardWidth)
	p.board(search.Puzzle.Goal, "Goal", margin+boardWidth+gap, boardWidth)
	rulesAt := margin + 2*(boardWidth+gap) + 6.0
	for i, rule := range instructions(search) {
		p.text(rulesAt, p.y+bodySize*leading/2, strconv.Itoa(i+1), bodySize, palette.Accent, true)
		p.paragraph(rulesAt+13, rule, bodySize, palette.Ink)
		p.y += 3.5
	}
	p.y = max(p.y, below) + 10
	p.paragraph(margin, task, bodySize, palette.Muted)
	p.squaredPaper(rect(margin, p.y+5, p.right, p.bottom-34))

	movesEnd := p.right - 246
	if search.Puzzle.Cost != model.UnitCost {
		p.blank(movesEnd-66, movesEnd, p.bottom-6, "Cost")
		movesEnd -= 80
	}
	p.blank(margin, movesEnd, p.bottom-6, "Moves of the blank")
	p.blank(p.right-232, p.right-122, p.bottom-6, "Expanded")
	p.blank(p.right-108, p.right, p.bottom-6, "Generated")
	return p.Figure
}

// courseLine has the course on the left and the due date on the right. It takes no room if both are empty.
func (p *page) courseLine(course, due string) {
	if course == "" && due == "" {
		return
	}
	if due != "" {
		due = "Due " + due
	}
	const size = 11
	dueWidth := min(typeface.Width(due, size, true), p.width()/2)
	p.fitted(margin, p.y+2, p.width()-dueWidth-16, course, size, false)
	p.fitted(p.right-dueWidth, p.y+2, dueWidth, due, size, true)
	p.y += 20
}

// blank draws a label and a line to write on, and returns where that line begins.
func (p *page) blank(from, to, y float64, label string) float64 {
	p.text(from, y, label, bodySize, palette.Muted, false)
	from += typeface.Width(label, bodySize, false) + 6
	p.rule(from, to, y+6, palette.Faint)
	return from
}

// board draws a board under its label, in outline to spare the ink, and returns where it ends.
func (p *page) board(board model.Board, label string, left, width float64) float64 {
	size := board.Size()
	pitch, top := width/float64(max(3, size.Cols, size.Rows)), p.y+18
	p.text(left+1, p.y+bodySize*leading/2, label, 11, palette.Ink, true)
	p.DrawBoard(board, figure.Point{X: left, Y: top}, pitch, figure.BoardStyle{
		Tile:  figure.Box{Radius: pitch / 8, Fill: palette.Card, Edge: figure.Pen{Role: palette.Muted, Width: 0.8}},
		Blank: figure.Box{Radius: pitch / 8, Fill: palette.Tray}, Gap: 2,
		TextSize: pitch * 0.55, Ink: palette.Ink,
	})
	return top + float64(size.Rows)*pitch
}

// squaredPaper rules faint squares, each of which holds one handwritten tile.
func (p *page) squaredPaper(room figure.Rect) {
	across := math.Round(room.Size().X / 12)
	side, pen := room.Size().X/across, figure.Pen{Role: palette.Border, Width: 0.4}
	down := math.Floor(room.Size().Y / side)
	room.Max.Y = room.Min.Y + down*side
	for i := 1.0; i < across; i++ {
		x := room.Min.X + i*side
		p.Lines = append(p.Lines, figure.Line{From: figure.Point{X: x, Y: room.Min.Y}, To: figure.Point{X: x, Y: room.Max.Y}, Pen: pen})
	}
	for i := 1.0; i < down; i++ {
		y := room.Min.Y + i*side
		p.Lines = append(p.Lines, figure.Line{From: figure.Point{X: room.Min.X, Y: y}, To: figure.Point{X: room.Max.X, Y: y}, Pen: pen})
	}
	p.Boxes = append(p.Boxes, figure.Box{Rect: room, Radius: 4, Edge: figure.Pen{Role: palette.Faint, Width: 0.6}})
}
