// Package worksheet chooses boards that are worth searching by hand, and lays out a class's sheets and their key
// as pages. Its lengths are points.
//
// A seed must give the same boards in every release. So the order in which boards are tried, the constants in
// boards.go and the hash that deals them are all fixed, and testdata/boards.txt holds them to it.
package worksheet

import (
	"context"
	"errors"
	"fmt"

	"gonum.org/v1/plot/vg"

	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// Paper is the size of a page.
type Paper figure.Point

// The papers.
var (
	A4     = Paper{X: 595.28, Y: 841.89}
	Letter = Paper{X: 612, Y: 792}
)

const mostSheets = 2000

// mostCells keeps the digits of a key's tree large enough to read.
const mostCells = 16

// Set is the sheets of one class. It never changes.
type Set struct {
	Searches []*trace.Record // one for each sheet
	Warnings []string        // a sentence for each name that cannot be drawn

	request  Request
	students []Student // by sheet; empty where the student writes it
}

// New chooses the boards. The names go to the first sheets, and any others are spares.
func New(ctx context.Context, request Request, students []Student) (*Set, error) {
	if size := request.Goal.Size(); size.Cells() > mostCells {
		return nil, fmt.Errorf("a tree of %v boards would be too small to read: choose a size of up to %d cells", size, mostCells)
	}
	if len(students) > request.Count {
		return nil, fmt.Errorf("the class list has %s, so %s would leave someone out", words.Count(len(students), "name"),
			words.Count(request.Count, "sheet"))
	}
	searches, err := chooseBoards(ctx, request)
	if tooFew, ok := errors.AsType[tooFewError](err); ok {
		return nil, errors.New(tooFewBoards(tooFew))
	}
	if err != nil {
		return nil, err
	}
	set := &Set{Searches: searches, request: request, students: make([]Student, len(searches))}
	for i, student := range students {
		name := student.Name
		var missing []rune
		if !typeface.BuiltInHas(name) {
			missing = typeface.Shape(name, 1, vg.Point{}).Missing
		}
		if len(missing) > 0 {
			set.Warnings = append(set.Warnings, undrawable(i+1, name, missing))
		} else {
			set.students[i] = student
		}
	}
	return set, nil
}

// Sheets is the PDF to hand out, with one page for each student.
func (s *Set) Sheets(paper Paper) export.Item {
	return export.Pages("worksheets", figure.Point(paper), func(yield func(figure.Figure) bool) {
		for i := range s.Searches {
			if !yield(s.sheet(paper, i)) {
				return
			}
		}
	})
}

// Key is the PDF to mark them by. Each sheet's key begins a new page.
func (s *Set) Key(paper Paper) export.Item {
	return export.Pages("key", figure.Point(paper), func(yield func(figure.Figure) bool) {
		for i := range s.Searches {
			for _, page := range s.key(paper, i) {
				if !yield(page) {
					return
				}
			}
		}
	}, s.keyword())
}

func (s *Set) method() string {
	result := s.Searches[0].Result
	return words.Method(result.Algorithm, result.Heuristic, s.request.Options.Weight)
}
