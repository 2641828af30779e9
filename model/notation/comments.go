package notation

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

var (
	errHash = errors.New("this # may be a cell or start a comment: write the blank as x, or begin comments with a word")
	// A comment in a program, unlike one behind #, may hold a board. It is cut only if it starts with a word.
	// Dashes with no space behind them are a flag, as in --start.
	commentStart = regexp.MustCompile(`#|(//|/\*|%|;;|\s--\s)\s*\pL{2}`)
	starMargin   = regexp.MustCompile(`^\s*/?\*+/?|\*+/\s*$`)
	hashInList   = regexp.MustCompile(`^[^#]*([^#\s]\s*#\s*[,|&]|\t *#\t|[(\[{][^#)\]}]*#[^(\[{]*[)\]}])`)
	labelOfTiles = regexp.MustCompile(`^(.*\pL\pL)[^\pL\d]*[\dxX_]\W*[\dxX_]\W*[\dxX_]`)
)

// withoutComment returns the part of a line that may hold tiles. That takes in a comment which gives the goal.
func (s *scanner) withoutComment(text string) (string, error) {
	if s.inLongComment || strings.HasPrefix(strings.TrimSpace(text), "/*") {
		s.inLongComment = !strings.Contains(text, "*/")
		text = starMargin.ReplaceAllStringFunc(text, spacesFor)
	}
	var start []int
	if strings.ContainsAny(text, "#%") || strings.ContainsAny(text, "/;-") && hasLetter(text) {
		start = commentStart.FindStringIndex(text)
	}
	if start == nil {
		s.next.inComment = false
		return text, nil
	}
	at := start[0]
	code, comment := text[:at], strings.TrimLeft(text[at:], "#/*%;- ")
	givesGoal := countDigits(code) == 0 && roleOf(comment) == goalRole
	if label := labelOfTiles.FindStringSubmatch(comment); label != nil {
		givesGoal = roleOf(label[1]) == goalRole || mentionsGoal(label[1]) && countDigits(comment[len(label[1]):]) > 7
	}
	// The goal's rows may follow in more comments.
	s.next.inComment = givesGoal || s.next.inComment && !hasLetter(strings.ReplaceAll(comment, "x", ""))
	switch {
	case s.next.inComment:
		return code + spacesFor(text[at:len(text)-len(comment)]) + comment, nil
	case strings.ContainsAny(text, ",|&\t([{") && hashInList.MatchString(text):
		return code, errHash
	case slices.ContainsFunc(wordsOf(comment), func(w string) bool { return !couldNameBlank(w) }):
		return code, nil
	}
	// A # with no words behind it may be a cell, so see what the line would then hold.
	l := &line{number: s.next.number, text: text, block: s.next.block, size: s.next.size, inComment: true}
	runs := tokenize(s.tokens[:0], text).appendRuns(nil, l)
	if board, used := largestBoard(runs); board.Size().Cells() > fewestCells &&
		runs[0].from <= at && at < runs[used-1].to {
		return code, errHash
	}
	s.next.comments = append(s.next.comments.latest(), runs...)
	return code, nil
}
