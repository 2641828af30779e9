package typeface

import (
	"bytes"
	"slices"
	"testing"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"

	"slidewise/resources"
)

type oneFace struct{ *font.Face }

func (f oneFace) ResolveFace(rune) *font.Face { return f.Face }

// The capitals A to D stand for Hebrew letters, so that an editor shows these lines in their stored order.
func TestALineOfMixedDirectionsIsSetInReadingOrder(t *testing.T) {
	face, err := font.ParseTTF(bytes.NewReader(resources.RegularFont))
	if err != nil {
		t.Fatal(err)
	}
	hebrew := func(text string) []rune {
		letters := []rune(text)
		for i, letter := range letters {
			if letter >= 'A' && letter <= 'D' {
				letters[i] += '\u05d0' - 'A'
			}
		}
		return letters
	}
	for typed, want := range map[string]string{
		"AB CD": "DC BA", "AB 12 CD": "DC 12 BA", "AB jo CD": "DC jo BA", "AB jo 12": "jo 12 BA", "12 AB": "BA 12",
		"jo AB CD": "jo DC BA", "jo AB 12 CD": "jo DC 12 BA", "jo AB 12 li": "jo 12 BA li", "jo 12 AB": "jo 12 BA",
	} {
		letters := hebrew(typed)
		var got []rune
		runs := new(shaping.Segmenter).Split(shaping.Input{Text: letters, RunEnd: len(letters)}, oneFace{face})
		for _, run := range visualOrder(runs) {
			got = append(got, letters[run.RunStart:run.RunEnd]...)
			if run.Direction == di.DirectionRTL {
				slices.Reverse(got[len(got)-(run.RunEnd-run.RunStart):])
			}
		}
		if !slices.Equal(got, hebrew(want)) {
			t.Errorf("%s is set as %+q, want %s", typed, string(got), want)
		}
	}
}
