package views

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
)

// Chart shows a chart at the screen's own resolution, under a cursor that moves without redrawing it.
type Chart struct {
	widget.BaseWidget
	seek  func(x int)
	chart chart.Chart
	x     int

	picture chart.Picture
	drawn   pictureKey
	image   canvas.Image
	cursor  canvas.Rectangle
}

// pictureKey is what a picture depends on, besides its chart.
type pictureKey struct {
	size        fyne.Size
	scale, zoom float32
	colours     palette.Palette
}

// NewChart returns an empty chart that reports the x that the user points at. Without seek it has no cursor.
func NewChart(seek func(x int)) *Chart {
	c := &Chart{seek: seek}
	c.image.ScaleMode = canvas.ImageScaleFastest // it is never scaled
	c.ExtendBaseWidget(c)
	return c
}

// SetChart replaces the chart.
func (c *Chart) SetChart(next chart.Chart) {
	c.chart, c.drawn = next, pictureKey{}
	c.Refresh()
}

// SetCursor moves the cursor.
func (c *Chart) SetCursor(x int) {
	c.x = x
	c.placeCursor()
}

func (c *Chart) Tapped(at *fyne.PointEvent) {
	if area := c.picture.Area; !area.Empty() && c.seek != nil {
		part := (float64(at.Position.X*c.drawn.scale) - float64(area.Min.X)) / float64(area.Dx())
		c.seek(int(math.Round(c.picture.MinX + part*(c.picture.MaxX-c.picture.MinX))))
	}
}

func (c *Chart) Dragged(drag *fyne.DragEvent) { c.Tapped(&drag.PointEvent) }
func (c *Chart) DragEnd()                     {}

// CreateRenderer is for Fyne.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer { return widgets.NewRenderer(c) }

func (c *Chart) LeastSize() fyne.Size { return widgets.Zoomed(fyne.NewSize(120, 80)) }

func (c *Chart) Arrange(size fyne.Size) []fyne.CanvasObject {
	if least := c.LeastSize(); c.chart == nil || size.Width < least.Width || size.Height < least.Height {
		return nil
	}
	key := pictureKey{size, pixelScale(c), theme.Px(theme.Readable(theme.Small) / theme.Small), theme.Palette()}
	if key != c.drawn {
		c.drawn = key
		c.picture = c.chart.Render(key.colours, int(size.Width*key.scale), int(size.Height*key.scale),
			float64(key.scale*key.zoom))
		showPixels(&c.image, c.picture.Image, key.scale)
	}
	if c.seek == nil {
		return []fyne.CanvasObject{&c.image}
	}
	widgets.Paint(&c.cursor, palette.Ink, "", 0, 0)
	c.placeCursor()
	return []fyne.CanvasObject{&c.image, &c.cursor}
}

func (c *Chart) placeCursor() {
	if area, scale := c.picture.Area, c.drawn.scale; scale > 0 {
		part := (float64(c.x) - c.picture.MinX) / (c.picture.MaxX - c.picture.MinX)
		x := float32(float64(area.Min.X)+part*float64(area.Dx())) / scale
		widgets.Place(&c.cursor, x-theme.Px(0.75), float32(area.Min.Y)/scale, theme.Px(1.5), float32(area.Dy())/scale)
	}
}

// pixelScale returns the screen's pixels to each of Fyne's units.
func pixelScale(object fyne.CanvasObject) float32 {
	scale := float32(1)
	widgets.OnCanvas(object, func(c fyne.Canvas) {
		const far = 1000
		x, _ := c.PixelCoordinateForPosition(fyne.NewPos(far, 0))
		scale = float32(x) / far
	})
	return scale
}

// showPixels shows a picture with one of its pixels to each of the screen's.
func showPixels(target *canvas.Image, picture image.Image, scale float32) {
	target.Image = picture
	target.Resize(fyne.NewSize(float32(picture.Bounds().Dx())/scale, float32(picture.Bounds().Dy())/scale))
	target.Refresh()
}
