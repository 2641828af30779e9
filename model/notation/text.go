package notation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"slidewise/model"
)

// ParseBoard reads a text that holds exactly one board, and no goal.
func ParseBoard(text string, options Options) (model.Board, error) {
	document, err := Read(strings.NewReader(text), options)
	switch located, hasLine := errors.AsType[*Error](err); {
	case hasLine && !strings.Contains(strings.TrimSpace(text), "\n"): // there is only one line to look at
		return model.Board{}, located.Err
	case err != nil:
		return model.Board{}, err
	case len(document.Boards) > 1:
		return model.Board{}, fmt.Errorf("there are %d boards here, where one is needed", len(document.Boards))
	case document.GivesGoal():
		return model.Board{}, errors.New("there is a goal here too, where one board is needed")
	}
	return document.Boards[0], nil
}

// ParseGoal reads the name of a standard goal, or a board, as the goal for boards of a size.
func ParseGoal(text string, size model.Size) (model.Board, error) {
	if err := size.Check(); err != nil {
		return model.Board{}, err
	} else if name := strings.TrimSpace(text); isGoalName(name) {
		return model.Goal(strings.ToLower(name)).Board(size), nil
	}
	goal, err := ParseBoard(text, Options{Size: size})
	switch only, isLabelled := errors.AsType[OnlyGoalError](err); {
	case isLabelled:
		return ParseGoal(only.Goal, size)
	case err != nil && countDigits(text) == 0:
		return goal, errNoSuchGoal(text)
	case err != nil:
		return goal, fmt.Errorf("in the goal: %w", err)
	}
	return goal, nil
}

// ParseSize reads rows × columns, as in "2x3".
func ParseSize(text string) (model.Size, error) {
	first, second, _ := strings.Cut(strings.NewReplacer("×", "x", "X", "x", " ", "").Replace(text), "x")
	rows, rowsErr := strconv.Atoi(first)
	cols, colsErr := strconv.Atoi(second)
	if rowsErr != nil || colsErr != nil {
		return model.Size{}, fmt.Errorf("%s is not a size: write rows x columns, as in 2x3", quote(text))
	}
	size := model.Size{Rows: rows, Cols: cols}
	return size, size.Check()
}

// FormatBoard writes a board for people to read, as "2 3 4 / 1 5 x / 7 6 8". ParseBoard takes it back.
func FormatBoard(board model.Board) string {
	spaced := " " + strings.ReplaceAll(board.String(), "/", " / ") + " "
	return strings.TrimSpace(strings.Replace(spaced, " 0 ", " x ", 1))
}

// FormatPuzzle writes a start and its goal as two labelled grids, and then any cost but the usual one.
// Read takes them back.
func FormatPuzzle(puzzle model.Puzzle) string {
	text := "Start:\n" + formatGrid(puzzle.Start) + "\nGoal:\n" + formatGrid(puzzle.Goal)
	if puzzle.Cost != model.UnitCost {
		text += "\nCost: " + puzzle.Cost.String() + "\n"
	}
	return text
}

func formatGrid(board model.Board) string {
	var lines strings.Builder
	for row := range strings.SplitSeq(FormatBoard(board), "/") {
		words := strings.Fields(row)
		for i, word := range words {
			words[i] = fmt.Sprintf("%*s", len(strconv.Itoa(board.Size().Cells()-1)), word)
		}
		lines.WriteString(strings.Join(words, " ") + "\n")
	}
	return lines.String()
}

// FormatMoves writes one letter a move, u, d, l or r, for where the blank goes.
func FormatMoves(moves []model.Move) string {
	letters := make([]byte, len(moves))
	for i, move := range moves {
		letters[i] = move.String()[0]
	}
	return string(letters)
}
