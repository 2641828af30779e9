package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"slidewise/solver"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/feature/worksheet"
	"slidewise/ui/internal/files"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
)

// sheetRow is one line of --json. Its keys are a promise to other programs.
type sheetRow struct {
	Sheet    int    `json:"sheet"`
	Name     string `json:"name,omitempty"`
	ID       string `json:"id,omitempty"`
	Board    string `json:"board"`
	Goal     string `json:"goal"`
	Expanded int64  `json:"expanded"`
}

type worksheetFlags struct {
	goal                               goalFlags
	search                             searchFlags
	columns                            worksheet.Choice
	count                              int
	seed                               uint64
	expansions, names, paper, out, key string
	json                               bool
}

func worksheetCommand() *cobra.Command {
	var f worksheetFlags
	cmd := &cobra.Command{
		Use:   "worksheet --out FILE --key FILE",
		Short: "Make a different search exercise for each student, and a key",
		Long: `Chooses different boards on which the search takes a like number of expansions and leaves the solution path.
Writes a PDF with a page for each, and a key with each whole tree and step table. It prints the boards too.
The same seed and flags give the same sheets in every release.`,
		Example: `  slidewise-cli worksheet --count 30 --seed 7 --expansions 6-10 --out sheets.pdf --key key.pdf
  slidewise-cli worksheet --names class.txt --algo bibfs --paper letter --out sheets.pdf --key key.pdf`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	f.goal.register(cmd, "3x3")
	f.search.registerLimits(cmd)
	f.search.registerMethod(cmd, solver.AStar)
	flags := cmd.Flags()
	flags.IntVar(&f.count, "count", 0, "the `NUMBER` of sheets (default one for each name, or else 1)")
	flags.Uint64Var(&f.seed, "seed", 0, "a `NUMBER` that makes the same sheets again (default a new one each time)")
	flags.StringVar(&f.expansions, "expansions", "6-10",
		fmt.Sprintf("the `RANGE` of expansions that each search takes, up to %d", study.MostExpansions))
	flags.StringVar(&f.names, "names", "", "a class list: a `FILE` in CSV, or with a name on each line")
	flags.StringArrayVar(&f.columns.Names, "name-column", nil,
		"the `HEADING` or number of the names' column; give it twice for first and last names")
	flags.StringVar(&f.columns.ID, "id-column", "", "the `HEADING` or number of the IDs' column")
	flags.StringVar(&f.paper, "paper", "a4", "the page's `SIZE`: a4 or letter")
	flags.StringVar(&f.out, "out", "", "the PDF `FILE` for the sheets")
	flags.StringVar(&f.key, "key", "", "the PDF `FILE` for the key")
	flags.BoolVar(&f.json, "json", false, "print one JSON object for each sheet")
	return cmd
}

func (f *worksheetFlags) run(cmd *cobra.Command) error {
	paper, known := map[string]worksheet.Paper{"a4": worksheet.A4, "letter": worksheet.Letter}[strings.ToLower(f.paper)]
	if !known {
		return fmt.Errorf("--paper: %q is not a4 or letter", f.paper)
	}
	names, err := f.readNames(cmd)
	if err := cmp.Or(err, f.checkFiles(cmd)); err != nil {
		return err
	}
	request, err := f.request(cmd, len(names))
	if err != nil {
		return err
	}
	set, err := worksheet.New(cmd.Context(), request, names)
	if stopped, ok := errors.AsType[worksheet.StoppedError](err); ok {
		return stoppedBy(cmd, stopped.Cause)
	}
	if err == nil {
		err = f.write(cmd, set, paper)
	}
	if err != nil {
		return err
	}
	for _, warning := range set.Warnings {
		cmd.PrintErrln(warning)
	}
	if !cmd.Flags().Changed("seed") {
		cmd.PrintErrf("--seed %d makes these sheets again\n", request.Seed)
	}
	if f.out == "" && f.key == "" && !f.json {
		cmd.PrintErrln("no PDF was written; name the files with --out and --key")
	}
	return f.print(cmd, set, names)
}

func (f *worksheetFlags) readNames(cmd *cobra.Command) ([]worksheet.Student, error) {
	if f.names == "" {
		return nil, nil
	}
	list, err := worksheet.ReadList(f.names)
	if err != nil {
		return nil, fmt.Errorf("--names: %w", err)
	}
	roster, err := worksheet.ParseList(list).Roster(f.columns)
	if errors.Is(err, worksheet.ErrChooseColumns) {
		return nil, fmt.Errorf("%w by --name-column, with its heading, or its number if the list has no headings. "+
			"Give it twice for first and last names, and --id-column for the IDs", err)
	}
	if err == nil {
		cmd.PrintErrln(roster.Summary(len(roster.LeftOut)))
	}
	return roster.Students, err
}

// checkFiles finds a slip in either name before the other file is written.
func (f *worksheetFlags) checkFiles(cmd *cobra.Command) error {
	for _, output := range []struct{ flag, path string }{{"--out", f.out}, {"--key", f.key}} {
		if output.path == "" {
			continue
		}
		_, wrongEnding := export.FormatOf(output.path, []export.Format{export.PDF})
		if err := cmp.Or(wrongEnding, checkOutput(cmd, output.flag, output.path, f.names, goalFile(cmd))); err != nil {
			return err
		}
		if isStream(output.path, cmd.OutOrStdout()) {
			return fmt.Errorf("%s would replace %s, where the boards are printed", output.flag, output.path)
		}
	}
	if files.Same(f.out, f.key) {
		return errors.New("--out and --key name the same file, so the key would replace the sheets")
	}
	if _, err := os.Stat(f.key); err == nil && f.out == "" && !cmd.Flags().Changed("seed") {
		return fmt.Errorf("%s is there already, and without --seed the new key would be for other boards: %s", f.key, keyAdvice)
	}
	return nil
}

const keyAdvice = "give the seed and flags that made it, add --out for new sheets, or choose another name"

// write makes both PDFs before it writes either, so that a failure to draw leaves no sheets beside an old key.
func (f *worksheetFlags) write(cmd *cobra.Command, set *worksheet.Set, paper worksheet.Paper) (err error) {
	var key []byte
	if f.key != "" && f.out == "" {
		if err := set.CheckKey(f.key); err != nil {
			return fmt.Errorf("%w: %s", err, keyAdvice)
		}
	}
	if f.key != "" {
		key, err = set.Key(paper).Encode(cmd.Context(), export.PDF)
	}
	if err == nil && f.out != "" {
		err = files.Export(cmd.Context(), f.out, set.Sheets(paper))
	}
	if err == nil && f.key != "" {
		err = files.Write(f.key, key)
	}
	return err
}

func (f *worksheetFlags) request(cmd *cobra.Command, names int) (worksheet.Request, error) {
	goal, badGoal := f.goal.read(cmd)
	options, badOptions := f.search.options()
	expansions, badRange := study.ParseRange(f.expansions)
	request := worksheet.Request{Goal: goal, Options: options, Expansions: expansions, Count: f.count, Seed: f.seed}
	if !cmd.Flags().Changed("count") {
		request.Count = max(1, names)
	}
	if !cmd.Flags().Changed("seed") {
		request.Seed = rand.Uint64N(1_000_000) // short enough to copy from the key
	}
	return request, cmp.Or(badGoal, badOptions, badRange)
}

func (f *worksheetFlags) print(cmd *cobra.Command, set *worksheet.Set, names []worksheet.Student) error {
	objects, rows := make([]sheetRow, len(set.Searches)), [][]string{{"sheet", "board", "expanded"}}
	if len(names) > 0 {
		rows[0] = append(rows[0], "name")
	}
	for i, search := range set.Searches {
		objects[i] = sheetRow{
			Sheet: i + 1, Board: search.Puzzle.Start.String(), Goal: search.Puzzle.Goal.String(),
			Expanded: search.Result.Expanded,
		}
		row := []string{words.Number(i + 1), objects[i].Board, words.Number(objects[i].Expanded)}
		if i < len(names) {
			objects[i].Name, objects[i].ID, row = names[i].Name, names[i].ID, append(row, names[i].Name)
		}
		rows = append(rows, row)
	}
	if f.json {
		return writeJSON(cmd.OutOrStdout(), objects...)
	}
	return writeTable(cmd.OutOrStdout(), rows)
}
