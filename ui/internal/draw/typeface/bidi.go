package typeface

import (
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/text/unicode/bidi"
)

var leadingNumber = regexp.MustCompile(`^\pN+([-.,:/]\pN+)*`)

// visualOrder puts the runs of a line in order from left to right, by the levels of Unicode's UAX #9: 0 is left to
// right, 1 is right to left, and 2 is left to right within that. The shaping library keeps only each run's direction,
// and would put "12" on the wrong side of the Arabic word before it.
func visualOrder(runs []shaping.Input) []shaping.Input {
	type levelled struct {
		shaping.Input
		level int
	}
	var line []levelled
	for _, run := range runs {
		number := leadingNumber.FindString(string(run.Text[run.RunStart:run.RunEnd]))
		switch {
		case run.Direction.Progression() == di.TowardTopLeft:
			line = append(line, levelled{run, 1})
		case beginsRightToLeft(run.Text):
			line = append(line, levelled{run, 2})
		case number != "" && len(line) > 0 && line[len(line)-1].level > 0:
			digits := run
			digits.RunEnd = run.RunStart + utf8.RuneCountInString(number)
			line = append(line, levelled{digits, 2})
			if run.RunStart = digits.RunEnd; run.RunStart < run.RunEnd {
				line = append(line, levelled{run, 0})
			}
		default:
			line = append(line, levelled{run, 0})
		}
	}
	for _, level := range []int{2, 1} {
		for start, end := 0, 0; end <= len(line); end++ {
			if end == len(line) || line[end].level < level {
				slices.Reverse(line[start:end])
				start = end + 1
			}
		}
	}
	ordered := make([]shaping.Input, len(line))
	for i, run := range line {
		ordered[i] = run.Input
	}
	return ordered
}

// beginsRightToLeft goes by the first letter that has a direction of its own.
func beginsRightToLeft(text []rune) bool {
	for _, letter := range text {
		switch properties, _ := bidi.LookupRune(letter); properties.Class() {
		case bidi.L:
			return false
		case bidi.R, bidi.AL:
			return true
		}
	}
	return false
}
