package answers

// saysUnsolvable reports whether a line claims that there is no solution. To give up at a limit is no such claim.
func saysUnsolvable(line tokens) bool {
	says, denial, subject := false, -len(line)-9, -len(line)-9
	for i, t := range line {
		value := line.at(i + 1)
		if value.is(":=?") {
			value = line.at(i + 2)
		}
		switch t.text {
		case "limit", "within", "timeout", "timed", "if", "whether":
			return false
		case "unsolvable", "unsolveable", "insolvable", "insoluble", "impossible", "unreachable":
			isTally := line.at(i+1).is(":=") && value.is(number)
			says = says || !value.says("false", "no") && !isTally && denial != i-1
		case "no", "not", "non", "cannot", "can't", "isn't", "couldn't", "doesn't", "无":
			says, denial = says || i-subject <= 2 && value.says("found", "exist"), i
		case "solvable", "solveable", "solution", "solutions", "path", "solve", "solved", "reachable", "解":
			says, subject = says || i-denial <= 3 || value.says("false", "no"), i
		}
	}
	// A bare value says it too, alone or under a label that is a number or announces the answer.
	end := len(line) - 1
	for end > 0 && (line[end].is(".!,}") || end == 1 && line[1].is(number)) { // its count may follow
		end--
	}
	return says || line[end].says("-1", "none", "null", "nil", "false", "no", "failure") && (end == 0 ||
		labelled(line[:end]).named || line.at(end-2).is(number) && line[end-1].is(":.)") ||
		end == 1 && line[0].is(number))
}

// saysNoMoves reports whether a line says that the board needs no moves.
func saysNoMoves(line tokens) bool {
	for i, t := range line {
		next, after := line.at(i+1), line.at(i+2)
		isNothing := after.says(",", `""`) || after.says("0") && !line.at(i+3).is(number)
		if t.says("already") || t.says("0", "no") && next.says("moves", "steps") ||
			t.is("[") && next.is("]") || t.is(",") && next.is(",") ||
			(t.says("moves", "steps", "length") || t.is(title)) && next.is(":=") && isNothing {
			return true
		}
	}
	return false
}
