package worksheet

import (
	"encoding/csv"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"slidewise/ui/internal/files"
)

const (
	longestList   = 8 << 20        // bytes
	mostRows      = 2 * mostSheets // which leaves room for staff
	mostTitleRows = 20             // that may stand above the headings
)

// ReadList returns the text of a class list's file.
func ReadList(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	text, err := files.ReadText(file, longestList+1)
	switch {
	case err != nil:
		return "", err
	case len(text) > longestList:
		return "", fmt.Errorf("%s is too long for a class list", path)
	case !utf8.Valid(text):
		return "", fmt.Errorf("%s is not UTF-8 text: save the class list as UTF-8, which Excel calls “CSV UTF-8”", path)
	}
	return string(text), nil
}

// List is a class list in rows: a table, or a name on each line.
type List struct {
	rows      []row // without the empty ones
	separator string
	top       int // the table's first row, below any titles
	headed    bool
	columns   columns // as far as the headings tell
	known     int     // how many of the headings are known
	isPlain   bool    // each line is one name
}

type row struct {
	line  int
	cells []string
}

// cell returns the text in a column, with single spaces. The first column is 1.
func (r row) cell(column int) string {
	if column < 1 || column > len(r.cells) {
		return ""
	}
	return strings.Join(strings.Fields(r.cells[column-1]), " ")
}

// width leaves out the empty cells with which a spreadsheet pads a row.
func (r row) width() int {
	width := len(r.cells)
	for width > 0 && r.cell(width) == "" {
		width--
	}
	return width
}

// ParseList splits a text at the separator that reveals the most headings, or else at the first that splits most rows.
func ParseList(text string) *List {
	text = strings.Map(func(r rune) rune {
		if r == '\u200b' || r == '\ufeff' || unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(norm.NFC.String(text)))

	var best *List
	for _, separator := range "\t;|," {
		l := &List{rows: readRows(text, separator), separator: string(separator)}
		l.findHeadings()
		if best == nil || l.known > best.known || l.known == best.known && !best.isMostlySplit() {
			best = l
		}
	}
	best.settle()
	return best
}

func readRows(text string, separator rune) (rows []row) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	for {
		cells, err := reader.Read()
		if err != nil || len(rows) > mostRows { // with lazy quotes, the only error is the end of the text
			return rows
		}
		line, _ := reader.FieldPos(0)
		if r := (row{line, cells}); r.width() > 0 {
			rows = append(rows, r)
		}
	}
}

func (l *List) isMostlySplit() bool {
	split := 0
	for _, r := range l.rows[l.top:] {
		if len(r.cells) > 1 {
			split++
		}
	}
	return 2*split > len(l.rows)-l.top
}

// findHeadings looks for the row with the most known headings.
func (l *List) findHeadings() {
	for i, r := range l.rows[:min(len(l.rows), mostTitleRows+1)] {
		found, known := knownColumns(r.cells)
		// A word such as "Student" is no heading if it is also a value in its column.
		isValue := slices.ContainsFunc(l.rows, func(other row) bool {
			return found.first > 0 && other.cell(found.first) == r.cell(found.first) &&
				!slices.Equal(other.cells, r.cells)
		})
		isBetter := known > l.known || known == l.known && r.width() > l.rows[l.top].width()
		if known > 0 && isBetter && !isValue && !slices.ContainsFunc(r.cells, address.MatchString) {
			l.top, l.headed, l.columns, l.known = i, true, found, known
		}
	}
}

var (
	address = regexp.MustCompile(`\S@\S`)
	// data is a cell that can be no heading: a number or an address.
	data = regexp.MustCompile(`^\s*#?\pL?\d[\d.,]*\d\s*$|\S@\S`)
	// restOfName is what follows a comma in "Brackwater, Odile" or "King, Jr.", and grade is what may look like it.
	restOfName = regexp.MustCompile(`^\s[^\d@]+$`)
	grade      = regexp.MustCompile(`(?i)^\s*([A-F][-+−*]?|HD|pass(ed)?|fail(ed)?|merit|distinction|absent)\s*$`)
)

