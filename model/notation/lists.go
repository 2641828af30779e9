package notation

import (
	"regexp"
	"slices"
	"strings"

	"slidewise/model"
)

var reshape = regexp.MustCompile(`reshape[(\[\s]+(-1|\d+)\s*,\s*(-1|\d+)\s*[)\]]+`)

// followLists deals with lists in brackets that take several lines, given the first run of the latest line.
// A comma that ends such a line makes no empty cell, and a list with one cell to a line is one run.
func (s *scanner) followLists(first int) {
	goesOn, bracketAfter := s.listGoesOn, false
	for _, t := range s.tokens {
		if t.kind != opener && t.kind != closer {
			continue
		}
		s.inList, s.listGoesOn = t.kind == opener, false
		if first == len(s.runs) || t.at < s.runs[first].from {
			goesOn = false
		} else if t.at >= s.runs[len(s.runs)-1].to {
			bracketAfter = true
		}
	}
	if first == len(s.runs) {
		return
	}
	last := &s.runs[len(s.runs)-1]
	open := s.inList && !bracketAfter
	if open && s.tokens[len(s.tokens)-1].text == "," {
		last.wraps = true
		if isEmpty(last.cells[len(last.cells)-1]) {
			last.cells = last.cells[:len(last.cells)-1]
		}
	}
	single := len(s.runs) == first+1 && len(last.cells) == 1
	s.listGoesOn = open && single
	if goesOn && single && !last.afterWords && first > 0 {
		list := &s.runs[first-1]
		list.cells, list.wraps = append(list.cells, last.cells...), false
		s.runs = s.runs[:first]
		s.listGoesOn = s.listGoesOn && len(list.cells) <= maxCells
	}
}

// reshape gives the latest list the size that NumPy's reshape does, where -1 stands for whatever fits.
func (s *scanner) reshape(rows, cols string) {
	first := len(s.runs) - 1
	for first > 0 && (s.runs[first-1].wraps || s.runs[first-1].line == s.runs[first].line) {
		first--
	}
	size, cells := model.Size{Rows: int(tileOf(rows)), Cols: int(tileOf(cols))}, len(slices.Concat(gridOf(s.runs[first:])...))
	if size.Rows == odd {
		size.Rows = cells / max(size.Cols, 1)
	} else if size.Cols == odd {
		size.Cols = cells / max(size.Rows, 1)
	}
	s.runs[first].size = size
}

// headsColumns reports whether the first run may be the numbers of the columns below it, as pandas writes them.
func headsColumns(runs []run) bool {
	first, heads := runs[0], withoutPadding(runs[0].cells)
	counts := len(heads) > 1 && (heads[0].text == "0" && countsFrom(0, heads) || countsFrom(1, heads))
	if !counts || len(runs) == 1 || first.together || strings.Trim(first.text, digitSigns+" \t,;\"") != "" {
		return false
	}
	row := runs[1].cells // in a list of all the boards in order, it starts as the first does
	return (len(row) == len(heads) && !countsFrom(0, row[:len(row)/2+1]) || len(row) == len(heads)+1) && startsBoard(runs[1:], 0)
}

func countsFrom(first int, cells []cell) bool {
	for i, c := range cells {
		if int(c.tile) != first+i {
			return false
		}
	}
	return true
}
