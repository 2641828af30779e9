package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
)

// Surface is a plain background that follows the theme. Alone in a Row or Column it is a rule.
type Surface struct {
	widget.BaseWidget
	fill, edge palette.Role
	radius     float32
	shape      canvas.Rectangle
}

// NewSurface returns a background with a thin edge, or none if edge is empty.
func NewSurface(fill, edge palette.Role, radius float32) *Surface {
	s := &Surface{fill: fill, edge: edge, radius: radius}
	s.ExtendBaseWidget(s)
	return s
}

// Rule returns a thin dividing line.
func Rule() *Surface { return NewSurface(palette.Border, "", 0) }

// SetFill changes the colour.
func (s *Surface) SetFill(fill palette.Role) {
	if fill != s.fill {
		s.fill = fill
		s.Refresh()
	}
}

// SetEdge changes the colour of the edge.
func (s *Surface) SetEdge(edge palette.Role) {
	if edge != s.edge {
		s.edge = edge
		s.Refresh()
	}
}

// CreateRenderer is for Fyne.
func (s *Surface) CreateRenderer() fyne.WidgetRenderer { return NewRenderer(s) }

func (s *Surface) LeastSize() fyne.Size { return fyne.NewSquareSize(1) }

func (s *Surface) Arrange(size fyne.Size) []fyne.CanvasObject {
	Paint(&s.shape, s.fill, s.edge, 1, theme.Px(s.radius))
	s.shape.Resize(size)
	return []fyne.CanvasObject{&s.shape}
}
