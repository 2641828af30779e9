package raster

import (
	"image"
	"math"

	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/draw/figure"
)

// cloudKey is all that decides where a cloud's dots fall within its frame.
// So the lanes of a race share one mask of the map.
type cloudKey struct {
	first     *atlas.Place
	size      image.Point
	low, high [2]float32
	radius    float64
}

// mask is how much ink a cloud puts on each pixel.
// Playing only adds dots, so each frame adds to the mask of the one before.
type mask struct {
	ink   *image.Alpha
	dots  int             // those in it
	inked image.Rectangle // holds all its ink
}

// clouds paints them, and keeps only the masks that they use.
func (p *Painter) clouds(clouds []figure.Cloud) {
	used := make(map[cloudKey]*mask, len(clouds))
	for _, cloud := range clouds {
		size := cloud.Frame.Size()
		key := cloudKey{
			&cloud.Dots[0], image.Pt(int(size.X*p.camera.Scale+0.01), int(size.Y*p.camera.Scale+0.01)),
			[2]float32{float32(cloud.Low.X), float32(cloud.Low.Y)},
			[2]float32{float32(cloud.High.X), float32(cloud.High.Y)}, cloud.Radius * p.camera.Scale,
		}
		if key.size.X < 1 || key.size.Y < 1 {
			continue
		}
		m := p.masks[key]
		if m == nil {
			m = used[key]
		}
		if m == nil || m.dots > len(cloud.Dots) {
			m = &mask{ink: image.NewAlpha(image.Rectangle{Max: key.size})}
		}
		m.add(cloud, key.radius, p.camera.Scale)
		used[key] = m
		p.blend(m, p.pixel(cloud.Frame.Min), cloud)
	}
	p.masks = used
}

// stamp returns the ink of one dot, as a square with an odd side. A dot smaller than a pixel is a paler pixel.
func stamp(radius float64) (ink []uint8, reach int) {
	if radius <= 0.5 {
		return []uint8{uint8(255 * math.Pi * radius * radius)}, 0
	}
	reach = int(math.Ceil(radius - 0.5))
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			ink = append(ink, uint8(255*max(0, min(1, radius+0.5-math.Hypot(float64(x), float64(y))))))
		}
	}
	return ink, reach
}

func (m *mask) add(cloud figure.Cloud, radius, scale float64) {
	dot, reach := stamp(radius)
	side, size, unit := 2*reach+1, m.ink.Rect.Size(), cloud.Unit()
	for _, place := range cloud.Dots[m.dots:] {
		left := int((float64(place.X)-cloud.Low.X)*unit.X*scale) - reach
		top := int((cloud.High.Y-float64(place.Y))*unit.Y*scale) - reach
		if left <= 0 || top <= 0 || left+side > size.X || top+side > size.Y {
			continue
		}
		m.inked = m.inked.Union(image.Rect(left, top, left+side, top+side))
		for y := range side {
			row := m.ink.Pix[(top+y)*m.ink.Stride+left:][:side]
			for x, ink := range dot[y*side:][:side] {
				row[x] = uint8(min(255, int(row[x])+int(ink)))
			}
		}
	}
	m.dots = len(cloud.Dots)
}

// blend is draw.DrawMask for an opaque colour on an opaque image, which takes a fraction of the time.
func (p *Painter) blend(m *mask, corner image.Point, cloud figure.Cloud) {
	colour := p.colours.Color(cloud.Role)
	r := m.inked.Add(corner).Intersect(p.image.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		pixels := p.image.Pix[p.image.PixOffset(r.Min.X, y):]
		for x, ink := range m.ink.Pix[m.ink.PixOffset(r.Min.X-corner.X, y-corner.Y):][:r.Dx()] {
			if ink == 0 {
				continue
			}
			pixel := pixels[4*x:][:3]
			mix := func(under, over uint8) uint8 {
				return uint8((uint32(under)*uint32(255-ink) + uint32(over)*uint32(ink)) / 255)
			}
			pixel[0], pixel[1], pixel[2] = mix(pixel[0], colour.R), mix(pixel[1], colour.G), mix(pixel[2], colour.B)
		}
	}
}
