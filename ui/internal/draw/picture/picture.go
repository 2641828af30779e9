// Package picture reads the picture that is printed on a puzzle, and cuts it into the pieces that the tiles show.
package picture

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/disintegration/imaging"

	"slidewise/model"
)

const (
	maxBytes  = 64 << 20
	maxPixels = 52_000_000 // a little over the "50 megapixels" of a phone

	// The longest sides that are kept, for a big board and for a small one.
	largeSide, smallSide = 1280, 320
)

var errUnreadable = errors.New("it is damaged, or is not a PNG or JPEG picture")

// Picture is upright, opaque and no larger than a screen needs. It never changes.
type Picture struct{ large, small image.Image }

// HasEnding reports whether a file is named like a picture. Kinds that Open refuses count too, so that it can say why.
func HasEnding(path string) bool {
	endings := []string{".png", ".jpg", ".jpeg", ".jfif", ".heic", ".heif", ".avif", ".webp", ".gif", ".bmp", ".tiff"}
	return slices.Contains(endings, strings.ToLower(filepath.Ext(path)))
}

// Open reads a PNG or JPEG file. It is slow work.
func Open(ctx context.Context, path string) (*Picture, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errUnreadable
	case info.Size() > maxBytes:
		return nil, fmt.Errorf("the file is over %d MiB, so save a smaller copy", maxBytes>>20)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	context.AfterFunc(ctx, func() { _ = file.Close() }) // which also ends a decoding that is no longer wanted
	return decode(file)
}

func decode(file io.ReadSeeker) (*Picture, error) {
	switch header, format, err := image.DecodeConfig(file); {
	case err != nil || format != "png" && format != "jpeg" || header.Width == 0 || header.Height == 0:
		return nil, errUnreadable
	case int64(header.Width)*int64(header.Height) > maxPixels:
		return nil, fmt.Errorf("it has %d × %d pixels, and the limit is %d million, so save a smaller copy",
			header.Width, header.Height, maxPixels/1_000_000)
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	whole, err := imaging.Decode(file, imaging.AutoOrientation(true))
	if err != nil {
		return nil, errUnreadable
	}
	scaled := scale(whole, largeSide)
	// Drawings with a clear background are made for white paper, and would vanish on a dark tile.
	large := imaging.Overlay(imaging.New(scaled.Rect.Dx(), scaled.Rect.Dy(), color.White), scaled, image.Point{}, 1)
	return &Picture{large: large, small: scale(large, smallSide)}, nil
}

func scale(whole image.Image, longestSide int) *image.NRGBA {
	if size := whole.Bounds().Size(); size.X < size.Y {
		return imaging.Resize(whole, 0, longestSide, imaging.Linear)
	}
	return imaging.Resize(whole, longestSide, 0, imaging.Linear)
}

// Pieces cuts the middle of the picture into a square for each cell of a board, in reading order.
func (p *Picture) Pieces(board model.Size) []image.Image { return cut(p.large, board) }

// SmallPieces is Pieces for a thumbnail, on which the large ones would look jagged.
func (p *Picture) SmallPieces(board model.Size) []image.Image { return cut(p.small, board) }

func cut(whole image.Image, board model.Size) []image.Image {
	size := whole.Bounds().Size()
	side := max(1, min(size.X/board.Cols, size.Y/board.Rows))
	corner := size.Sub(image.Pt(board.Cols, board.Rows).Mul(side)).Div(2)
	pieces := make([]image.Image, board.Cells())
	for cell := range pieces {
		piece := image.NewRGBA(image.Rect(0, 0, side, side))
		draw.Draw(piece, piece.Rect, whole, corner.Add(image.Pt(cell%board.Cols, cell/board.Cols).Mul(side)), draw.Src)
		pieces[cell] = piece
	}
	return pieces
}
