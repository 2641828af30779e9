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

var wideGap = regexp.MustCompile(`\s{2,}`)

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
	if len(fields) > len(t.names) || len(fields) <= slices.Max(t.kept) || countDigits(line) == 0 {
		return line, nil
	}
	var row strings.Builder
	for _, column := range t.kept {
		name := t.names[column]
		if countDigits(fields[column]) < fewestCells-1 && !isGoalName(fields[column]) {
			return "", fmt.Errorf("there is no board in the column %s", quote(name))
		}
		if roleOf(name) == noRole && !slices.Contains(t.kept, 0) && roleOf(fields[0]) == noRole && hasLetter(fields[0]) {
			name = strings.ReplaceAll(fields[0], "#", "") // the row's own name
		}
		row.WriteString(name + ": " + fields[column] + " ")
	}
	return row.String(), nil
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
		names, fields := found.split(t.heading), found.split(row)
		if len(names) < 2 || len(names) != len(fields) {
			continue
		}
		var goals []int
		hasBoard := false
		for i, field := range fields {
			// Four cells may as well be a count, or the top row of a grid.
			board, err := ParseBoard(field, Options{})
			isBoard := err == nil && (board.Size().Cells() > fewestCells || strings.Contains(field, "/"))
			hasBoard = hasBoard || isBoard || err == nil && isNumber(field) && roleOf(names[i]) == goalRole
			if role := roleOf(names[i]); role == goalRole || role == maybeGoal && isBoard {
				goals = append(goals, i)
			} else if isBoard || countDigits(field) > 2 && (role == startRole || namesBoard.MatchString(names[i])) {
				found.kept = append(found.kept, i)
			}
		}
		if hasBoard && len(found.kept) > 0 {
			*t = table{names: names, comma: comma, kept: append(found.kept, goals...)}
			return
		}
	}
}

var namesBoard = regexp.MustCompile(`(?i)^(board|puzzle|state|tiles)`)
