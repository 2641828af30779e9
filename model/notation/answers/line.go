package answers

import (
	"fmt"
	"slices"
	"strings"

	"slidewise/model"
)

// runsOf returns the runs of a line that holds no board. There is at least one.
func runsOf(line tokens, counts bool) []run {
	if len(line) == 0 {
		return []run{{kind: empty}}
	} else if len(line) > mostTokens {
		return []run{{kind: directions, err: fmt.Errorf("a line has more than %d words and signs", mostTokens)}}
	}
	refuses, saysSolved := saysUnsolvable(line), saysNoMoves(line)
	line, index, numbered := withoutNotes(line)
	runs := directionsIn(withoutJoiningArrows(line))
	inProse := !slices.ContainsFunc(runs, func(r run) bool { return !r.inProse || len(r.moves) > 1 })
	switch list, isList := tilesIn(line, numbered, counts); {
	case !inProse:
	case refuses:
		runs = []run{{kind: unsolvable}}
	case saysSolved || isList && len(list.tiles) == 0:
		runs = []run{{kind: empty, named: true}}
	case len(runs) > 0 && (!isList || len(list.tiles) == 1):
	case isList:
		runs = []run{list}
	case len(line) == 0 || line[len(line)-1].isOneOf(":=") && (numbered || labelled(line).named):
		runs = []run{{kind: empty, named: labelled(line).named}}
	default:
		runs = []run{{named: slices.ContainsFunc(line, func(t token) bool { return t.class == title })}}
	}
	for i := range runs {
		runs[i].index, runs[i].numbered = index, numbered
	}
	return runs
}

// withoutNotes drops the numbers that label steps or cases, and remarks in round brackets such as "(3 moves)".
// It returns the first such number.
func withoutNotes(line tokens) (kept tokens, index int, numbered bool) {
	kept, depth := make(tokens, 0, len(line)), 0
	for i := 0; i < len(line); i++ {
		t, next := line[i], line.at(i+1)
		if t.isOneOf("(") {
			length := slices.IndexFunc(line[i+1:], func(t token) bool { return t.isOneOf("()") })
			note := line[i+1 : i+1+max(length, 0)]
			isPlace := slices.Contains([]string{"from", "to", "at"}, line.at(i-1).text)
			isRemark := slices.ContainsFunc(note, func(t token) bool { return t.class == prose || t.class == unit })
			hasMoves := slices.ContainsFunc(note, func(t token) bool { return t.class == letters }) ||
				note.at(0).isWay()
			if length > 0 && line[i+1+length].isOneOf(")") && (isPlace || isRemark && !hasMoves) {
				i += length + 1
				continue
			}
			depth++
		}
		endsLabel := next.isOneOf(":") || next.isOneOf(".)") && depth == 0 && i+2 < len(line) &&
			(i == 0 || line[i+2].isWay())
		if t.class == number && (endsLabel || line.at(i-1).text == "step" || line.at(i-1).text == "第") {
			if !numbered {
				index, numbered = t.value(), true
			}
			if next.isOneOf(".)") {
				i++
			}
			continue
		} else if t.isOneOf(")") {
			depth = max(depth-1, 0)
		}
		kept = append(kept, t)
	}
	return kept, index, numbered
}

// withoutJoiningArrows leaves out arrows that only join moves ("Up → Left", "7 → 5") or repeat them ("Up ↑, Left ←").
func withoutJoiningArrows(line tokens) tokens {
	var drawn, written run
	numbers, allRight := 0, true
	for _, t := range line {
		if t.class == arrow {
			drawn.moves, allRight = t.appendMoves(drawn.moves), allRight && t.text == "→"
		}
	}
	if len(drawn.moves) == 0 {
		return line
	}
	for _, t := range line {
		if t.class == number {
			numbers++
		} else if t.isWay() && t.class != arrow {
			written.moves = t.appendMoves(written.moves)
		}
	}
	if slices.Equal(drawn.moves, written.moves) || allRight && (len(written.moves) > 1 || numbers > len(drawn.moves)) {
		return slices.DeleteFunc(slices.Clone(line), func(t token) bool { return t.class == arrow })
	}
	return line
}

