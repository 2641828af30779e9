package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"slidewise/model"
)

// maxMoves is several times the longest path that any search here finds on a 3×3 board.
const maxMoves = 1_000_000

var (
	// Each of these is one part of a list of moves: a step's number, a direction with an optional count,
	// a tile, a word for the blank, or something that only stands between them.
	movePart = regexp.MustCompile(`^(?:(?:step\s*\d+|第\s*\d+\s*步|\d+\s*:|\d+[.)]\s*(?P<next>[a-z上下左右向↑↓←→]))` +
		`|(?P<blank>blank|empty|space|gap|空格)` +
		`|moves?|moved|slides?|tiles?|then|the|to|and|goes|path|solution|steps?|actions?|directions?|向|移动?|->|=>` +
		`|(?P<way>up|down|left|right|[udlr↑↓←→上下左右])(?:(?:\s*[x×]\s*)?(?P<times>\d+))?` +
		`|(?P<tile>\d+)|[\s,;:._、。|\-'"‘’“”()\[\]])`)
	moveByName = map[rune]model.Move{
		'u': model.Up, 'd': model.Down, 'l': model.Left, 'r': model.Right,
		'↑': model.Up, '↓': model.Down, '←': model.Left, '→': model.Right,
		'上': model.Up, '下': model.Down, '左': model.Left, '右': model.Right,
	}
	// In a list with one step to a line, "1. 7" is the first step, and slides tile 7.
	lineNumber = regexp.MustCompile(`(?m)^\s*\d+[.)] +(\S)`)
)

// step is a move as it was written: a direction, a tile, or both.
type step struct {
	tile   string // its number, or empty
	way    model.Move
	hasWay bool
}

// scanSteps takes every part of a text in lower case for what it says. It also reports whether the text speaks of the blank.
func scanSteps(text string) (steps []step, namesBlank bool, err error) {
	rest := lineNumber.ReplaceAllString(text, " $1")
	for rest != "" {
		match := movePart.FindStringSubmatch(rest[:min(len(rest), 64)])
		if match == nil {
			return nil, false, errNotAMove(len(steps)+1, strings.Fields(rest + " ?")[0])
		}
		part := func(name string) string { return match[movePart.SubexpIndex(name)] }
		rest = rest[len(match[0])-len(part("next")):]
		switch last := len(steps) - 1; {
		case part("blank") != "":
			namesBlank = true
		case part("tile") != "":
			steps = append(steps, step{tile: part("tile")})
		case part("way") == "":
		case last >= 0 && !steps[last].hasWay: // the way that a tile goes; a number behind it is the next tile
			steps[last].way, steps[last].hasWay = moveByName[[]rune(part("way"))[0]], true
			if part("times") != "" {
				steps = append(steps, step{tile: part("times")})
			}
		default:
			times, err := strconv.Atoi(cmp.Or(part("times"), "1"))
			if err != nil || times < 1 || times >= model.MaxSide {
				return nil, false, fmt.Errorf("move %d: %s repeats a move, which can be done 1 to %d times", len(steps)+1, quote(match[0]), model.MaxSide-1)
			}
			for range times {
				steps = append(steps, step{way: moveByName[[]rune(part("way"))[0]], hasWay: true})
			}
		}
		if len(steps) > maxMoves {
			return nil, false, fmt.Errorf("there are more than %d moves", maxMoves)
		}
	}
	return steps, namesBlank, nil
}

func errNotAMove(number int, text string) error {
	return fmt.Errorf("move %d: %s is not a move: use u, d, l and r, or up, down, left and right", number, quote(text))
}

// FormatMoves writes one letter a move, u, d, l or r, for where the blank goes.
func FormatMoves(moves []model.Move) string {
	letters := make([]byte, len(moves))
	for i, move := range moves {
		letters[i] = move.String()[0]
	}
	return string(letters)
}
