// Package answers reads what people and their programs give as the solutions of puzzles.
//
// The replay is the checksum. A text is cut into runs of directions, of tiles and of boards, and all else is wrapping.
// A run is never shortened or mended, and where runs end does not depend on whether they solve anything.
// Each puzzle then gets one run, in order, so that as many as possible replay from the start to the goal.
package answers

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"slidewise/model"
)

// Answer is what a text says of one puzzle.
type Answer struct {
	// Moves are the blank's if the text names tiles or the blank. Otherwise they are as written, and may be either's.
	Moves      []model.Move
	NamesTiles bool
	NamesBlank bool
	StuckTile  int  // unless 0, the tile named next after Moves, which cannot slide as the text says
	Jumps      bool // the board that is shown after Moves is not one move from the last
	Unsolvable bool // the answer is that there is no solution

	Given    bool   // the text has something for this puzzle
	Text     string // the lines that hold it
	Lines    [2]int // the first and the last of those, from 1
	Err      error  // why they are no answer
	ReadAs   string // from Parse, if it left out a part of the text: what it took, as in "the tiles on line 3"
	Expanded int64  // the number of expansions, if counts were asked for, or NoCount
}

// NoCount stands for a number of expansions that was not given.
const NoCount = -1

// Output is a text's answers to several puzzles.
type Output struct {
	Answers []Answer // one for each puzzle
	Spare   int      // answers that look just like those beside them, but for which no puzzle is left
	Cut     bool     // the text has too many lines to read them all
}

// Parse reads the answer to one puzzle. An empty text has no moves.
func Parse(text string, puzzle model.Puzzle) (Answer, error) {
	if strings.TrimSpace(text) == "" {
		return Answer{}, nil
	}
	puzzles := []model.Puzzle{puzzle}
	s := scan(context.Background(), text, puzzles, false)
	seats := s.seat(context.Background())
	r := seats.runOf(0)
	switch {
	case s.cut:
		return Answer{}, errors.New("there are too many lines to read")
	case r == nil:
		return Answer{}, errNoMoves(text)
	case seats.spare(puzzles) > 0 && r.solves(puzzle):
		return Answer{}, errors.New("there are several different answers here: give only one")
	}
	answer := s.answer(r, puzzle)
	if len(seats.runs) > 1 || r.label != "" || r.named || r.kind == boards {
		answer.ReadAs = r.describe()
	}
	return answer, answer.Err
}

// Read finds the answers to some puzzles, in their order. With counts, each comes with its number of expansions.
func Read(ctx context.Context, text string, puzzles []model.Puzzle, counts bool) Output {
	s := scan(ctx, text, puzzles, counts)
	seats := s.seat(ctx)
	output := Output{Answers: make([]Answer, len(puzzles)), Spare: seats.spare(puzzles), Cut: s.cut}
	for i, puzzle := range puzzles {
		if r := seats.runOf(i); r != nil && (r.kind != empty || puzzle.Start == puzzle.Goal) {
			output.Answers[i] = s.answer(r, puzzle)
		}
	}
	if counts {
		s.addCounts(output.Answers, seats)
	}
	return output
}

func (s *scanner) answer(r *run, puzzle model.Puzzle) Answer {
	answer := r.read(puzzle)
	answer.Given, answer.Text, answer.Expanded = true, strings.TrimSpace(s.text[r.from:r.to]), NoCount
	answer.Lines = [2]int{r.first, r.last}
	if r.kind == chatter {
		answer.Err = errNoMoves(answer.Text)
	}
	return answer
}

// ErrNoMoves is wrapped by the error for a text that holds nothing like an answer.
var ErrNoMoves = errors.New("found no moves")

func errNoMoves(text string) error {
	return fmt.Errorf("%w in %s: give directions such as ulld, the tiles that slide, or each board in turn",
		ErrNoMoves, quote(text))
}

// quote gives the beginning of a text, in whole words unless one is very long.
func quote(text string) string {
	const enough, most = 30, 60
	var shown []string
	length := 0
	for word := range strings.FieldsSeq(text) {
		if length > enough {
			shown = append(shown, "…")
			break
		} else if len([]rune(word)) > most {
			word = fmt.Sprintf("%.*s…", most, word)
		}
		shown, length = append(shown, word), length+len(word)+1
	}
	return fmt.Sprintf("%q", strings.Join(shown, " "))
}