// labelled begins a run with what the tokens before it say.
func labelled(label tokens) (r run) {
	var words []string
	hasTitle, hasUnit := false, false
	for _, t := range label {
		switch {
		case t.class == prose:
			words, r.inProse = append(words, t.text), true
		case t.class == unit:
			r.inProse = true
		case t.isOneOf(":=["):
			r.inProse = false
		}
		hasTitle, hasUnit = hasTitle || t.class == title, hasUnit || t.class == unit
		r.namesBlank, r.hasVerb = r.namesBlank || t.class == blankWord, r.hasVerb || t.class == verb
	}
	r.label, r.named = strings.Join(words, " "), hasTitle || hasUnit && len(words) == 0
	r.bare = !slices.ContainsFunc(label, token.isWord)
	return r
}

// directionsIn returns the runs of directions on a line. A stray word among them spoils the run, and is not skipped.
func directionsIn(line tokens) (runs []run) {
	last := -1 // the token of the last direction
	for i, t := range line {
		if !t.isWay() {
			continue
		}
		between := line[last+1 : i]
		stray, ends := strayIn(between, t.class != line.at(last).class)
		if last < 0 || ends {
			runs = append(runs, labelled(between))
		}
		r := &runs[len(runs)-1]
		if stray != "" && last >= 0 && r.err == nil {
			r.err = errNotAMove(len(r.moves)+1, stray)
		}
		r.kind, last = directions, i
		first := len(r.moves)
		r.moves = t.appendMoves(r.moves)
		if n, ok := numberBeside(line, i, -1); ok && len(r.moves) == first+1 {
			r.beside = append(r.beside, beside{move: first, number: n.value(), leads: true})
		}
		times := line.at(i+1).text == "x" || line.at(i+1).text == "×"
		if n, ok := numberBeside(line, i, 1); ok {
			attached := n.end-len(n.text) == t.end
			if times || attached || len(r.moves) == first+1 {
				b := beside{move: len(r.moves) - 1, number: n.value(), repeats: times || attached}
				r.beside = append(r.beside, b)
			}
		}
	}
	if last < 0 {
		return nil
	}
	r, rest := &runs[len(runs)-1], line[last+1:]
	if closes := slices.IndexFunc(rest, func(t token) bool { return t.isOneOf("]") }); closes >= 0 {
		rest = rest[:closes]
	}
	stray, _ := strayIn(rest, false)
	if stray != "" && r.err == nil && (len(r.moves) > 1 || line[last].class == letters) {
		r.err = errNotAMove(len(r.moves)+1, stray)
	}
	if rest.at(0).isOneOf(".") { // as in "Dr. Smith's class"
		rest = rest[1:]
	}
	r.inProse = r.inProse || len(r.moves) <= 2 && rest.at(0).class == prose && rest.at(1).isWord()
	return runs
}

// strayIn looks at what lies between two directions. One unknown word alone stands where a move should.
// A sentence or a new label ends the run, but words with numbers, such as "cost 3", do not.
func strayIn(between tokens, styleChanges bool) (stray string, ends bool) {
	words, numbers, closes := 0, false, false
	for i, t := range between {
		switch {
		case t.class == title:
			return "", true
		case t.class == prose || t.class == unit || t.text == "?" ||
			t.class == gap && len(t.text) == 1 && isLetter(rune(t.text[0])):
			words, stray = words+1, t.text
			ends = ends || closes || between.at(i+1).isOneOf(":=") && i+2 == len(between)
		case t.class == number || t.class == fraction:
			numbers = true
		case t.isOneOf("].!"):
			closes = true
		}
	}
	ends = ends || words > 0 && styleChanges || words > 1 && !numbers
	if ends || numbers {
		stray = ""
	}
	return stray, ends
}

func errNotAMove(move int, word string) error {
	return fmt.Errorf("move %d: %s is not a move: use u, d, l and r, or up, down, left and right", move, quote(word))
}

// numberBeside returns the number next to a token, on one side. It is none if it has a label or a unit of its own.
func numberBeside(line tokens, i, side int) (token, bool) {
	for i += side; ; i += side {
		switch t := line.at(i); {
		case t.class == number:
			before, after := line.at(i-1), line.at(i+1)
			hasLabel := before.class == prose || before.isOneOf("=") ||
				before.isOneOf(":") && (line.at(i-2).class == prose || line.at(i-2).isWay())
			return t, !hasLabel && after.class != unit && after.class != prose
		case t.class == none || t.isWay() || t.class >= unit || t.isOneOf(":="):
			return token{}, false
		}
	}
}

