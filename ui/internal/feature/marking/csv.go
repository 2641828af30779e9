package marking

import (
	"regexp"
	"slices"
	"strconv"
)

// MarksCSV gives the cells of a class's marks, under a row of names. Its columns are a promise to other programs.
func MarksCSV(class []Marks) [][]string {
	rows := [][]string{{"file", "boards", "right", "summary", "board", "answer", "verdict", "right_answer", "mistake"}}
	for _, m := range class {
		var score, board, answer, verdict, right string
		if !m.Unmarked {
			score = strconv.Itoa(m.Right)
		}
		if len(m.Faults) > 0 {
			f := m.Faults[0]
			board, answer, verdict, right = f.Start.String(), f.Answer, string(f.Verdict), f.RightAnswer()
		}
		rows = append(rows, []string{
			asText(m.Name), strconv.Itoa(m.Boards), score, MarksInBrief(m), board, asText(answer),
			verdict, right, string(m.Mistake),
		})
	}
	// Excel reads UTF-8 only after a byte order mark. Plain ASCII goes without, as scripts prefer.
	if slices.ContainsFunc(slices.Concat(rows...), beyondASCII.MatchString) {
		rows[0][0] = "\uFEFF" + rows[0][0]
	}
	return rows
}

var (
	beyondASCII = regexp.MustCompile(`[^[:ascii:]]`)
	// A spreadsheet that splits at semicolons or tabs ignores the quotes round a cell, so a new cell may begin at each.
	formula = regexp.MustCompile(`(^|[;\t\r\n])([ "]*[-=+@])`)
)

// asText keeps a spreadsheet from running any part of a cell as a formula.
func asText(cell string) string { return formula.ReplaceAllString(cell, "$1'$2") }
