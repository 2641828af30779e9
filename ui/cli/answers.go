package cli

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/feature/marking"
	"slidewise/ui/internal/files"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
)

// markedFile is one line of verify --answers --json. Its keys, and those of markedFault, are a promise to other programs.
type markedFile struct {
	File       string        `json:"file"`
	Verdict    study.Grade   `json:"verdict"`
	Boards     int           `json:"boards"`
	Right      *int          `json:"right"` // null if there is no mark
	Faults     []markedFault `json:"faults"`
	Mistake    study.Mistake `json:"mistake,omitempty"`
	OtherGoal  string        `json:"other_goal,omitempty"`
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

// markFlags are those of verify --answers.
type markFlags struct {
	files       []string
	gradescope  string
	counts, csv bool
}

func (f *markFlags) register(cmd *cobra.Command, method *searchFlags) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.files, "answers", nil,
		"a `FILE` with a program's output, or - for standard input; more may follow")
	flags.BoolVar(&f.csv, "csv", false, "with --answers, print CSV with a row for each file")
	flags.StringVar(&f.gradescope, "gradescope", "",
		"with one file of answers, write Gradescope's results to this `FILE`")
	flags.BoolVar(&f.counts, "counts", false, "each answer ends with its expansions, which must be right for --algo")
	flags.StringVar(&method.algorithm, "algo", string(solver.AStar),
		"with --counts, the `NAME` of the algorithm that was set")
	flags.StringVar(&method.heuristic, "heuristic", "", "with --counts, the heuristic's `NAME` (default manhattan)")
}

// mark takes boards only from the first argument, so that a shell's pattern may follow --answers.
func (f *markFlags) mark(cmd *cobra.Command, flags *puzzleFlags, args []string, letters study.Letters) error {
	paths := f.files
	switch {
	case cmd.Flags().Changed("board"):
		args, paths = nil, append(paths, args...)
	case len(args) > 1:
		args, paths = args[:1], append(paths, args[1:]...)
	case len(args) == 0 && slices.Contains(paths, "-"):
		return errors.New("the answers come from standard input, so name the file of boards")
	}
	paths = expandPatterns(paths)
	if cmd.Flags().Changed("gradescope") {
		inputs := slices.Concat(args, paths, []string{goalFile(cmd)})
		if len(paths) > 1 {
			return fmt.Errorf("--gradescope takes one file of answers, but there are %d", len(paths))
		} else if err := checkOutput(cmd, "--gradescope", f.gradescope, inputs...); err != nil {
			return err
		}
	}
	key, goalGiven, err := f.readKey(cmd, flags, args)
	if err != nil {
		return err
	}
	outputs := make([]marking.Output, len(paths))
	for i, path := range paths {
		outputs[i] = marking.File(path)
		if path == "-" {
			outputs[i].Open = func() (io.ReadCloser, error) { return io.NopCloser(cmd.InOrStdin()), nil }
		}
	}
	var class []marking.Marks
	var unread []error
	out, rubric := cmd.OutOrStdout(), marking.Rubric{Letters: letters, Counts: f.counts, GoalAssumed: !goalGiven}
	err = key.Mark(cmd.Context(), outputs, rubric, func(marks marking.Marks) error {
		unread = append(unread, marks.Err)
		if f.gradescope != "" {
			if err := writeGradescope(f.gradescope, key, marks); err != nil {
				return err
			}
		}
		if flags.json {
			return writeJSON(out, markedFileOf(marks))
		}
		class = append(class, marks)
		return nil
	})
	if err == nil && f.csv {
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

// expandPatterns does what the shells of Windows leave undone. A name that matches nothing stays, and is reported.
func expandPatterns(names []string) (paths []string) {
	for _, name := range names {
		matches, _ := filepath.Glob(name) // a bad pattern matches nothing
		if _, err := os.Stat(name); err == nil || len(matches) == 0 {
			matches = []string{name}
		}
		paths = append(paths, matches...)
	}
	return paths
}

func writeGradescope(path string, key marking.Key, marks marking.Marks) error {
	results, err := key.Gradescope(marks)
	if err != nil {
		return err
	}
	return files.Write(path, results)
}

// readKey also reports whether anything said what the goal is.
func (f *markFlags) readKey(cmd *cobra.Command, flags *puzzleFlags, paths []string) (marking.Key, bool, error) {
	list, method, err := flags.read(cmd, paths)
	if err != nil {
		return nil, false, err
	}
	if f.counts && !study.HasRange(method) {
		return nil, false, fmt.Errorf(
			"--counts: %s has no range of expansions; choose bfs, ucs, or astar with a consistent heuristic",
			words.MethodInBrief(method))
	}
	if err := marking.CheckCount(list.count); err != nil {
		return nil, false, err
	}
	var key marking.Key
	limits := study.Method{Algorithm: solver.Auto}.Within(method)
	err = list.solve(cmd.Context(), limits, func(puzzle model.Puzzle, result solver.Result) error {
		key = append(key, marking.Question{Puzzle: puzzle, Result: result})
		return nil
	})
	if err == nil && f.counts {
		key, err = key.WithRanges(cmd.Context(), method, func(int) {})
	}
	return key, list.goal != "" || slices.ContainsFunc(list.documents, notation.Document.GivesGoal), err
}

func markedFileOf(m marking.Marks) markedFile {
	line := markedFile{
		File: m.Name, Verdict: m.Grade(), Boards: m.Boards, Faults: make([]markedFault, len(m.Faults)),
		Mistake: m.Mistake, Unproved: m.Unproved, ExtraLines: m.Spare, Cut: m.Cut,
	}
	if !m.Unmarked {
		line.Right = &m.Right
	}
	if m.Mistake == study.OtherGoal {
		name, _ := study.StandardGoal(m.Reaches)
		line.OtherGoal = cmp.Or(string(name), m.Reaches.String())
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
		verdict := strings.TrimSuffix(words.Grade(m.Grade()), ".") + ": " + marking.MarksInBrief(m)
		rows = append(rows, []string{name, marking.Score(m), verdict})
		if m.Grade() != study.Correct && m.Err == nil {
			fmt.Fprintf(&details, "\n%s\n  %s\n", name, strings.Join(marking.MarksInFull(m), "\n  "))
		}
	}
	if err := writeTable(w, rows); err != nil {
		return err
	}
	_, err := io.WriteString(w, details.String())
	return err
}
