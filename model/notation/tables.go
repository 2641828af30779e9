package notation

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// table follows a list that has a heading row, and whole boards in some of its columns.
type table struct {
	heading string
	names   []string // of the columns, once the first row has shown that this is such a table
	comma   rune     // between the columns, or 0 if they are only lined up
	kept    []int    // the columns that hold boards, the goal's last
}

var (
	wideGap    = regexp.MustCompile(`\s{2,}`)
	namesStart = regexp.MustCompile(`(?i)^(board|start|initial)([ _]?(state|board))?$`)
)

// rewrite turns a row, or a JSON object with a board and a goal, into labelled boards. Any other line stays as it is.
func (t *table) rewrite(line string) (string, error) {
	if strings.HasPrefix(line, `{"`) && strings.Contains(line, `"board"`) {
		var record struct{ Board, Goal string }
		if json.Unmarshal([]byte(line), &record) == nil && record.Board != "" && record.Goal != "" {
			return record.Board + " goal: " + record.Goal, nil
		}
	}
	if t.heading != "" && strings.ContainsAny(line, digitSigns) {
		t.findColumns(line)
		t.heading = ""
	}
	if t.names == nil {
		return line, nil
	}
	fields := t.split(line)
	if len(fields) <= slices.Max(t.kept) || countDigits(line) == 0 || !t.fits(fields) {
		return line, nil
	}
	row := ""
	for _, column := range t.kept {
		if countDigits(fields[column]) < fewestCells-1 && !isGoalName(fields[column]) {
			return "", fmt.Errorf("there is no board in the column %s", quote(t.names[column]))
		}
		row += t.names[column] + ": " + fields[column] + " "
	}
	// The row's own words may say more of its board than the heading does.
	for i, field := range fields {
		if len(t.kept) == 1 && hasLetter(field) && i != t.kept[0] && (i == 0 || roleOf(field) == goalRole) {
			row = strings.ReplaceAll(field, "#", "") + ": " + fields[t.kept[0]]
		}
	}
	return row, nil
}

// fits reports whether a row has no board beyond the columns that have a name.
func (t *table) fits(fields []string) bool {
	return countDigits(strings.Join(fields[min(len(fields), len(t.names)):], "")) < fewestCells-1
}

func (t *table) split(line string) []string {
	if t.comma == 0 {
		return wideGap.Split(strings.TrimSpace(line), -1)
	}
	rows := csv.NewReader(strings.NewReader(line))
	rows.Comma, rows.LazyQuotes, rows.TrimLeadingSpace = t.comma, true, t.comma != '\t'
	fields, _ := rows.Read() // a line that is no row has no fields
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	return fields
}

// findColumns keeps the columns in which the first row has a board, and those that are called the start or the goal.
func (t *table) findColumns(row string) {
	for _, comma := range "\t|;,\x00 " {
		found := table{comma: comma}
		found.names = found.split(t.heading)
		fields := found.split(row)
		if len(found.names) < 2 || len(fields) < len(found.names) || !found.fits(fields) {
			continue
		}
		var goals []int
		hasBoard := false
		for i, name := range found.names {
			// Four cells may as well be a count, or the top row of a grid.
			board, err := ParseBoard(fields[i], Options{})
			isBoard := err == nil && (board.Size().Cells() > fewestCells || fields[i] == board.String() || fields[i] == FormatBoard(board))
			hasBoard = hasBoard || isBoard || err == nil && isNumber(fields[i]) && roleOf(name) == goalRole
			if roleOf(name) == goalRole || roleOf(name) == maybeGoal && isBoard {
				goals = append(goals, i)
			} else if isBoard || namesStart.MatchString(name) && (len(fields[i]) > 3 || !isNumber(fields[i])) {
				found.kept = append(found.kept, i)
			}
		}
		if hasBoard && len(found.kept) > 0 {
			found.kept = append(found.kept, goals...)
			*t = found
			return
		}
	}
}
