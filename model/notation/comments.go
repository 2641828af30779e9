package notation

import (
	"regexp"
	"slices"
	"strings"
)

// A comment in a program, unlike one behind #, may hold a board. It is cut only if it starts with a word.
// Dashes with no space behind them are a flag, as in --start.
var codeComment = regexp.MustCompile(`(//|/\*|%|;;|\s--\s)\s*\pL{2}`)

// splitComment returns the part of a line that may hold tiles. If that has a # which may be the
// blank or may start a comment, doubtful is its place, and otherwise it is the length of the line.
func splitComment(line string) (content string, doubtful int) {
	doubtful = len(line)
	if strings.ContainsAny(line, "/%;-") && hasLetter(line) {
		if at := codeComment.FindStringIndex(line); at != nil {
			line = line[:at[0]]
		}
	}
	const mostHashes = 10 // one for each of some boards side by side
	for from, hashes := 0, 0; ; hashes++ {
		at := strings.IndexByte(line[from:], '#')
		if at < 0 {
			return line, doubtful
		}
		at += from
		before, after := line[:at], line[at+1:]
		switch {
		case hashes == mostHashes:
			return before, doubtful
		case strings.HasSuffix(before, "'") && strings.HasPrefix(after, "'"), strings.HasSuffix(before, `"`) && strings.HasPrefix(after, `"`):
		case hashRunsWithTiles(before, after), hashIsInList(before, after):
		case hashMayBeBlank(before, after):
			doubtful = min(doubtful, at)
			if !strings.HasPrefix(after, " ") || isDigitAtEnd(before) {
				line = before + " # " + after
				at++
			}
		default:
			return before, doubtful
		}
		from = at + 1
	}
}

// hashIsInList reports whether a # is inside brackets, or has a place of its own between commas.
func hashIsInList(before, after string) bool {
	before, after = strings.TrimSpace(before), strings.TrimSpace(after)
	if openBrackets(before) > 0 && openBrackets(after) < 0 && !hasLetter(after[:1]) {
		return true
	}
	return before != "" && after != "" && strings.ContainsAny(before[len(before)-1:], ",[({") && strings.ContainsAny(after[:1], ",])}")
}

func openBrackets(text string) (n int) {
	for _, letter := range text {
		if kind := kindOf(letter); kind == opener {
			n++
		} else if kind == closer {
			n--
		}
	}
	return n
}

func isDigitAtEnd(text string) bool { return text != "" && isDigit(rune(text[len(text)-1])) }

func numbersIn(text string) []string {
	return strings.FieldsFunc(text, func(letter rune) bool { return !isDigit(letter) })
}

func hasRepeat(texts []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(texts)))) < len(texts)
}

// hashRunsWithTiles reports whether a # is inside a word such as 1234#5678, or a row such as 1#4.
func hashRunsWithTiles(before, after string) bool {
	left, right := before[len(strings.TrimRightFunc(before, isDigit)):], after[:len(after)-len(strings.TrimLeftFunc(after, isDigit))]
	digits := left + right
	if len(digits) < 2 || len(digits) > mostRunTogether || hasRepeat(strings.Split(digits, "")) || left == "" && strings.Contains(right, "0") {
		return false
	}
	others := numbersIn(before[:len(before)-len(left)] + " " + after[len(right):])
	return len(digits) > fewestCells || !hasLetter(after) && !slices.ContainsFunc(others, func(number string) bool { return len(number) == 1 })
}

// hashMayBeBlank reports whether what follows a # could be the rest of a board.
func hashMayBeBlank(before, after string) bool {
	left, right := numbersIn(before), numbersIn(after)
	if slices.ContainsFunc(wordsOf(after), func(w string) bool { return len(left) == 0 || !couldNameBlank(w) }) || slices.ContainsFunc(slices.Concat(left, right, strings.Fields(before)), mustRunTogether) && !strings.Contains(before, ",") {
		return false
	}
	if len(left) == 0 { // a board that is commented out has a blank of its own
		isBoard := slices.Contains(right, "0") && slices.Contains(right, "1")
		return len(right) > 1 && !isBoard && !strings.ContainsAny(after, "_*.-") && !strings.HasPrefix(strings.TrimSpace(after), "[")
	}
	if len(left)+len(right) < 2 { // as behind a side or a count
		return false
	}
	return strings.Contains(before+after, "#") || !hasRepeat(slices.Concat(left, right))
}
