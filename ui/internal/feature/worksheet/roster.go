package worksheet

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"slidewise/ui/internal/words"
)

const longestName = 100 // characters

// Student is all that is kept of a row of a class list.
type Student struct{ Name, ID string }

// Roster is what a class list was found to hold.
type Roster struct {
	Students []Student
	LeftOut  []string // each row or ID that is not used, with the reason
	source   string   // names the columns that were read
}

// Choice is the columns that the user has named, each by its heading or its number. Any part may be left out.
type Choice struct {
	Names  []string // the whole name, or the first and the last
	ID     string
	Headed bool // the first row is headings, even if the columns are given by number
}

// ErrChooseColumns is wrapped by the errors that a Choice can settle.
var ErrChooseColumns = errors.New("choose the column with the names")

var (
	// noStudent matches the made-up users of Canvas, Blackboard and Brightspace, and titles and totals.
	noStudent = regexp.MustCompile(`(?i)^(points possible|(test|demo) student|student,? test)$|preview_?user|zzstudent` +
		`|^(class |overall |grand )?(totals?|average|mean|median|sum|count|maximum|minimum)\PL*((students|rows)\PL*)?$` +
		`|^(course|class|section|group|term|date|instructor|lecturer|teacher|note|source):|^#|:$|^sep=|^[^\pL\pN]+$` +
		`|\b(class list|student list|roster|students|participants)\b|^(exported|generated|printed|downloaded)\b` +
		`|\b(spring|summer|fall|autumn|winter|semester|term)\W*\d`)
	staffRole = regexp.MustCompile(`(?i)\bta(enrollment)?\b|instructor|teach|lecturer|professor|tutor|assistant|grader` +
		`|marker|reader|designer|builder|observer|manager|admin|staff|trainer` +
		`|dozent|enseignant|profesor|dropped|withdrawn`)
	studentRole = regexp.MustCompile(`(?i)(^|[,;]) ?student($|[,;])`)
	// moreThanName finds an address or a grade, which must never reach a sheet.
	moreThanName = regexp.MustCompile(`@|\d[.,/]\d|\d\s*%|\S(\s\s|\s-|[:,;])\s*\d{1,3}\s*$|\s[A-F][-+−]\s*$`)
	// spoiltID is an address, a grade, or a number that a spreadsheet has rounded.
	spoiltID = regexp.MustCompile(`[@%]|^\d+[.,]\d+([eE].*)?$|^.{41}`)
)

// Roster reads the students from the columns that the user chose, or else from those whose headings are known.
func (l *List) Roster(choice Choice) (Roster, error) {
	var roster Roster
	if len(l.rows) == 0 {
		return roster, errors.New("the class list holds no names")
	}
	if len(l.rows) > mostRows {
		return roster, fmt.Errorf("the class list has over %s", words.Count(mostRows, "row"))
	}
	chosen, err := l.with(choice)
	if err != nil {
		return roster, err
	}
	for i, r := range chosen.rows {
		switch {
		case i < chosen.top:
			roster.leaveOut(fmt.Sprint("line ", r.line), "a title")
		case chosen.headed && slices.Equal(r.cells, chosen.rows[chosen.top].cells):
		default:
			if err := roster.add(&chosen, r); err != nil {
				return Roster{}, fmt.Errorf("line %d of the class list %w", r.line, err)
			}
		}
	}
	if len(roster.Students) == 0 {
		return Roster{}, errors.New("the class list holds no names of students")
	}
	roster.source = chosen.source()
	return roster, nil
}

// with returns the list with the user's columns in place of its own.
func (l List) with(choice Choice) (_ List, err error) {
	labels := strings.Join(l.Labels(), ", ")
	find := func(name string) int {
		if n, notNumber := strconv.Atoi(name); notNumber == nil && n >= 1 && n <= len(l.rows[l.top].cells) {
			return n
		}
		for i, r := range l.rows[:min(len(l.rows), mostTitleRows+1)] {
			matches := func(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), name) }
			if column := slices.IndexFunc(r.cells, matches); column >= 0 {
				l.top, l.headed = i, true
				return column + 1
			}
		}
		err = fmt.Errorf("the class list has no column %q: it has %s", name, labels)
		return 0
	}
	switch len(choice.Names) {
	case 0:
	case 1:
		l.columns.first, l.columns.last, l.isPlain = find(choice.Names[0]), 0, false
	case 2:
		l.columns.first, l.columns.last, l.isPlain = find(choice.Names[0]), find(choice.Names[1]), false
	default:
		return l, errors.New("a name comes from one column or from two")
	}
	if choice.ID != "" {
		l.columns.id = find(choice.ID)
	}
	if err == nil && l.NeedsColumns() {
		err = fmt.Errorf("no heading says where the names are. The columns begin %s: %w", labels, ErrChooseColumns)
	}
	l.headed = l.headed || choice.Headed
	return l, err
}