// settle tells a plain list from a table, and finds where a table without known headings begins.
func (l *List) settle() {
	hasOneHeading := l.headed && l.rows[l.top].width() == 1
	if l.headed && !hasOneHeading {
		return
	}
	l.isPlain = !slices.ContainsFunc(l.rows[l.top:], func(r row) bool { return !l.isOneName(r) })
	if l.isPlain {
		l.columns = columns{first: 1}
		for !l.headed && l.top < mostTitleRows && l.isTitle(l.top) {
			l.top++
		}
		return
	}
	l.top, l.headed, l.columns = 0, false, columns{}
	usualWidth := l.rows[len(l.rows)/2].width()
	for l.top < len(l.rows)/2 && 2*l.rows[l.top].width() <= usualWidth {
		l.top++
	}
	l.headed = !l.rows[l.top].hasData() && slices.ContainsFunc(l.rows[l.top:], row.hasData)
}

// courseWord is found in titles, and in no one's name.
var courseWord = regexp.MustCompile(`(?i)\b(intro(duction)?|course|class|module|section|group|lab|tutorial|seminar` +
	`|lecture|list|names|homework|assignment|worksheets?|intelligence|algorithms|computer|science|university` +
	`|(mon|tues|wednes|thurs)day)\b`)

// isTitle reports whether a row at the top of a plain list is unlike the names below it: it has a number or speaks of
// a course, or it is the first and stands apart.
func (l *List) isTitle(i int) bool {
	const fewestBelow = 2
	if len(l.rows) <= i+fewestBelow {
		return false
	}
	below := l.rows[i+1:]
	isOddIn := func(holds func(string) bool) bool {
		alike := slices.DeleteFunc(slices.Clone(below), func(r row) bool { return !holds(l.nameIn(r)) })
		return holds(l.nameIn(l.rows[i])) && 4*len(alike) < len(below)
	}
	restIsSolid := below[len(below)-1].line-below[0].line == len(below)-1
	return isOddIn(func(name string) bool { return strings.ContainsFunc(name, unicode.IsDigit) }) &&
		!moreThanName.MatchString(l.nameIn(l.rows[i])) || isOddIn(courseWord.MatchString) ||
		i == 0 && below[0].line > l.rows[0].line+1 && restIsSolid
}

func (r row) hasData() bool { return slices.ContainsFunc(r.cells, data.MatchString) }

func (l *List) isOneName(r row) bool {
	const mostParts = 3 // as in "King, Martin, Jr."
	isTitle := r.line == l.rows[0].line && noStudent.MatchString(strings.Join(r.cells, ","))
	if isTitle || noStudent.MatchString(r.cell(1)) {
		return true
	}
	if strings.ContainsAny(strings.TrimSpace(strings.Join(r.cells[:r.width()], "")), "\t;|") || r.width() > mostParts {
		return false
	}
	return !slices.ContainsFunc(r.cells[1:r.width()], func(cell string) bool {
		return l.separator != "," || !restOfName.MatchString(cell) || grade.MatchString(cell)
	})
}

// NeedsColumns reports whether the user has to say where the names are.
func (l *List) NeedsColumns() bool { return l.columns.first == 0 }

// LacksIDs reports whether a table may have IDs under a heading that is not known.
func (l *List) LacksIDs() bool { return !l.isPlain && l.columns.id == 0 }

// MayHaveHeadings reports whether only the user can tell if the first row is a student.
func (l *List) MayHaveHeadings() bool {
	return l.NeedsColumns() && !l.headed && !l.rows[l.top].hasData()
}

// Labels has a label for each column, with its number and its first cell.
func (l *List) Labels() (labels []string) {
	const mostColumns = 30
	for column := 1; column <= min(mostColumns, len(l.rows[l.top].cells)); column++ {
		labels = append(labels, fmt.Sprintf("%d “%.24s”", column, l.rows[l.top].cell(column)))
	}
	return labels
}
