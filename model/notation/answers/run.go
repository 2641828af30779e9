package answers

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"slidewise/model"
)

// kind is what a run is made of.
type kind uint8

const (
	chatter    kind = iota
	empty           // no moves, which answers a solved board
	unsolvable      // the claim that there is no solution
	directions
	tiles
	boards
)

// run is a part of a text that may be an answer.
type run struct {
	kind        kind
	first, last int // its lines, from 1
	wordy       int // how many lines with words the text has had by its end

	label      string // the words before it
	named      bool   // they announce the answer, as "Path:" does
	namesBlank bool
	hasVerb    bool
	bare       bool // there are none
	inProse    bool // it stands in a sentence, as in "Cleaning up"
	bracketed  bool // its line has square brackets
	perLine    bool // it was joined from lines of one move each
	index      int  // unless 0, one more than the number that labels it, as in "Step 2:" or "Case 2:"
	list       int  // unless 0, which list of several lines it stands in

	path              []model.Board
	tiles             []int
	moves, repeated   []model.Move // as written, and with "L2" written out
	leading, trailing []int        // the numbers beside the moves
	repeats           bool         // some of those are written as in "L2"
	err, badRepeat    error
	unsure            bool // err is only about words after the last move

	slides   []slides // the ways to read it as tiles, the likeliest first
	inDoubt  bool     // its numbers may not be tiles at all
	checksum checksum
}

func (r *run) length() int { return max(len(r.moves), len(r.tiles), len(r.path)) }

func (r *run) isCorrupt() bool { return r.kind == boards && r.path[0] == corrupt }

func (r *run) isLoneNumber() bool { return r.kind == tiles && r.length() == 1 && r.bare }

// spoil notes a word, if there is one, that stands in place of the run's next move.
func (r *run) spoil(word string) {
	if word != "" && r.err == nil {
		r.err = fmt.Errorf("move %d: %s is not a move: use u, d, l and r, or up, down, left and right",
			r.length()+1, quote(word))
	}
}

// copy returns a run that can be extended without changing this one.
func (r run) copy() *run {
	r.moves, r.repeated = slices.Clip(r.moves), slices.Clip(r.repeated)
	r.tiles, r.leading, r.trailing = slices.Clip(r.tiles), slices.Clip(r.leading), slices.Clip(r.trailing)
	return &r
}

// extend adds the next piece of the run.
func (r *run) extend(next *run) {
	r.perLine = r.kind != boards && next.list == 0 && next.length() <= 1 && (r.perLine || r.length() == 1)
	if r.kind == boards && next.path[0] != r.path[len(r.path)-1] {
		r.path = append(r.path, next.path[0])
	}
	r.moves, r.repeated = append(r.moves, next.moves...), append(r.repeated, next.repeated...)
	r.leading, r.trailing = append(r.leading, next.leading...), append(r.trailing, next.trailing...)
	r.tiles, r.repeats = append(r.tiles, next.tiles...), r.repeats || next.repeats
	r.unsure = r.err == nil && next.unsure
	r.err, r.badRepeat = cmp.Or(r.err, next.err), cmp.Or(r.badRepeat, next.badRepeat)
	r.last, r.wordy, r.index, r.inProse = next.last, next.wordy, next.index, false
}

// settleDirections finds what the numbers beside a run's directions are: tiles, repeats, the steps' own, or counts.
func (r *run) settleDirections() {
	var named []int
	switch n := len(r.moves); {
	case len(r.leading) == n && n > 0:
		named, r.inDoubt, r.repeated = r.leading, countsSteps(r.leading) || n == 1 && !r.hasVerb, r.moves
	case len(r.trailing) == n && n > 1:
		named, r.inDoubt = r.trailing, r.repeats || countsSteps(r.trailing)
	case !r.repeats && len(r.leading) > 1:
		r.err = fmt.Errorf("only %d of the %d moves name a tile", len(r.leading), n)
	default:
		r.err = cmp.Or(r.err, r.badRepeat)
	}
	switch {
	case named == nil:
	case slices.Max(named) == model.Blank: // "0 Left" moves the blank
		r.namesBlank = true
	case r.hasVerb && len(r.leading) == len(r.moves): // "Move 7 Left" says where the tile goes
		r.slides = []slides{{named, r.moves, r.namesBlank}}
	default:
		r.slides = []slides{{named, r.moves, r.namesBlank}, {named, r.moves, !r.namesBlank}}
		r.inDoubt = r.inDoubt && r.badRepeat == nil
	}
}

func countsSteps(numbers []int) bool {
	for i, n := range numbers {
		if n != numbers[0]+i {
			return false
		}
	}
	return len(numbers) > 1 && numbers[0] <= 1 || slices.Equal(numbers, []int{1})
}

// settleTiles splits tiles that are run together, and marks numbers that are likelier to be counts.
func (r *run) settleTiles(size model.Size) {
	announced := r.named || r.hasVerb || r.bracketed
	if len(r.tiles) == 1 && size.Cells() <= mostRunTogether {
		digits := strconv.Itoa(r.tiles[0])
		r.tiles = nil
		for _, digit := range digits {
			r.tiles = append(r.tiles, int(digit-'0'))
		}
		r.inProse = r.inProse || len(digits) < 4 && !announced
	}
	least, most := slices.Min(r.tiles), slices.Max(r.tiles)
	r.inProse = r.inProse || !announced && (least == most || most >= size.Cells())
	r.slides = []slides{{tiles: r.tiles}}
	if r.perLine && r.bare && r.tiles[0] == len(r.tiles)-1 { // the length may come first
		r.slides = append(r.slides, slides{tiles: r.tiles[1:]})
	}
}
