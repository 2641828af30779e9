package answers

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slidewise/model"
)

// runsOf returns the runs of a line from which any boards have been taken. There is at least one.
func runsOf(whole tokens, counts bool) []run {
	if len(whole) == 0 {
		return []run{{kind: empty}}
	} else if len(whole) > mostTokens {
		return []run{{kind: directions, err: fmt.Errorf("a line has more than %d words and signs", mostTokens)}}
	}
	line, index := withoutNotes(whole)
	runs := directionsIn(withoutJoiningArrows(line))
	list := tilesIn(line, index, counts)
	switch {
	case slices.ContainsFunc(runs, func(r run) bool { return !r.inProse || r.length() > 1 || r.err != nil }):
	case saysUnsolvable(whole):
		runs = []run{{kind: unsolvable}}
	case saysNoMoves(whole) || list.kind == empty:
		runs = []run{{kind: empty, named: true}}
	case len(runs) > 0 && list.length() < 2:
	case list.kind == tiles:
		runs = []run{list}
	case len(line) == 0 || line[len(line)-1].is(":=") && (index > 0 || labelled(line).named):
		runs = []run{{kind: empty, named: labelled(line).named}}
	default:
		runs = []run{{named: line.has(title)}}
	}
	for i := range runs {
		runs[i].index = index
	}
	return runs
}

// remark is the shape of "(3 moves)": round brackets with a word, and with no move at their start.
var remark = regexp.MustCompile(`^\(([^()ALSX][^()L]*)?[PU][^()L]*\)`)

// withoutNotes drops remarks, places such as "to (1, 2)", and the numbers that label steps or cases.
// The index is one more than the first such number, or 0.
func withoutNotes(line tokens) (kept tokens, index int) {
	shape, inBrackets := line.shape(), false
	for i := 0; i < len(line); i++ {
		t, before, next := line[i], line.at(i-1), line.at(i+1)
		closesLabel := next.is(".)") && !inBrackets && i+2 < len(line) && (i == 0 || line[i+2].is(anyWay))
		switch {
		case t.is("(") && remark.MatchString(shape[i:min(len(shape), i+100)]),
			strings.HasPrefix(shape[i:], "(N,N)") && before.says("from", "to", "at"):
			i += strings.IndexByte(shape[i:], ')')
		case t.is(number) && (closesLabel || next.is(":") || before.says("step", "第")):
			if index == 0 {
				index = t.value() + 1
			}
			if next.is(".)") {
				i++
			}
		default:
			kept, inBrackets = append(kept, t), t.is("(") || inBrackets && !t.is(")")
		}
	}
	return kept, index
}

// withoutJoiningArrows leaves out arrows that only join moves ("Up → Left", "7 → 5") or repeat them ("Up ↑, Left ←").
func withoutJoiningArrows(line tokens) tokens {
	if !line.has(arrow) {
		return line
	}
	var drawn, written []model.Move
	for _, t := range line {
		if t.is(arrow) {
			drawn = append(drawn, t.moves()...)
		} else {
			written = append(written, t.moves()...)
		}
	}
	joins := slices.Min(drawn) == model.Right && (len(written) > 1 || strings.Count(line.shape(), number) > len(drawn))
	if joins || slices.Equal(drawn, written) {
		return slices.DeleteFunc(slices.Clone(line), func(t token) bool { return t.is(arrow) })
	}
	return line
}

// labelled begins a run with what the tokens before it say.
func labelled(label tokens) (r run) {
	var words []string
	for _, t := range label {
		if t.is(prose) {
			words = append(words, t.text)
		}
		r.inProse = t.is(prose+unit) || r.inProse && !t.is(":=[")
	}
	r.label, r.named = strings.Join(words, " "), label.has(title) || label.has(unit) && len(words) == 0
	r.namesBlank, r.hasVerb, r.bare = label.has(blankWord), label.has(verb), !label.has(anyWord)
	return r
}

// listedWord is the shape of a label that ends with a word in the list itself, as "[jump, " does.
var listedWord = regexp.MustCompile(`\[(P,?)+$`)

// directionsIn returns the runs of directions on a line. A stray word among them spoils the run, and is not skipped.
func directionsIn(line tokens) (runs []run) {
	var r *run
	last := -1 // the token of the last direction
	for i, t := range line {
		if !t.is(anyWay) {
			continue
		}
		between := line[last+1 : i]
		if r != nil && !endsRun(between, t.class != line[last].class && !t.is(foreign)) {
			r.spoil(strayIn(between))
		} else {
			runs = append(runs, labelled(between))
			r = &runs[len(runs)-1]
			if at := listedWord.FindStringIndex(between.shape()); at != nil {
				r.spoil(between[at[0]+1].text)
			}
		}
		r.kind, last = directions, i
		r.addDirection(line, i)
	}
	if r == nil {
		return nil
	}
	rest := line[last+1:]
	if len(r.moves) > 1 || line[last].is(letters) {
		r.endWith(rest)
	}
	if rest.at(0).is(".") { // as in "Dr. Smith's class"
		rest = rest[1:]
	}
	r.inProse = r.inProse || len(r.moves) <= 2 && rest.at(0).is(prose) && rest.at(1).is(anyWord)
	return runs
}

