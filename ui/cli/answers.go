package cli

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/marking"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
)

// markedFile is one line of verify --answers --json. Its keys, and those of markedFault, are a promise to other programs.
type markedFile struct {
	File       string        `json:"file"`
	Verdict    study.Grade   `json:"verdict"`
	Boards     int           `json:"boards"`
	Right      int           `json:"right"`
	Faults     []markedFault `json:"faults"`
	Mistake    study.Mistake `json:"mistake,omitempty"`
	Unproved   int           `json:"unproved,omitempty"`
	ExtraLines int           `json:"extra_lines,omitempty"`
	Cut        bool          `json:"cut,omitempty"`
	Error      string        `json:"error,omitempty"`
}

type markedFault struct {
	Number      int             `json:"number"`
	Board       string          `json:"board"`
	Answer      string          `json:"answer"`
	Verdict     marking.Verdict `json:"verdict"`
	RightAnswer *string         `json:"right_answer,omitempty"`
}

// markAnswers is verify --answers. Only the first argument holds boards, so that a shell's pattern may follow --answers.
func markAnswers(cmd *cobra.Command, flags *puzzleFlags, args, files []string, letters study.Letters, asCSV bool) error {
	switch {
	case cmd.Flags().Changed("board"):
		args, files = nil, append(files, args...)
	case len(args) > 1:
		args, files = args[:1], append(files, args[1:]...)
	case len(args) == 0 && slices.Contains(files, "-"):
		return errors.New("the answers come from standard input, so name the file of boards")
	}
	key, err := readKey(cmd, flags, args)
	if err != nil {
		return err
	}
	outputs := make([]marking.Output, len(files))
	for i, file := range files {
		outputs[i] = marking.File(file)
		if file == "-" {
			outputs[i].Open = func() (io.ReadCloser, error) { return io.NopCloser(cmd.InOrStdin()), nil }
		}
	}
	var class []marking.Marks
	var unread []error
	out := cmd.OutOrStdout()
	err = key.Mark(cmd.Context(), outputs, letters, func(marks marking.Marks) error {
		unread = append(unread, marks.Err)
		if flags.json {
			return writeJSON(out, markedFileOf(marks))
		}
		class = append(class, marks)
		return nil
	})
	if err == nil && asCSV {
		err = csv.NewWriter(out).WriteAll(marking.MarksCSV(class))
	} else if err == nil && !flags.json {
		err = writeMarks(out, class)
	}
	if failed := errors.Join(unread...); err == nil && failed != nil {
		return fmt.Errorf("--answers: %w", failed)
	}
	stopped := slices.IndexFunc(key, func(q marking.Question) bool { return q.Result.Status == solver.Stopped })
	if err == nil && stopped >= 0 {
		return stoppedBy(cmd, key[stopped].Result.Cause)
	}
	return err
}

func readKey(cmd *cobra.Command, flags *puzzleFlags, files []string) (marking.Key, error) {
	list, limits, err := flags.read(cmd, files)
	if err != nil {
		return nil, err
	}
	if err := marking.CheckCount(list.count); err != nil {
		return nil, err
	}
	var key marking.Key
	err = list.solve(cmd.Context(), limits.For(solver.Auto), func(puzzle model.Puzzle, result solver.Result) error {
		key = append(key, marking.Question{Puzzle: puzzle, Result: result})
		return nil
	})
	return key, err
}

func markedFileOf(m marking.Marks) markedFile {
	line := markedFile{
		File: m.Name, Verdict: m.Grade(), Boards: m.Boards, Right: m.Right, Faults: make([]markedFault, len(m.Faults)),
		Mistake: m.Mistake, Unproved: m.Unproved, ExtraLines: m.ExtraLines, Cut: m.Cut,
	}
	if m.Err != nil {
		line.Error = m.Err.Error()
	}
	for i, f := range m.Faults {
		line.Faults[i] = markedFault{Number: f.Number, Board: f.Start.String(), Answer: f.Answer, Verdict: f.Verdict}
		if f.Result.Status != solver.Stopped {
			line.Faults[i].RightAnswer = new(f.RightAnswer())
		}
	}
	return line
}

// writeMarks prints one table, and under it what went wrong in each file.
func writeMarks(w io.Writer, class []marking.Marks) error {
	const longestName = 200
	rows := [][]string{{"File", "Right", "Verdict"}}
	var details strings.Builder
	for _, m := range class {
		name := marking.Printable(m.Name, longestName)
		score := fmt.Sprintf("%s of %s", words.Number(m.Right), words.Number(m.Boards))
		rows = append(rows, []string{name, score, strings.TrimSuffix(words.Grade(m.Grade()), ".") + ": " + marking.MarksInBrief(m)})
		if len(m.Faults)+m.Unproved+m.ExtraLines > 0 {
			fmt.Fprintf(&details, "\n%s\n  %s\n", name, strings.Join(marking.MarksInFull(m), "\n  "))
		}
	}
	if err := writeTable(w, rows); err != nil {
		return err
	}
	_, err := io.WriteString(w, details.String())
	return err
}
