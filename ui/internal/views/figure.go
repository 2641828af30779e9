package views

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/raster"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
)

// Aim says who points a FigureView's camera.
type Aim uint8

// The aims.
const (
	Following Aim = iota
	Fitting
	ByHand
)

// FigureView shows a figure in one raster. It paints at most once a frame, however often it is set.
type FigureView struct {
	widget.BaseWidget
	layout      func(view figure.Point) figure.Figure
	figure      figure.Figure
	aim         Aim
	followScale float64 // the scale that the user chose to follow at, or 0
	camera      figure.Camera
	pan         *fyne.Animation
	painter     raster.Painter
	raster      *canvas.Raster
}

// NewFigureView returns an empty view, which the user cannot move.
func NewFigureView() *FigureView {
	v := &FigureView{}
	v.init(v)
	return v
}

func (v *FigureView) init(outer fyne.Widget) {
	v.raster = canvas.NewRaster(v.paint)
	v.raster.ScaleMode = canvas.ImageScaleFastest // it is never scaled
	v.ExtendBaseWidget(outer)
}

// Set shows the figure that layout makes for the view's size. The camera takes the time given to get there.
func (v *FigureView) Set(layout func(view figure.Point) figure.Figure, panTime time.Duration) {
	v.layout = layout
	v.relayout(panTime)
}

// Figure returns what is shown.
func (v *FigureView) Figure() *figure.Figure { return &v.figure }

// view returns the widget's size in the figure's units.
func (v *FigureView) view() figure.Point { return v.unzoomed(v.Size()) }

func (v *FigureView) unzoomed(p fyne.Vector2) figure.Point {
	x, y := p.Components()
	return figure.Point{X: float64(x / theme.Px(1)), Y: float64(y / theme.Px(1))}
}

func (v *FigureView) relayout(panTime time.Duration) {
	view := v.view()
	if v.layout == nil || view.X < 1 || view.Y < 1 {
		return
	}
	v.figure = v.layout(view)
	from, to := v.camera, v.camera
	switch {
	case v.aim == Following && v.followScale > 0:
		to = v.figure.FollowAt(view, v.followScale)
	case v.aim == Following:
		to = v.figure.Follow(view, float64(theme.Px(1)))
	case v.aim == Fitting:
		to = v.figure.Fit(view)
	}
	v.setCamera(to)
	// A glide shows how far the search jumped. Over a long way it would show only a blur.
	if distance := math.Hypot(to.Centre.X-from.Centre.X, to.Centre.Y-from.Centre.Y); panTime > 0 && from != to &&
		distance < view.X && from.Scale > 0 {
		v.camera = from
		v.pan = fyne.NewAnimation(panTime, func(done float32) {
			left := float64(1 - done)
			v.camera.Centre = figure.Point{X: to.Centre.X + (from.Centre.X-to.Centre.X)*left,
				Y: to.Centre.Y + (from.Centre.Y-to.Centre.Y)*left}
			v.camera.Scale = to.Scale + (from.Scale-to.Scale)*left
			v.raster.Refresh()
		})
		v.pan.Start()
	}
}

func (v *FigureView) setCamera(camera figure.Camera) {
	if v.pan != nil {
		v.pan.Stop()
	}
	v.camera = camera
	v.raster.Refresh()
}

func (v *FigureView) paint(width, height int) image.Image {
	camera := v.camera
	camera.Scale *= float64(width) / max(v.view().X, 1)
	return v.painter.Paint(&v.figure, camera, theme.Palette(), image.Pt(width, height))
}

// CreateRenderer is for Fyne.
func (v *FigureView) CreateRenderer() fyne.WidgetRenderer { return widgets.NewRenderer(v) }

func (v *FigureView) LeastSize() fyne.Size { return widgets.Zoomed(fyne.NewSquareSize(40)) }

func (v *FigureView) Arrange(size fyne.Size) []fyne.CanvasObject {
	v.raster.Resize(size)
	v.relayout(0)
	return []fyne.CanvasObject{v.raster}
}
