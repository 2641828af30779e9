// Package answers reads what people and their programs give as the solutions of puzzles.
//
// The replay is the checksum. A text is cut into runs of directions, of tiles and of boards, and all else is wrapping.
// A run is never shortened or mended. Where a text can be read in several ways, the one that replays is taken.
//
//   - scan cuts each line into pieces, by way of tokens, boards, line and claims.
//   - join makes whole runs of the pieces that go on over several lines.
//   - seats gives each puzzle one run, in order, so that as many as possible replay.
//   - replay turns a run into moves.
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
	Unsure   bool   // Err is about words after the Moves, which may be only a remark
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
	answer := s.answer(seats, 0)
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
			output.Answers[i] = s.answer(seats, i)
		}
	}
	if counts {
		s.addCounts(output.Answers, seats)
	}
	return output
}

func (s *scanner) answer(seats seats, puzzle int) Answer {
	r, at := seats.runOf(puzzle), seats.of[puzzle]
	answer, solves := r.read(s.puzzles[puzzle])
	// Boards that show the same moves settle whose the directions are.
	for _, shown := range seats.runs[max(0, at-3):min(len(seats.runs), at+4)] {
		if solves && r.kind == directions && len(shown.path) == len(answer.Moves)+1 && shown.solves(s.puzzles[puzzle]) {
			answer, _ = shown.read(s.puzzles[puzzle])
		}
	}
	answer.Given, answer.Text, answer.Expanded = true, s.text(r.first, r.last), NoCount
	answer.Lines, answer.Unsure = [2]int{r.first, r.last}, r.unsure
	if r.kind == chatter {
		answer.Err = errNoMoves(answer.Text)
	}
	return answer
}

// text returns some lines, which are counted from 1.
func (s *scanner) text(first, last int) string {
	return strings.TrimSpace(strings.Join(s.texts[first-1:max(first-1, last)], ""))
}

func (r *run) describe() string {
	what := [...]string{"", "no moves", "“unsolvable”", "the directions", "the tiles", "the boards"}[r.kind]
	if r.first == r.last {
		return fmt.Sprintf("%s on line %d", what, r.first)
	}
	return fmt.Sprintf("%s on lines %d to %d", what, r.first, r.last)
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