// tilesIn returns the longest list of numbers on a line. One number alone is a tile only if nothing else labels it.
// With counts, the number that ends the line is no tile.
func tilesIn(line tokens, numbered, counts bool) (r run, found bool) {
	var best, list tokens
	from, bestFrom := 0, 0
	for i, t := range line {
		switch isTile := t.class == number || t.text == "x"; {
		case isTile && line.at(i+1).class != unit:
			if len(list) == 0 {
				from = i
			}
			if list = append(list, t); len(list) > len(best) || line.at(from-1).isOneOf("[") && len(list) == len(best) {
				best, bestFrom = list, from
			}
		case isTile, t.class >= unit, t.class == fraction, t.isOneOf(":=[]()"):
			list = nil
		}
	}
	if len(best) == 0 {
		return r, false
	}
	r = labelled(line[:bestFrom])
	r.kind, r.named = tiles, r.named && line.at(bestFrom-2).class != prose // "Path costs: 1 2 3" is no path
	bracketed := line.at(bestFrom - 1).isOneOf("[")
	isCount := r.label != "" && !r.hasVerb && !(numbered && line.at(bestFrom-1).isOneOf(":")) ||
		slices.ContainsFunc(line[:bestFrom], func(t token) bool { return t.class == unit })
	if len(best) == 1 && (!bracketed && isCount || line.at(bestFrom+1).class == prose && !r.hasVerb) {
		return r, false
	}
	if counts && best[len(best)-1] == line[len(line)-1] && !r.hasVerb {
		best = best[:len(best)-1]
	}
	for _, t := range best {
		r.tiles = append(r.tiles, t.value())
	}
	if r.hasVerb && len(r.tiles) == 2 && slices.Contains(r.tiles, model.Blank) { // "Swap 0 with 4"
		r.tiles = []int{slices.Max(r.tiles)}
	}
	if slices.Equal(r.tiles, []int{0}) { // no moves
		r.tiles = nil
	}
	return r, true
}

// saysUnsolvable reports whether a line claims that there is no solution. To give up at a limit is no such claim.
func saysUnsolvable(line tokens) bool {
	says, denial, subject := false, -len(line)-9, -len(line)-9
	for i, t := range line {
		value := line.at(i + 1)
		if value.isOneOf(":=?") {
			value = line.at(i + 2)
		}
		denied := value.text == "false" || value.text == "no"
		switch t.text {
		case "limit", "within", "timeout", "timed", "if", "whether":
			return false
		case "unsolvable", "unsolveable", "insolvable", "insoluble", "impossible", "unreachable":
			isTally := line.at(i+1).isOneOf(":=") && value.class == number
			says = says || !denied && !isTally && denial != i-1
		case "no", "not", "non", "cannot", "can't", "isn't", "couldn't", "doesn't", "无":
			denial = i
			says = says || i-subject <= 2 && (value.text == "found" || value.text == "exist")
		case "solvable", "solveable", "solution", "solutions", "path", "solve", "solved", "reachable", "解":
			subject = i
			says = says || i-denial <= 3 || denied
		}
	}
	// A bare value says it too, alone or under a label that is a number or announces the answer.
	end := len(line) - 1
	for end > 0 && line[end].isOneOf(".!,}") {
		end--
	}
	if end == 1 && line[1].class == number { // its count follows
		end = 0
	}
	label := line[:end]
	isValue := slices.Contains([]string{"-1", "none", "null", "nil", "false", "no", "failure"}, line[end].text)
	return says || isValue && (end == 0 || labelled(label).named ||
		label.at(end-1).isOneOf(":.)") && label.at(end-2).class == number || end == 1 && label[0].class == number)
}

// saysNoMoves reports whether a line says that the board needs no moves.
func saysNoMoves(line tokens) bool {
	for i, t := range line {
		next, after := line.at(i+1), line.at(i+2)
		isNothing := after.isOneOf(",") || after.text == `""` || after.text == "0" && line.at(i+3).class != number
		counted := t.text == "moves" || t.text == "steps" || t.text == "length" || t.class == title
		if t.text == "already" || (t.text == "0" || t.text == "no") && (next.text == "moves" || next.text == "steps") ||
			t.isOneOf("[") && next.isOneOf("]") || t.isOneOf(",") && next.isOneOf(",") ||
			counted && next.isOneOf(":=") && isNothing {
			return true
		}
	}
	return false
}
