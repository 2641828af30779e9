package notation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"slidewise/model"
)

// maxMoves is several times the longest path that any search here finds on a 3×3 board.
const maxMoves = 1_000_000

var (
	// A step is a move with an optional count, or something that only stands between moves.
	step       = regexp.MustCompile(`^(?:(up|down|left|right|[udlr↑↓←→])(\d*)|->|[\s,;.\-'"‘’“”()\[\]])`)
	moveByName = map[rune]model.Move{
		'u': model.Up, 'd': model.Down, 'l': model.Left, 'r': model.Right,
		'↑': model.Up, '↓': model.Down, '←': model.Left, '→': model.Right,
	}
)

// ParseMoves reads moves written as "ulld", "U L2 D", "Up, Left" or arrows, in any case.
func ParseMoves(text string) ([]model.Move, error) {
	var moves []model.Move
	for rest := strings.ToLower(norm.NFKC.String(text)); rest != ""; {
		match := step.FindStringSubmatch(rest)
		if match == nil {
			return nil, fmt.Errorf("move %d: %s is not a move: use u, d, l and r, or up, down, left and right", len(moves)+1, quote(strings.Fields(rest + " ?")[0]))
		}
		if rest = rest[len(match[0]):]; match[1] == "" {
			continue
		}
		times, err := strconv.Atoi(match[2])
		if match[2] == "" {
			times = 1
		} else if err != nil || times < 1 || times >= model.MaxSide {
			return nil, fmt.Errorf("move %d: %s repeats a move, which can be done 1 to %d times", len(moves)+1, quote(match[0]), model.MaxSide-1)
		}
		for range times {
			moves = append(moves, moveByName[[]rune(match[1])[0]])
		}
		if len(moves) > maxMoves {
			return nil, fmt.Errorf("there are more than %d moves", maxMoves)
		}
	}
	return moves, nil
}

// FormatMoves writes one letter a move, u, d, l or r, for where the blank goes.
func FormatMoves(moves []model.Move) string {
	letters := make([]byte, len(moves))
	for i, move := range moves {
		letters[i] = move.String()[0]
	}
	return string(letters)
}
