package solution

import (
	"slidewise/model"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// mostDrawnSide is the longest side of a board whose numbers can be read in the strip. A larger one shows its move.
const mostDrawnSide = 4

// Strip is a row of the solution's boards, each above its number, that follows the playback.
type Strip struct {
	Answer *workspace.Outcome
	Move   int // the current one
	first  int // in view; it changes only when it must, so that a board stays under the pointer
	count  int // in view
	pitch  float64
}

const stripGap, stripNumbers = 8, 20

// Figure lays the strip out for a view.
func (s *Strip) Figure(view figure.Point) figure.Figure {
	side := view.Y - stripNumbers
	width := side
	if s.Answer.Path[0].Size().Cols == mostDrawnSide {
		width *= 1.2 // or 15 beside 14 would read as 1514
	}
	s.count = max(3, int((view.X+stripGap)/(width+stripGap)))
	s.pitch = (view.X + stripGap) / float64(s.count)
	s.first = max(s.Move+2-s.count, min(s.first, s.Move-1)) // one more board stays in view on each side
	s.first = max(0, min(s.first, len(s.Answer.Path)-s.count))
	f := figure.Whole(view)
	for move := s.first; move < min(s.first+s.count, len(s.Answer.Path)); move++ {
		left := float64(move-s.first) * s.pitch
		s.draw(&f, move, figure.Rect{Min: figure.Point{X: left + 1, Y: 1}, Max: figure.Point{X: left + s.pitch - stripGap - 1, Y: side}})
	}
	return f
}

// MoveAt returns the move whose board stands at a point of the last Figure.
func (s *Strip) MoveAt(at figure.Point) int { return s.first + int(at.X/s.pitch) }

func (s *Strip) draw(f *figure.Figure, move int, frame figure.Rect) {
	edge, ink, current := figure.Pen{Role: palette.Border, Width: 1}, palette.Ink, move == s.Move
	number := figure.Text{
		At: figure.Point{X: frame.Centre().X, Y: frame.Max.Y + 12}, Text: words.Number(move),
		Size: 14, Role: palette.Muted, Align: figure.Centred, Bold: current,
	}
	switch {
	case current:
		edge, number.Role = figure.Pen{Role: palette.Accent, Width: 2}, palette.Accent
	case move > s.Move:
		ink = palette.Muted
	}
	board, tile := s.Answer.Path[move], model.Blank
	if move == 0 {
		number.Text = "Start"
	} else {
		tile = words.MovedTile(board, s.Answer.Moves[move-1])
		if s.Answer.Puzzle.Cost == model.TileCost {
			number.Text += " (+" + words.Number(tile) + ")"
		}
	}
	f.Boxes, f.Texts = append(f.Boxes, figure.Box{Rect: frame, Radius: 7, Edge: edge}), append(f.Texts, number)
	if size := board.Size(); max(size.Rows, size.Cols) <= mostDrawnSide {
		drawSmallBoard(f, board, frame, ink, tile, current)
	} else if move == 0 {
		drawOutline(f, board, frame)
	} else {
		write := func(dy float64, text string) {
			at := figure.Point{X: frame.Centre().X, Y: frame.Centre().Y + dy}
			f.Texts = append(f.Texts, figure.Text{At: at, Text: text, Size: 22, Role: ink, Align: figure.Centred, Bold: true})
		}
		write(-13, words.Number(tile))
		write(15, words.Arrow(s.Answer.Moves[move-1].Opposite()))
	}
}

// drawSmallBoard picks out the tile that has just moved: strongly on the current board, and lightly on the others.
func drawSmallBoard(f *figure.Figure, board model.Board, frame figure.Rect, ink palette.Role, moved int, current bool) {
	corner, pitch := fit(board.Size(), frame, 3)
	middle, stretch := frame.Centre().X, 1.0
	if board.Size().Cols == mostDrawnSide {
		stretch = (frame.Size().X - 8) / (mostDrawnSide * pitch)
	}
	f.DrawBoard(board, corner, pitch, figure.BoardStyle{
		Tile: figure.Box{Radius: 4}, Gap: 1, TextSize: min(17, 0.72*pitch), Ink: ink,
		Restyle: func(cell int, tile *figure.Box, number *figure.Text) {
			number.At.X = middle + (number.At.X-middle)*stretch
			tile.Rect = figure.Around(number.At, figure.Point{X: tile.Size().X * stretch, Y: tile.Size().Y})
			switch {
			case board.Tile(cell) != moved:
			case current:
				tile.Fill, number.Role = palette.Accent, palette.OnAccent
			default:
				tile.Fill = palette.AccentWash
			}
		},
	})
}

// drawOutline shows only the shape of a board and where its blank is.
func drawOutline(f *figure.Figure, board model.Board, frame figure.Rect) {
	corner, pitch := fit(board.Size(), frame, 8)
	f.DrawBoard(board, corner, pitch, figure.BoardStyle{
		Tile: figure.Box{Radius: 1, Fill: palette.Border}, Gap: 1, TextSize: 1,
		Restyle: func(_ int, _ *figure.Box, number *figure.Text) { number.Text = "" },
	})
}

// fit centres a board in a frame, as large as it can be.
func fit(size model.Size, frame figure.Rect, margin float64) (corner figure.Point, pitch float64) {
	rows, cols := float64(size.Rows), float64(size.Cols)
	pitch = min((frame.Size().X-2*margin)/cols, (frame.Size().Y-2*margin)/rows)
	return figure.Around(frame.Centre(), figure.Point{X: cols * pitch, Y: rows * pitch}).Min, pitch
}
