package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slidewise/model"
)

const (
	maxMoves    = 1_000_000      // several times the longest path that any search here finds on a 3×3 board
	directions  = "udlr↑↓←→上下左右" // each four in the order of ways
	unit        = `(?:moves|steps)`
	blankInList = `blank|empty|space|gap|空格`
)

var (
	ways = []model.Move{model.Up, model.Down, model.Left, model.Right}
	// Each of these is one part of a list of moves: a step's number, a word or a sign between the moves,
	// a direction with an optional count, or a tile.
	movePart = regexp.MustCompile(`^(?:step\s*\d+|第\s*\d+\s*步|\d+\s*:|\d+[.)]\s*(?P<next>[a-z上下左右向↑↓←→])` +
		`|moves?|moved|slides?|tiles?|then|the|to|and|goes|path|solution|steps?|actions?|directions?|向|移动?|->|=>` +
		`|` + blankInList + `|(?P<way>up|down|left|right|[` + directions + `])(?:(?:\s*[x×]\s*)?(?P<times>\d+))?` +
		`|(?P<tile>\d+)|[\s,;:._、。|\-'"‘’“”()\[\]])`)
	lineNumber = regexp.MustCompile(`(?m)^\s*\d+[.)] +(\S)`) // "1. 7" is the first step, and slides tile 7
	listLabel  = regexp.MustCompile(`^\s*[\pL_][\pL_ ]*[:=]`)
	countFirst = regexp.MustCompile(`^\s*(?:` + unit + `\s*:\s*)?(\d+) *(?:` + unit + `\s*:|` + unit + `?\r?\n)`)
	countLast  = regexp.MustCompile(`(?:\bin |[\s(])(\d+) *` + unit + `[\s).]*$`)
	moveArrow  = regexp.MustCompile(`[↑↓←→]`)
)

// step is a move as it was written: a direction, a tile, or both.
type step struct {
	tile   string // its number, or empty
	way    model.Move
	hasWay bool
}

func namesTile(s step) bool { return s.tile != "" }

// parseSteps reads a list of moves in lower case, without its label and its count.
func parseSteps(text string) ([]step, error) {
	if _, err := scanSteps(listLabel.FindString(text)); err != nil {
		text = listLabel.ReplaceAllString(text, "")
	}
	// A number is the count only if it is right. A bare one may still be a tile.
	for _, pattern := range []*regexp.Regexp{countFirst, countLast} {
		if count := pattern.FindStringSubmatch(text); count != nil {
			steps, err := stepsAmongArrows(pattern.ReplaceAllString(text, " "))
			mayBeTile := !hasLetter(count[0]) && (len(steps) < 2 || slices.ContainsFunc(steps, namesTile))
			if err == nil && strconv.Itoa(len(steps)) == count[1] && !mayBeTile {
				return steps, nil
			}
		}
	}
	return stepsAmongArrows(text)
}

// stepsAmongArrows leaves out arrows that only join the moves ("Up → Left", "7 → 5") or repeat them ("Up ↑, Left ←").
func stepsAmongArrows(text string) ([]step, error) {
	spelled, err := scanSteps(moveArrow.ReplaceAllString(text, " "))
	drawn, _ := scanSteps(strings.Join(moveArrow.FindAllString(text, maxMoves), "")) // each is a move
	repeat := slices.EqualFunc(spelled, drawn, func(s, d step) bool { return s.hasWay && s.way == d.way })
	join := len(spelled) > 1 && (spelled[0].hasWay || len(drawn) < len(spelled)) && !strings.ContainsAny(text, "↑↓←")
	if len(drawn) == 0 || err == nil && (join || repeat) {
		return spelled, err
	}
	return scanSteps(text)
}

// scanSteps takes every part of a text for what it says.
func scanSteps(text string) (steps []step, err error) {
	for rest := lineNumber.ReplaceAllString(text, " $1"); rest != ""; {
		match := movePart.FindStringSubmatch(rest[:min(len(rest), 64)])
		if match == nil {
			return nil, fmt.Errorf("move %d: %s is not a move: use u, d, l and r, or up, down, left and right",
				len(steps)+1, quote(strings.Fields(rest + " ?")[0]))
		}
		next, way, times, tile := match[1], []rune(match[2]), match[3], match[4]
		rest = rest[len(match[0])-len(next):]
		if last := len(steps) - 1; len(way) > 0 {
			move := step{way: ways[slices.Index([]rune(directions), way[0])%len(ways)], hasWay: true}
			if n, _ := strconv.Atoi(cmp.Or(times, "1")); last >= 0 && !steps[last].hasWay {
				move.tile, tile = steps[last].tile, times // it is a tile's way, and the number is the next tile
				steps[last] = move
			} else if n >= 1 && n < model.MaxSide {
				steps = append(steps, slices.Repeat([]step{move}, n)...)
			} else {
				return nil, fmt.Errorf("move %d: %s repeats a move, which can be done 1 to %d times",
					len(steps)+1, quote(match[0]), model.MaxSide-1)
			}
		}
		if tile != "" {
			steps = append(steps, step{tile: tile})
		}
		if len(steps) > maxMoves {
			return nil, fmt.Errorf("there are more than %d moves", maxMoves)
		}
	}
	return steps, nil
}