// endWith looks at what follows the last move. Words that make no sentence may be a remark, or more moves.
func (r *run) endWith(rest tokens) {
	if closes := strings.IndexByte(rest.shape(), ']'); closes >= 0 {
		rest = rest[:closes]
	}
	if stray := strayIn(rest); stray != "" && r.err == nil && !isSentence(rest) {
		r.spoil(stray)
		r.unsure = true
	}
}

// addDirection takes a token of a line, and the numbers beside it.
func (r *run) addDirection(line tokens, i int) {
	moves := line[i].moves()
	if len(moves) == 0 {
		r.spoil(line[i].text)
		return
	}
	r.moves, r.repeated = append(r.moves, moves...), append(r.repeated, moves...)
	if n := numberBeside(line, i, -1); n.is(number) && len(moves) == 1 {
		r.leading = append(r.leading, n.value())
	}
	n := numberBeside(line, i, 1)
	if n.is(number) && len(moves) == 1 {
		r.trailing = append(r.trailing, n.value())
	}
	if !n.is(number) || n.end-len(n.text) != line[i].end && !line[i+1].says("x", "×") {
		return
	} else if r.repeats = true; n.value() >= 1 && n.value() < model.MaxSide { // as in "L2" or "Left x2"
		r.repeated = append(r.repeated, slices.Repeat(moves[len(moves)-1:], n.value()-1)...)
	} else if r.badRepeat == nil {
		r.badRepeat = fmt.Errorf("move %d is repeated %d times, where 1 to %d are possible",
			len(r.moves), n.value(), model.MaxSide-1)
	}
}

// numberBeside returns the number next to a token, on one side, unless it has a label or a unit of its own.
func numberBeside(line tokens, i, side int) token {
	for i += side; line.at(i).class != "" && !line[i].is(anyWay+unit+title+prose+":="); i += side {
		hasLabel := line.at(i-1).is(prose+"=") || line.at(i-1).is(":") && line.at(i-2).is(prose+anyWay)
		if line[i].is(number) && (hasLabel || line.at(i+1).is(unit+prose)) {
			break
		} else if line[i].is(number) {
			return line[i]
		}
	}
	return token{}
}

// newClause is the shape of a title, of a word after a stop, or of a label for what follows.
var newClause = regexp.MustCompile(`T|[\].!].*[PU]|[PU][:=]$`)

// endsRun reports whether the words between two directions part them. Words with numbers, such as "cost 3", do not.
func endsRun(between tokens, styleChanges bool) bool {
	return between.has(prose+unit+title) &&
		(styleChanges || isSentence(between) && !between.has(number+fraction) || newClause.MatchString(between.shape()))
}

var smallWords = strings.Fields("a as at by for from in is of on the to via was with found using took done goal solved")

// isSentence tells a remark from a list of unknown words by the small words and the signs that hold it together.
func isSentence(words tokens) bool {
	small := func(t token) bool { return t.says(smallWords...) }
	shape := words.shape()
	return newClause.MatchString(shape) || strings.Count(shape, prose)+strings.Count(shape, unit) > 1 &&
		words.has(unit+verb+blankWord+":=!") || len(words) > 1 && slices.ContainsFunc(words, small)
}

// strayIn returns a word that stands where a move should. One that goes with a number is a count.
func strayIn(between tokens) string {
	for _, t := range between {
		isUnknown := t.is(prose+unit+"?") || t.is(gap) && t.says("x", "b", "e")
		if isUnknown && !between.has(number+fraction) {
			return t.text
		}
	}
	return ""
}

// tilesIn returns the longest list of numbers on a line. One number alone is a tile only if nothing else labels it.
// With counts, the number that ends the line is no tile.
func tilesIn(line tokens, index int, counts bool) run {
	var best, list tokens
	from, bestFrom := 0, 0
	for i, t := range line {
		switch isTile := t.is(number) || t.says("x"); {
		case isTile && !line.at(i+1).is(unit):
			if len(list) == 0 {
				from = i
			}
			if list = append(list, t); len(list) > len(best) || line.at(from-1).is("[") && len(list) == len(best) {
				best, bestFrom = list, from
			}
		case isTile, t.is(unit + title + prose + fraction + ":=[]()"):
			list = nil
		}
	}
	r, before := labelled(line[:bestFrom]), line.at(bestFrom-1)
	followsIndex := index > 0 && before.is(":")
	isCount := r.label != "" && !r.hasVerb && !followsIndex || line[:bestFrom].has(unit)
	if len(best) == 0 || len(best) == 1 && (isCount && !before.is("[") || line.at(bestFrom+1).is(prose) && !r.hasVerb) {
		return run{}
	} else if counts && best[len(best)-1] == line[len(line)-1] && !r.hasVerb {
		best = best[:len(best)-1]
	}
	r.kind, r.named = tiles, r.named && !line.at(bestFrom-2).is(prose) // "Path costs: 1 2 3" is no path
	for _, t := range best {
		r.tiles = append(r.tiles, t.value())
	}
	switch n := len(r.tiles); {
	case r.hasVerb && n == 2 && slices.Contains(r.tiles, model.Blank): // "Swap 0 with 4"
		r.tiles = []int{slices.Max(r.tiles)}
	case n == 0 || slices.Max(r.tiles[min(1, n-1):]) == 0: // counts of nothing, perhaps after the board's number
		return run{kind: empty}
	case n > 1:
		r.endWith(line[slices.Index(line, best[n-1])+1:])
	}
	return r
}
