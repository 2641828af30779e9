package export

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math"
	"slices"

	"gonum.org/v1/plot/vg/vgimg"
)

const pngDPI = 144

// pngFile states its resolution, which Go's encoder leaves out. Without it a slide program shows the figure too large.
type pngFile struct{ vgimg.PngCanvas }

func (p pngFile) WriteTo(w io.Writer) (int64, error) {
	var file bytes.Buffer
	if _, err := p.PngCanvas.WriteTo(&file); err != nil {
		return 0, err
	}
	const headerEnd = 33 // the signature and the IHDR chunk, which come first in every PNG
	n, err := w.Write(slices.Insert(file.Bytes(), headerEnd, resolutionChunk()...))
	return int64(n), err
}

// resolutionChunk is a pHYs chunk: its length, its name, the pixels to a metre across and down, and a checksum.
func resolutionChunk() []byte {
	const length, unitIsMetre = 9, 1
	perMetre := uint32(math.Round(pngDPI / 0.0254))
	chunk := append(binary.BigEndian.AppendUint32(nil, length), "pHYs"...)
	chunk = binary.BigEndian.AppendUint32(chunk, perMetre)
	chunk = binary.BigEndian.AppendUint32(chunk, perMetre)
	chunk = append(chunk, unitIsMetre)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}
