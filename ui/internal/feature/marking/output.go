package marking

import (
	"io"
	"os"
	"strings"
	"unicode"

	"slidewise/model"
	"slidewise/model/notation"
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

// firstLines returns up to count lines without the space round them, and how many later ones are not empty.
func firstLines(text string, count int, keepEmpty bool) (lines []string, extra int) {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		switch {
		case len(lines) < count && (keepEmpty || line != ""):
			lines = append(lines, line)
		case line != "":
			extra++
		}
	}
	return lines, extra
}

// parse reads a line as an answer. A very long one can only be the judges' bare letters, which are quick to read.
func parse(line string, start model.Board) (answer notation.Answer, ok bool) {
	const longestWordy = 4096
	if strings.Trim(line, "udlr") == "" {
		answer.Moves = make([]model.Move, len(line))
		for i := range len(line) {
			answer.Moves[i] = model.Move(strings.IndexByte("udlr", line[i]))
		}
		return answer, true
	}
	if len(line) > longestWordy {
		lower := strings.ToLower(line)
		if strings.Trim(lower, "udlr") == "" {
			return parse(lower, start)
		}
		return answer, false
	}
	answer, err := notation.ParseAnswer(line, start)
	return answer, err == nil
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