func (l *List) source() string {
	if !l.headed || l.isPlain {
		return ""
	}
	headings := l.rows[l.top]
	text := fmt.Sprintf(", with names from “%s”", headings.cell(l.columns.first))
	if l.columns.last > 0 {
		text += fmt.Sprintf(" and “%s”", headings.cell(l.columns.last))
	}
	if l.columns.id == 0 {
		return text + " and no IDs"
	}
	return text + fmt.Sprintf(", and IDs from “%s”", headings.cell(l.columns.id))
}

func (l *List) nameIn(r row) string {
	first, last := r.cell(l.columns.first), r.cell(l.columns.last)
	switch {
	case l.isPlain:
		return strings.Join(r.cells[:r.width()], ",")
	case l.holdsWholeName(r, l.columns.first, last):
		return first
	case l.holdsWholeName(r, l.columns.last, first):
		return last
	}
	return first + " " + last
}

// holdsWholeName is for a heading such as "Name", under which may stand all of a name or only one part.
func (l *List) holdsWholeName(r row, column int, otherPart string) bool {
	name := strings.ReplaceAll(r.cell(column), ",", "")
	return name != otherPart && strings.Contains(" "+name+" ", " "+otherPart+" ") &&
		slices.Contains(nameHeadings, plainHeading(l.rows[l.top].cell(column)))
}

// add takes one row. Its error continues a sentence that begins with the row's line.
func (r *Roster) add(l *List, from row) error {
	width, typed := len(l.rows[l.top].cells), l.nameIn(from)
	for _, cell := range from.cells {
		_, rest, broken := strings.Cut(cell, "\n")
		if broken && (l.isPlain || strings.Count(rest, l.separator) >= width-1) {
			return errors.New("opens a quotation mark that it does not close")
		}
	}
	name, role := strings.Join(strings.Fields(typed), " "), from.cell(l.columns.role)
	// Brightspace puts # before an ID, and a spreadsheet may keep its zeros with ' or ="…", or add ".0".
	student := Student{name, strings.TrimSuffix(strings.Trim(from.cell(l.columns.id), `#'="`), ".0")}
	switch {
	case name == "":
		r.leaveOut(fmt.Sprint("line ", from.line), "no name")
	case noStudent.MatchString(name):
		r.leaveOut(name, "no student")
	case staffRole.MatchString(role) && !studentRole.MatchString(role):
		r.leaveOut(name, role)
	case l.headed && !l.isPlain && from.width() > width:
		return fmt.Errorf("has more cells than there are headings: put quotation marks around a cell that holds %q",
			l.separator)
	case utf8.RuneCountInString(name) > longestName:
		return fmt.Errorf("has a name of over %d characters: put each name on a line of its own", longestName)
	case moreThanName.MatchString(typed) || !l.isPlain && !strings.ContainsFunc(name, unicode.IsLetter):
		return fmt.Errorf("has %q for a name, which may hold an address or a grade: "+
			"give the names a column of their own", name)
	case student.ID != "" && slices.Contains(r.Students, student):
		r.leaveOut(name, "listed twice")
	case len(r.Students) == mostSheets:
		return fmt.Errorf("is past the limit of %s", words.Count(mostSheets, "student"))
	case spoiltID.MatchString(student.ID):
		r.leaveOut("the ID of "+name, "an address, or a rounded number")
		r.Students = append(r.Students, Student{Name: name})
	default:
		r.Students = append(r.Students, student)
	}
	return nil
}

func (r *Roster) leaveOut(what, why string) {
	r.LeftOut = append(r.LeftOut, fmt.Sprintf("%.60s (%s)", what, why))
}

// Summary says how the list was read, and names the first of what was left out.
func (r Roster) Summary(mostNamed int) string {
	text := "Read " + words.Count(len(r.Students), "student") + cmp.Or(r.source, ", beginning with "+r.Students[0].Name)
	named := slices.Clone(r.LeftOut[:min(mostNamed, len(r.LeftOut))])
	if more := len(r.LeftOut) - len(named); more > 0 {
		named = append(named, "and "+words.Number(more)+" more")
	}
	if len(named) > 0 {
		text += ". Left out: " + strings.Join(named, "; ")
	}
	return words.Sentence(text)
}
