package marking

import (
	"io"
	"os"
	"strings"
	"unicode"

	"slidewise/ui/internal/files"
)

// maxOutput is how many bytes of an output are read. It holds a hundred answers of depth-first search.
const maxOutput = 32 << 20

// Output is what one program printed.
type Output struct {
	Name string
	Open func() (io.ReadCloser, error)
}

// File is the output in a file.
func File(path string) Output {
	return Output{path, func() (io.ReadCloser, error) { return os.Open(path) }}
}

// Text is an output that is at hand.
func Text(name, text string) Output {
	return Output{name, func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }}
}

// read returns the output's text, and whether there was more than maxOutput.
func (o Output) read() (text string, cut bool, err error) {
	source, err := o.Open()
	if err != nil {
		return "", false, err
	}
	defer func() { _ = source.Close() }() // it was only read
	data, err := files.ReadText(source, maxOutput+1)
	return string(data), len(data) > maxOutput, err
}

// Printable cuts a text to a number of characters, and replaces any that could upset a terminal or a table.
func Printable(text string, most int) string {
	var shown []rune
	for _, r := range text {
		if len(shown) == most {
			return string(shown) + "…"
		}
		if !unicode.IsGraphic(r) {
			r = unicode.ReplacementChar
		}
		shown = append(shown, r)
	}
	return string(shown)
}
