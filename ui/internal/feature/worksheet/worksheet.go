// Package worksheet reads a class list, chooses boards that are worth searching by hand, and lays out the sheets and
// their key as pages. Its lengths are points.
//
// A seed must give the same boards in every release. So the order in which boards are tried, the constants in
// boards.go and the way that they are dealt are all fixed, and the fixtures in testdata hold them to it.
package worksheet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/study"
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

const (
	mostSheets  = 2000
	mostCells   = 16 // keeps the digits of a key's tree large enough to read
	longestText = 80 // characters of a seed, a course's name or a due date
)

// Request describes the sheets that are wanted.
type Request struct {
	Goal        model.Board
	Cost        model.Cost
	Options     solver.Options // its Timeout is for the whole choice
	Expansions  study.Range
	Count       int
	Versions    int // the boards that the sheets share; 0 gives each its own
	Seed        string
	Course, Due string
	Progress    func(done float64) // unless nil, hears now and then what share of the work is done
}

// Puzzle returns the goal and the cost, with no start.
func (r Request) Puzzle() model.Puzzle { return model.Puzzle{Goal: r.Goal, Cost: r.Cost} }

// boards is the number of different boards.
func (r Request) boards() int { return min(cmp.Or(r.Versions, r.Count), r.Count) }

func (r Request) check(students int) error {
	traits := r.Options.Algorithm.Traits()
	switch size := r.Goal.Size(); {
	case size.Cells() > mostCells:
		return fmt.Errorf("a tree of %v boards would be too small to read: choose a size of up to %d cells",
			size, mostCells)
	case r.Count < 1 || r.Count > mostSheets:
		return fmt.Errorf("the count %d is not from 1 to %d", r.Count, mostSheets)
	case r.Versions < 0 || r.Versions > mostBoards:
		return fmt.Errorf("the number of versions, %d, is not from 1 to %d", r.Versions, mostBoards)
	case students > r.Count:
		return fmt.Errorf("the class list has %s, so %s would leave someone out",
			words.Count(students, "name"), words.Count(r.Count, "sheet"))
	case traits.Sides == 0:
		return errors.New("an exercise needs a named algorithm, such as A*, and not the automatic choice")
	case traits.Family == solver.ClimbingFamily:
		return errors.New("hill climbing never leaves its path, so it has no worksheets: choose another algorithm")
	case r.Seed == "":
		return errors.New("the seed is empty: give any word or number")
	}
	for _, text := range []string{r.Seed, r.Course, r.Due} {
		if utf8.RuneCountInString(text) > longestText {
			return fmt.Errorf("the text that begins %.20q has over %d characters", text, longestText)
		}
		if missing := typeface.Missing(text); len(missing) > 0 {
			return fmt.Errorf("%q cannot be printed, since %s", text, noFontHas(missing))
		}
	}
	return nil
}

// Set is the sheets of one class. It never changes.
type Set struct {
	Sheets   []Sheet
	Warnings []string // a sentence for each name that cannot be drawn

	request  Request
	searches []*trace.Record // one for each different board
}

// Sheet is one student's exercise. A spare has no name.
type Sheet struct {
	Student
	Number  int
	Version int // 0 unless boards are shared
	Search  *trace.Record
	File    string // the name of its own PDF

	printed Student // empty where the student has to write it
}

// New chooses the boards. The students get the first sheets, and any others are spares.
func New(ctx context.Context, request Request, students []Student) (*Set, error) {
	oneLine := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	request.Seed = strings.ToLower(oneLine(request.Seed))
	request.Course, request.Due = oneLine(request.Course), oneLine(request.Due)
	if err := request.check(len(students)); err != nil {
		return nil, err
	}
	searches, err := chooseBoards(ctx, request)
	if err != nil {
		return nil, err
	}
	set, taken := &Set{request: request, searches: searches}, map[string]bool{}
	for i := range request.Count {
		sheet := Sheet{Number: i + 1, Search: searches[i%len(searches)]}
		if request.Versions > 0 {
			sheet.Version = i%len(searches) + 1
		}
		if i < len(students) {
			sheet.Student = students[i]
		}
		if missing := typeface.Missing(sheet.Name + sheet.ID); len(missing) > 0 {
			set.Warnings = append(set.Warnings, undrawable(sheet, missing))
		} else {
			sheet.printed.Name = sheet.Name
		}
		if len(typeface.Missing(sheet.ID)) == 0 {
			sheet.printed.ID = sheet.ID
		}
		sheet.File = fileName(sheet, taken)
		set.Sheets = append(set.Sheets, sheet)
	}
	return set, nil
}

// Handout is the PDF to print, with one page for each student.
func (s *Set) Handout(paper Paper) export.Item {
	return s.pdf("worksheets", paper, func(ctx context.Context) iter.Seq[figure.Figure] {
		return func(yield func(figure.Figure) bool) {
			for i, sheet := range s.Sheets {
				export.Report(ctx, i, len(s.Sheets))
				if !yield(s.sheet(paper, sheet)) {
					return
				}
			}
		}
	})
}

// Key is the PDF to mark them by: a line for each sheet, and then each board's search, from a new page.
func (s *Set) Key(paper Paper) export.Item {
	return s.pdf("key", paper, func(ctx context.Context) iter.Seq[figure.Figure] {
		return func(yield func(figure.Figure) bool) {
			pages := s.answers(paper)
			for i := range s.searches {
				export.Report(ctx, i, len(s.searches))
				for _, page := range append(pages, s.key(paper, s.Sheets[i])...) {
					if !yield(page) {
						return
					}
				}
				pages = nil
			}
		}
	}, s.keyword())
}

func (s *Set) pdf(
	name string, paper Paper, pages func(context.Context) iter.Seq[figure.Figure], keywords ...string,
) export.Item {
	write := func(ctx context.Context, format export.Format) ([]byte, error) {
		return export.Pages(s.title(name), figure.Point(paper), pages(ctx), keywords...).Write(ctx, format)
	}
	return export.Item{Name: name, Formats: []export.Format{export.PDF}, Write: write}
}

// title is what a PDF viewer shows, as "Key: AI 101, A* with Manhattan".
func (s *Set) title(kind string) string {
	return kind + ": " + strings.TrimPrefix(s.request.Course+", "+s.method(), ", ")
}

func (s *Set) method() string {
	result := s.searches[0].Result
	return words.Method(result.Algorithm, result.Heuristic, s.request.Options.Weight)
}
