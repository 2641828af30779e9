package answers

import (
	"context"
	"slices"
	"strings"

	"slidewise/model"
)

// These bound the time and the memory that a text can take.
const mostLines, linesPerPuzzle = 500_000, 200

// scanner cuts a text into runs of one line each, or of one board.
type scanner struct {
	text       string
	puzzles    []model.Puzzle
	sizes      []model.Size
	withCounts bool

	runs   []*run
	counts []count
	lines  int
	wordy  int // lines with words
	cut    bool

	waiting []row // lines that may turn out to be a grid
	lists   int   // how many square brackets have opened
	inList  bool
	heading bool // the last line with words announced the answer
	idle    int  // lines since the last that could be an answer

	tokens tokens // these three are reused from line to line
	groups []span
	cells  []cell
}

// place is where a line is.
type place struct{ line, from, to int }

// row is a line with the cells on it. A rule or an empty line has none.
type row struct {
	place
	cells []cell
}

func scan(ctx context.Context, text string, puzzles []model.Puzzle, counts bool) *scanner {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	s := &scanner{text: text, puzzles: puzzles, withCounts: counts}
	for _, puzzle := range puzzles {
		if !slices.Contains(s.sizes, puzzle.Start.Size()) {
			s.sizes = append(s.sizes, puzzle.Start.Size())
		}
	}
	at := 0
	for line := range strings.Lines(text) {
		if s.cut = max(s.lines, len(s.runs)) > mostLines+linesPerPuzzle*len(puzzles); s.cut ||
			s.lines%1024 == 0 && ctx.Err() != nil {
			break
		}
		s.lines++
		s.takeLine(place{s.lines, at, at + len(line)})
		at += len(line)
	}
	s.release(len(s.waiting))
	return s
}

// takeLine holds a line back if it may be part of a grid.
func (s *scanner) takeLine(p place) {
	s.tokens = tokenize(s.tokens[:0], s.text[p.from:p.to])
	s.groups = numberGroups(s.groups[:0], s.tokens)
	isRule := !slices.ContainsFunc(s.tokens, func(t token) bool { return t.class != sign && t.class != gap })
	if isRule && len(s.waiting) > 0 && len(s.waiting) < 4*model.MaxSide {
		s.waiting = append(s.waiting, row{place: p})
		return
	}
	for _, size := range s.sizes {
		for _, group := range s.groups {
			s.cells = appendCells(s.cells[:0], s.tokens[group.from:group.to], size)
			if n := len(s.cells); !isRule && n > 1 && (n == size.Cols || n == size.Cols-1) {
				s.waiting = append(s.waiting, row{p, slices.Clone(s.cells)})
				s.takeGrid()
				return
			}
		}
	}
	if len(s.waiting) > 0 {
		s.waiting = append(s.waiting, row{place: p})
		s.release(len(s.waiting))
		return
	}
	s.takeTokens(p)
}

// takeGrid makes a board of the last rows that wait, if they are one.
func (s *scanner) takeGrid() {
	for _, size := range s.sizes {
		rows, first := make([][]cell, 0, model.MaxSide), len(s.waiting)
		for first > 0 && len(rows) < size.Rows {
			if first--; s.waiting[first].cells != nil {
				rows = append(rows, s.waiting[first].cells)
			}
		}
		if len(rows) < size.Rows {
			continue
		}
		slices.Reverse(rows)
		if board, ok := boardOfRows(rows, size); ok {
			top, bottom := s.waiting[first].place, s.waiting[len(s.waiting)-1].place
			s.release(first)
			s.waiting = s.waiting[:0]
			s.add(run{kind: boards, path: []model.Board{board}}, top, bottom)
			return
		}
	}
	s.release(max(0, len(s.waiting)-4*model.MaxSide))
}

// release reads the first lines that wait as ordinary ones.
func (s *scanner) release(count int) {
	for _, r := range s.waiting[:count] {
		s.tokens = tokenize(s.tokens[:0], s.text[r.from:r.to])
		s.groups = numberGroups(s.groups[:0], s.tokens)
		s.takeTokens(r.place)
	}
	s.waiting = slices.Delete(s.waiting, 0, count)
}

// takeTokens adds the boards that are written along a line, and the runs of what is left.
func (s *scanner) takeTokens(p place) {
	if s.withCounts {
		s.takeCount(p)
	}
	line, from := s.tokens[:0], 0
	for _, group := range s.groups {
		for _, size := range s.sizes {
			if found := s.boardsOfGroup(s.tokens[group.from:group.to], size); found != nil {
				for _, board := range found {
					s.add(run{kind: boards, path: []model.Board{board}}, p, p)
				}
				// A sign stands in for the board, and keeps apart what is on either side of it.
				line, from = append(append(line, s.tokens[from:group.from]...), token{class: sign, text: "|"}), group.to
				break
			}
		}
	}
	line = append(line, s.tokens[from:]...)
	if from > 0 && saysUnsolvable(line[len(line)-1:]) { // a board, and then -1 or None
		line = line[len(line)-1:]
	}
	if slices.ContainsFunc(line, token.isWord) {
		s.wordy++
	}
	wasInList := s.inList
	for _, t := range line {
		if t.isOneOf("[") {
			s.lists++
		}
		if t.isOneOf("[]") {
			s.inList = t.text == "["
		}
	}
	opens := slices.ContainsFunc(line, func(t token) bool { return t.isOneOf("[") })
	runs := runsOf(line, s.withCounts)
	if text := strings.TrimSpace(s.text[p.from:p.to]); from > 0 && runs[0].kind == chatter &&
		strings.ContainsAny(text[len(text)-1:], ":>") { // a board, and room for its moves
		runs[0].kind = empty
	}
	s.inList = s.inList && (runs[0].kind >= directions || line.at(len(line)-1).isOneOf("["))
	for _, r := range runs {
		if r.bracketed = wasInList || opens; wasInList || s.inList {
			r.list = s.lists
		}
		r.named = r.named || s.heading && r.kind == directions && r.label == ""
		if r.kind != chatter || from == 0 {
			s.add(r, p, p)
		}
	}
	if len(line) > 0 {
		s.heading = runs[0].kind <= empty && runs[0].named && line[len(line)-1].isOneOf(":")
	}
}

func (s *scanner) add(r run, first, last place) {
	if s.idle++; r.kind > empty || r.named {
		s.idle = 0
	}
	s.heading = s.heading && r.kind != boards
	if s.idle <= len(s.puzzles)+1 { // more of them could not change what any puzzle gets
		r.first, r.last, r.from, r.to = first.line, last.line, first.from, last.to
		r.wordy = s.wordy
		s.runs = append(s.runs, &r)
	}
}
