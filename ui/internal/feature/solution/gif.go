package solution

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"

	"slidewise/model"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/raster"
	"slidewise/ui/internal/words"
)

const (
	mostAnimated = 500 // moves
	mostSliding  = 100 // past this many, tiles jump
)

// animate plays a solution in a loop. Delays are in hundredths of a second.
func animate(ctx context.Context, start model.Board, moves []model.Move) ([]byte, error) {
	anim := animation{colours: gifPalette(), nearest: map[color.RGBA]uint8{}}
	anim.add(figure.Board(start, "Start", model.Blank, 0), 150)
	for i, board := range start.Path(moves)[1:] {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		label, moved, hold := fmt.Sprintf("Move %d of %d", i+1, len(moves)), words.MovedTile(board, moves[i]), 25
		if len(moves) <= mostSliding {
			for _, toCome := range []float64{0.8, 0.5, 0.2} {
				anim.add(figure.Board(board, label, moved, toCome), 4)
			}
			hold = 55
		}
		anim.add(figure.Board(board, label, moved, 0), hold)
	}
	anim.Delay[len(anim.Delay)-1] = 300
	var data bytes.Buffer
	err := gif.EncodeAll(cancellableWriter{ctx, &data}, &anim.GIF)
	return data.Bytes(), err
}

// cancellableWriter fails once its context has ended, which stops an encoder that takes no context.
type cancellableWriter struct {
	ctx context.Context
	io.Writer
}

func (w cancellableWriter) Write(data []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.Writer.Write(data)
}

// gifPalette lists the shades between each two colours that meet in the picture.
func gifPalette() (colours color.Palette) {
	const shades = 16
	for _, pair := range [][2]palette.Role{
		{palette.Tile, palette.Ink}, {palette.Accent, palette.OnAccent}, {palette.Tray, palette.Tile}, {palette.Tray, palette.Accent},
	} {
		a, b := export.Colours.Color(pair[0]), export.Colours.Color(pair[1])
		for i := range shades {
			mix := func(a, b uint8) uint8 { return uint8((int(a)*(shades-1-i) + int(b)*i) / (shades - 1)) }
			colours = append(colours, color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff})
		}
	}
	return colours
}

// animation is a GIF in the making.
type animation struct {
	gif.GIF
	painter raster.Painter
	colours color.Palette
	nearest map[color.RGBA]uint8
}

func (a *animation) add(picture figure.Figure, delay int) {
	const scale = 1.25
	size := picture.Drawn.Size()
	pixels := a.painter.Paint(&picture, figure.Camera{Centre: picture.Drawn.Centre(), Scale: scale}, export.Colours,
		image.Pt(int(size.X*scale), int(size.Y*scale)))
	frame := image.NewPaletted(pixels.Rect, a.colours)
	var last color.RGBA
	var index uint8
	for i := range frame.Pix {
		if colour := pixels.RGBAAt(i%frame.Stride, i/frame.Stride); colour != last {
			index, last = a.indexOf(colour), colour
		}
		frame.Pix[i] = index
	}
	a.Image, a.Delay = append(a.Image, frame), append(a.Delay, delay)
}

// indexOf returns the place in the palette of the nearest colour.
func (a *animation) indexOf(colour color.RGBA) uint8 {
	index, known := a.nearest[colour]
	if !known {
		index = uint8(a.colours.Index(colour))
		a.nearest[colour] = index
	}
	return index
}
