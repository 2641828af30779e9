package check

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/ui/internal/files"
	"slidewise/ui/internal/workspace/editor"
)

const maxTraceBytes = 64 << 20

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// The tables that Slidewise prints have these headings, number their rows, and write boards with slashes.
	tableHeading = regexp.MustCompile(`(?im)^[^\w\n]*step\W+(?:(?:side|bound|limit)\W+)?(?:board|node taken)\b.*\n`)
	tableRow     = regexp.MustCompile(`(?i)^\W*(\d+|end\b)`)
	slashedBoard = regexp.MustCompile(`\d+(?: \d+)+(?:/\d+(?: \d+)+)+`)
	jsonStart    = regexp.MustCompile(`(?m)^[ \t]*(?:\[\s*)?\{\s*"`)
)

// ReadTrace reads the expansions in a list of boards, a program's log, or a table or JSON as Slidewise prints them.
// It also returns the goal that the text names, as notation.ParseGoal takes it, or "".
func ReadTrace(r io.Reader, size model.Size) (Evidence, string, error) {
	data, err := files.ReadText(r, maxTraceBytes+1)
	if err != nil {
		return Evidence{}, "", err
	}
	if len(data) > maxTraceBytes {
		return Evidence{}, "", fmt.Errorf("the input is larger than %d MiB", maxTraceBytes>>20)
	}
	text, isList, err := boardColumn(lineEnds.Replace(string(data)))
	if err != nil {
		return Evidence{}, "", err
	}
	document, err := notation.Read(strings.NewReader(text), notation.Options{Size: size, Trace: true})
	if err != nil {
		return Evidence{}, "", err
	}
	entries := make([]entry, len(document.Boards))
	for i, board := range document.Boards {
		if first := document.Boards[0].Size(); board.Size() != first {
			return Evidence{}, "", fmt.Errorf("board %d of the trace is %v, but the first is %v", i+1, board.Size(), first)
		}
		entries[i] = entry{board, roleOf(document.Label(i))}
	}
	if entries = withoutHeading(entries); isList {
		return Evidence{Trace: boardsOf(entries)}, document.Goal, nil
	}
	return expansionsAmong(entries), document.Goal, nil
}

// boardColumn reduces a table or JSON to its title and the board of each row, and returns any other text as it is.
// It reports whether the rows are known to be expansions.
func boardColumn(text string) (string, bool, error) {
	if at := tableHeading.FindStringIndex(text); at != nil && slashedBoard.MatchString(text[at[1]:]) {
		column, err := tableBoards(text[at[1]:], strings.Count(text[:at[1]], "\n"))
		return text[:at[0]] + column, true, err
	}
	if at := jsonStart.FindStringIndex(text); at != nil && strings.Contains(strings.ToLower(text[at[0]:]), `"board"`) {
		column, numbered, err := jsonBoards(text[at[0]:])
		return text[:at[0]] + column, numbered, err
	}
	return text, false, nil
}

// tableBoards takes the first board of each numbered row. The boards after it, and on the lines below, are children.
func tableBoards(rows string, lineNumber int) (string, error) {
	var column strings.Builder
	for line := range strings.Lines(rows) {
		lineNumber++
		step, board := tableRow.FindStringSubmatch(line), slashedBoard.FindString(line)
		if step == nil || board == "" && (step[1] == "0" || strings.EqualFold(step[1], "end")) { // those may take no node
			continue
		}
		if _, err := notation.ParseBoard(board, notation.Options{}); err != nil {
			return "", &notation.Error{Line: lineNumber, Err: err}
		}
		fmt.Fprintf(&column, "Expanded: %s\n", board)
	}
	return column.String(), nil
}

// jsonBoards takes the board of each object, whether they follow one another or stand in one array.
// It also reports whether the objects are numbered as steps, one by one.
func jsonBoards(text string) (boards string, numbered bool, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	if strings.HasPrefix(strings.TrimSpace(text), "[") {
		if _, err := decoder.Token(); err != nil {
			return "", false, err
		}
	}
	var column strings.Builder
	numbered = true
	for step := 1; decoder.More(); step++ {
		var row struct {
			Step  any
			Board json.RawMessage
		}
		rest := text[decoder.InputOffset():]
		if !strings.Contains(rest, "{") { // only a closing remark is left
			break
		}
		err := decoder.Decode(&row)
		if err == nil && row.Board == nil {
			err = errors.New(`it has no "board"`)
		}
		if err != nil {
			return "", false, fmt.Errorf("object %d of the JSON: %w", step, err)
		}
		numbered = numbered && row.Step == float64(step)
		fmt.Fprintf(&column, "Board: %s\n", strings.Join(strings.Fields(strings.Trim(string(row.Board), `"`)), " "))
	}
	return column.String(), numbered, nil
}

// ReadPastedTrace takes the start from the trace, and keeps to the goal given unless the text names its own.
func ReadPastedTrace(text string, goal model.Board) (model.Puzzle, Evidence, error) {
	evidence, ownGoal, err := ReadTrace(strings.NewReader(text), model.Size{})
	if errors.Is(err, notation.ErrShape) {
		evidence, ownGoal, err = ReadTrace(strings.NewReader(text), goal.Size())
	}
	switch {
	case err != nil:
		return model.Puzzle{}, Evidence{}, err
	case ownGoal != "":
		goal, err = notation.ParseGoal(ownGoal, evidence.Trace[0].Size())
	case goal.Size() != evidence.Trace[0].Size():
		goal = editor.GoalFor(evidence.Trace[0].Size(), goal)
	}
	return model.Puzzle{Start: evidence.Trace[0], Goal: goal}, evidence, err
}
