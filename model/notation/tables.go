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
func (t *table) rewrite(text string) (string, error) {
	if strings.HasPrefix(text, `{"`) && strings.Contains(text, `"board"`) {
		var record struct{ Board, Goal string }
		if json.Unmarshal([]byte(text), &record) == nil && record.Board != "" && record.Goal != "" {
			return record.Board + " goal: " + record.Goal, nil
		}
	} else if t.heading != "" && countDigits(text) > 0 {
		t.findColumns(text)
		t.heading = ""
	}
	if t.names == nil || countDigits(text) == 0 {
		return text, nil
	}
	fields, row := t.split(text), ""
	if len(fields) <= slices.Max(t.kept) {
		return text, nil
	}
	for _, column := range t.kept {
		if countDigits(fields[column]) < fewestCells-1 && !isGoalName(fields[column]) {
			return "", fmt.Errorf("there is no board in the column %s", quote(t.names[column]))
		}
		row += t.names[column] + ": " + fields[column] + " "
	}
	for i, field := range fields { // the row's own words may say more of its board than the heading does
		if len(t.kept) == 1 && hasLetter(field) && i != t.kept[0] && (i == 0 || roleOf(field) == goalRole) {
			row = strings.ReplaceAll(field, "#", "") + ": " + fields[t.kept[0]]
		}
	}
	return row, nil
}

// split returns the fields of a line, or none if there may be a board beyond the columns that have a name.
func (t *table) split(text string) (fields []string) {
	switch {
	case t.comma == 0:
		fields = wideGap.Split(strings.TrimSpace(text), -1)
	case t.comma != ' ' && !strings.Contains(text, `"`): // most rows, and much faster
		fields = strings.Split(text, string(t.comma))
	default:
		rows := csv.NewReader(strings.NewReader(text))
		rows.Comma, rows.LazyQuotes, rows.TrimLeadingSpace = t.comma, true, t.comma != '\t'
		fields, _ = rows.Read() // a line that is no row has no fields
	}
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	if t.names != nil && countDigits(strings.Join(fields[min(len(fields), len(t.names)):], "")) >= fewestCells-1 {
		return nil
	}
	return fields
}

// findColumns keeps the columns in which the first row has a board, and those that are called the start or the goal.
func (t *table) findColumns(row string) {
	for _, comma := range "\t|;,\x00 " {
		found, hasBoard := table{comma: comma}, false
		found.names = found.split(t.heading)
		fields := found.split(row)
		var goals []int
		for i := 0; i < len(found.names) && len(found.names) > 1 && len(fields) >= len(found.names); i++ {
			name, field := found.names[i], fields[i]
			board, err := ParseBoard(field, Options{})
			// Four cells may as well be a count, or the top row of a grid.
			isBoard := err == nil && (board.Size().Cells() > fewestCells || strings.Contains(field, "/"))
			hasBoard = hasBoard || isBoard || err == nil && isNumber(field) && roleOf(name) == goalRole
			if roleOf(name) == goalRole || roleOf(name) == maybeGoal && isBoard {
				goals = append(goals, i)
			} else if isBoard || namesStart.MatchString(name) && (len(field) > 3 || !isNumber(field)) {
				found.kept = append(found.kept, i)
			}
		}
		if hasBoard && len(found.kept) > 0 {
			*t = table{names: found.names, comma: comma, kept: append(found.kept, goals...)}
			return
		}
	}
}
