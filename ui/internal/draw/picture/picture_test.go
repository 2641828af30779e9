package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"slidewise/model"
)

// photo is a JPEG of 300 × 200 pixels, white but for a black top left corner, with an EXIF orientation.
func photo(t *testing.T, orientation byte) []byte {
	var file bytes.Buffer
	pixels := imaging.Paste(imaging.New(300, 200, color.White), imaging.New(150, 100, color.Black), image.Point{})
	if err := jpeg.Encode(&file, pixels, nil); err != nil {
		t.Fatal(err)
	}
	exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01" +
		"\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(rune(orientation)) + "\x00\x00\x00\x00\x00\x00"
	return slices.Insert(file.Bytes(), 2, []byte(exif)...)
}

func open(t *testing.T, data []byte) (*Picture, error) {
	path := filepath.Join(t.TempDir(), "photo.jpg")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return Open(t.Context(), path)
}

func isDark(piece image.Image) bool {
	middle := piece.Bounds().Max.Div(2)
	red, _, _, _ := piece.At(middle.X, middle.Y).RGBA()
	return red < 0x8000
}

func TestAPhotoIsCutUprightAsThePhoneWasHeld(t *testing.T) {
	for orientation, darkCell := range map[byte]int{1: 0, 6: 1, 8: 2, 3: 3} {
		p, err := open(t, photo(t, orientation))
		if err != nil {
			t.Fatal(err)
		}
		for cell, piece := range p.Pieces(model.Size{Rows: 2, Cols: 2}) {
			if isDark(piece) != (cell == darkCell) {
				t.Errorf("orientation %d: cell %d is wrong, since only %d is dark", orientation, cell, darkCell)
			}
		}
	}
}

func TestAHugeOrBrokenPictureIsRefused(t *testing.T) {
	whole := photo(t, 1)
	huge := bytes.Replace(whole, []byte{8, 0, 200, 1, 44}, []byte{8, 0xea, 0x60, 0xea, 0x60}, 1)
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"empty":     {nil, "damaged"},
		"text":      {[]byte("1 2 3/4 5 6/7 8 0"), "not a PNG or JPEG"},
		"cut short": {whole[:len(whole)-200], "damaged"},
		"huge":      {huge, "60000 × 60000 pixels"},
	} {
		if _, err := open(t, c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestAClearBackgroundIsWhite(t *testing.T) {
	var file bytes.Buffer
	if err := imaging.Encode(&file, imaging.New(1, 1, color.Transparent), imaging.PNG); err != nil {
		t.Fatal(err)
	}
	p, err := open(t, file.Bytes())
	if err != nil || slices.ContainsFunc(p.SmallPieces(model.Size{Rows: 10, Cols: 10}), isDark) {
		t.Errorf("a piece is dark, or the error is %v", err)
	}
}
