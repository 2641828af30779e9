package answers

import (
	"context"
	"slices"
	"strings"

	"slidewise/model"
)

// These bound the time and the memory that a text can take.
const mostLines, linesPerPuzzle, mostKnown = 500_000, 200, 10_000

// scanner cuts a text into pieces: runs of one line each, or of one board.
type scanner struct {
	texts      []string // the lines
	puzzles    []model.Puzzle
	sizes      []model.Size
	withCounts bool
	known      map[string]*line // most lines of an output come many times

	pieces []*run
	cut    bool
	wordy  int // lines with words so far
	idle   int // pieces since the last that could be an answer
}

// line is what a line holds, whatever stands around it.
type line struct {
	tokens tokens // without its boards
	boards []model.Board
	runs   []run
	row    []cell // if it may be a row of a grid
}

func scan(ctx context.Context, text string, puzzles []model.Puzzle, counts bool) *scanner {
	s := &scanner{puzzles: puzzles, withCounts: counts, known: map[string]*line{}}
	for _, puzzle := range puzzles {
		if !slices.Contains(s.sizes, puzzle.Start.Size()) {
			s.sizes = append(s.sizes, puzzle.Start.Size())
		}
	}
	most := mostLines + linesPerPuzzle*len(puzzles)
	for text := range strings.Lines(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")) {
		if s.cut = len(s.texts) == most; s.cut {
			break
		}
		s.texts = append(s.texts, text)
	}
	list, inList, heading := 0, false, false // a list in square brackets, or a heading, may bear on the next line
	for i := 0; i < len(s.texts) && len(s.pieces) <= most && len(puzzles) > 0 && ctx.Err() == nil; i++ {
		if board, last, found := s.gridAt(i); found {
			s.add(run{kind: boards, path: []model.Board{board}}, i, last)
			i, heading = last, false
			continue
		} else if last > i {
			s.add(run{kind: boards, path: []model.Board{corrupt}}, i, last)
		}
		l := s.line(i)
		for _, board := range l.boards {
			s.add(run{kind: boards, path: []model.Board{board}}, i, i)
		}
		if l.tokens.has(anyWord) {
			s.wordy++
		}
		shape, wasInList := l.tokens.shape(), inList
		opens, closes := strings.LastIndex(shape, "["), strings.LastIndex(shape, "]")
		list += strings.Count(shape, "[")
		inList = (opens > closes || inList && closes < 0) &&
			(l.runs[0].kind >= directions || strings.HasSuffix(shape, "["))
		for _, r := range l.runs {
			if r.bracketed = wasInList || opens >= 0; wasInList || inList {
				r.list = list
			}
			r.named = r.named || heading && r.kind == directions && r.label == ""
			if r.kind != chatter || l.boards == nil {
				s.add(r, i, i)
			}
		}
		if shape != "" {
			heading = l.runs[0].kind <= empty && l.runs[0].named && strings.HasSuffix(shape, ":")
		}
	}
	s.cut = s.cut || len(s.pieces) > most
	return s
}

func (s *scanner) line(i int) *line {
	text := s.texts[i]
	if l := s.known[text]; l != nil {
		return l
	} else if len(s.known) == mostKnown {
		clear(s.known)
	}
	l := s.withoutBoards(tokenize(text))
	l.runs = runsOf(l.tokens, s.withCounts)
	if text = strings.TrimSpace(text); l.boards != nil && l.runs[0].kind == chatter {
		if saysUnsolvable(l.tokens[len(l.tokens)-1:]) { // a board, and then -1 or None
			l.runs[0].kind = unsolvable
		} else if strings.HasSuffix(text, ":") || strings.HasSuffix(text, ">") { // a board, and room for its moves
			l.runs[0].kind = empty
		}
	}
	if len(l.tokens) < 100 { // a long line is seldom repeated
		s.known[s.texts[i]] = l
	}
	return l
}

func (s *scanner) add(r run, first, last int) {
	if s.idle++; r.kind > empty || r.named {
		s.idle = 0
	}
	if s.idle <= len(s.puzzles)+1 { // more of them could not change what any puzzle gets
		r.first, r.last, r.wordy = first+1, last+1, s.wordy
		s.pieces = append(s.pieces, &r)
	}
}
