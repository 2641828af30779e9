package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/ui/internal/theme"
)

// Row lays objects side by side, each at its least width unless it is wrapped in Grow.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(line{gap: gap}, objects...)
}

// Column is Row from top to bottom.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(line{gap: gap, vertical: true}, objects...)
}

// Grow stacks objects in a share of the room that the others in their Row or
// Column leave. With no objects it is a gap that stretches.
func Grow(share float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(frame{share: share}, objects...)
}

// Inset puts margins round a stack of objects.
func Inset(x, y float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(frame{margin: fyne.NewSize(x, y)}, objects...)
}

// Sized gives a stack of objects a least size.
func Sized(width, height float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(frame{least: fyne.NewSize(width, height)}, objects...)
}

// FixedHeight holds an object to a height, even if it asks for more.
func FixedHeight(height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(frame{height: height}, object)
}

// SetVisible shows or hides objects. Relayout must follow.
func SetVisible(visible bool, objects ...fyne.CanvasObject) {
	for _, object := range objects {
		if visible && !object.Visible() {
			object.Show()
			object.Refresh() // the theme may have changed while it was hidden
		} else if !visible && object.Visible() {
			object.Hide()
		}
	}
}

// Relayout places everything in a container anew, without repainting what stays put.
func Relayout(object fyne.CanvasObject) {
	if c, ok := object.(*fyne.Container); ok && c.Visible() {
		c.Layout.Layout(c.Objects, c.Size())
		for _, child := range c.Objects {
			Relayout(child)
		}
	}
}

// frame is the layout that stacks objects, for Grow, Inset, Sized and FixedHeight.
type frame struct {
	margin, least fyne.Size
	share, height float32
}

// Zoomed returns a size at the window's zoom.
func Zoomed(size fyne.Size) fyne.Size {
	return fyne.NewSize(theme.Px(size.Width), theme.Px(size.Height))
}

func (f frame) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size, margin := Zoomed(f.least), Zoomed(f.margin)
	for _, object := range objects {
		if object.Visible() {
			size = size.Max(object.MinSize())
		}
	}
	if f.height > 0 {
		size.Height = theme.Px(f.height)
	}
	return size.Add(margin).Add(margin)
}

func (f frame) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	margin := Zoomed(f.margin)
	for _, object := range objects {
		Place(object, margin.Width, margin.Height, size.Width-2*margin.Width, size.Height-2*margin.Height)
	}
}

// line is the layout of a Row or a Column.
type line struct {
	gap      float32
	vertical bool
}

// transpose swaps a column's sizes to and from those of a row, so that one layout serves both.
func (l line) transpose(size fyne.Size) fyne.Size {
	if l.vertical {
		return fyne.NewSize(size.Height, size.Width)
	}
	return size
}

func shareOf(object fyne.CanvasObject) float32 {
	if c, ok := object.(*fyne.Container); ok {
		f, _ := c.Layout.(frame)
		return f.share
	}
	return 0
}

func (l line) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var size fyne.Size
	gap := theme.Px(l.gap)
	for _, object := range objects {
		if object.Visible() {
			least := l.transpose(object.MinSize())
			size = fyne.NewSize(size.Width+least.Width+gap, max(size.Height, least.Height))
		}
	}
	return l.transpose(fyne.NewSize(max(0, size.Width-gap), size.Height))
}

func (l line) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	size = l.transpose(size)
	gap := theme.Px(l.gap)
	lengths := make([]float32, len(objects))
	spare, shares := size.Width+gap, float32(0)
	for i, object := range objects {
		if !object.Visible() {
			continue
		}
		shares += shareOf(object)
		if shareOf(object) == 0 {
			lengths[i] = l.transpose(object.MinSize()).Width
		}
		spare -= lengths[i] + gap
	}
	var at float32
	for i, object := range objects {
		if !object.Visible() {
			continue
		}
		if share := shareOf(object); share > 0 {
			lengths[i] = max(0, spare) * share / shares
		}
		corner, extent := l.transpose(fyne.NewSize(at, 0)), l.transpose(fyne.NewSize(lengths[i], size.Height))
		Place(object, corner.Width, corner.Height, extent.Width, extent.Height)
		at += lengths[i] + gap
	}
}
