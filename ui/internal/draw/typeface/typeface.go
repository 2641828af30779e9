// Package typeface has the built-in font, parsed, for what draws text without Fyne, and the line breaker.
package typeface

import (
	"sync"

	"golang.org/x/image/font/opentype"

	"slidewise/resources"
)

// CapHeight is the height of capitals and digits, as a share of the text size.
const CapHeight = 0.727

var regular, bold = parsed(resources.RegularFont), parsed(resources.BoldFont)

func parsed(data []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font {
		font, err := opentype.Parse(data)
		if err != nil {
			panic(err) // the font is built in
		}
		return font
	})
}

// Inter returns the font in one of its two weights.
func Inter(isBold bool) *opentype.Font {
	if isBold {
		return bold()
	}
	return regular()
}
