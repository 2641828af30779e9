// Package figure lays out pictures of a search as positioned shapes. Its
// functions are pure, and know nothing of the screen or file that paints them.
//
// Lengths are in the units of the text sizes, and y grows downwards.
package figure

import (
	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// Point is a place, or an extent.
type Point struct{ X, Y float64 }

// Rect is an upright rectangle.
type Rect struct{ Min, Max Point }

// Around returns the rectangle of a size that has a centre.
func Around(centre, size Point) Rect {
	return Rect{Point{centre.X - size.X/2, centre.Y - size.Y/2}, Point{centre.X + size.X/2, centre.Y + size.Y/2}}
}

// Size returns the width and height.
func (r Rect) Size() Point { return Point{r.Max.X - r.Min.X, r.Max.Y - r.Min.Y} }

// Centre returns the middle.
func (r Rect) Centre() Point { return Point{(r.Min.X + r.Max.X) / 2, (r.Min.Y + r.Max.Y) / 2} }

// Overlaps reports whether two rectangles share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X < s.Max.X && s.Min.X < r.Max.X && r.Min.Y < s.Max.Y && s.Min.Y < r.Max.Y
}

func (r Rect) union(s Rect) Rect {
	if r == (Rect{}) {
		return s
	}
	return Rect{Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)},
		Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)}}
}

func (r Rect) grow(x, y float64) Rect {
	return Rect{Point{r.Min.X - x, r.Min.Y - y}, Point{r.Max.X + x, r.Max.Y + y}}
}

// Pen is how a line or an edge is drawn. The zero Pen draws nothing.
type Pen struct {
	Role   palette.Role
	Width  float64
	Dashed bool
}

// Line joins two points.
type Line struct {
	From, To Point
	Pen      Pen
}

// Box is a rectangle with round corners.
type Box struct {
	Rect
	Radius float64
	Fill   palette.Role
	Edge   Pen
}

// Align says how much of a text lies to the left of its point.
type Align float64

// The alignments.
const (
	Leading  Align = 0
	Centred  Align = 0.5
	Trailing Align = 1
)

// Text is one line of text. Its point is halfway up its capitals.
type Text struct {
	At    Point
	Text  string
	Size  float64
	Role  palette.Role
	Align Align
	Bold  bool
}

// Placed is where a node's board stands. A child that was not kept has the ID of the node that holds its board.
type Placed struct {
	ID   trace.ID
	Kept bool
	Rect
}

// Figure is a picture: its lines, under its boxes, under its texts.
type Figure struct {
	Lines []Line
	Boxes []Box
	Over  []Line // above the boxes
	Texts []Text

	Clouds []Cloud // under all else

	Nodes  []Placed
	Drawn  Rect // holds all that is drawn now
	Bounds Rect // holds it for as long as nodes keep these places
	Focus  Rect // what this step is about
	Anchor Rect // the part of Focus that must stay in view

	tree bool
}

// Whole returns an empty figure that is always shown entire.
func Whole(size Point) Figure {
	all := Rect{Max: size}
	return Figure{Drawn: all, Bounds: all, Focus: all, Anchor: all}
}

// IsTree reports whether the figure has a size of its own and a focus that moves, and is not laid out to fit its view.
func (f *Figure) IsTree() bool { return f.tree }

// NodeAt returns the node at a point, or trace.None.
func (f *Figure) NodeAt(p Point) trace.ID {
	for _, node := range f.Nodes {
		if node.Overlaps(Around(p, Point{12, 12})) {
			return node.ID
		}
	}
	return trace.None
}

// Options say what a picture of a search shows.
type Options struct {
	Selected trace.ID // or trace.None
	MostRows int      // unless 0, folds even a young tree, and keeps only so many rows above the current node's children
	Whole    bool     // unfolds a tree of any size, packed tightly, with no room kept for what is to come

	Named      bool           // gives each node its letter, and never draws nodes as dots
	MarksEarly bool           // marks the solution before the search has found it
	FromAfar   bool           // a room must read it, so it grows sideways, and folds sooner than get small
	LineByLine bool           // a Panel lights one line of the pseudocode, and not those of the whole step
	Notation   words.Notation // of the moves on the edges
}

// SideColours returns the colours of one end of a search.
func SideColours(side solver.Side) (strong, wash palette.Role) {
	if side == solver.FromGoal {
		return palette.Second, palette.SecondWash
	}
	return palette.Accent, palette.AccentWash
}
