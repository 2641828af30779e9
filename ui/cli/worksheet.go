package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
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
	Version  int    `json:"version,omitempty"`
	Board    string `json:"board"`
	Goal     string `json:"goal"`
	Expanded int64  `json:"expanded"`
	Cost     int    `json:"cost"`
	File     string `json:"file,omitempty"`
}

type worksheetFlags struct {
	goal                                      goalFlags
	search                                    searchFlags
	request                                   worksheet.Request // as far as the flags give it directly
	columns                                   worksheet.Choice
	expansions, names, paper, out, split, key string
	json                                      bool
}

func worksheetCommand() *cobra.Command {
	var f worksheetFlags
	cmd := &cobra.Command{
		Use:   "worksheet --out FILE --key FILE",
		Short: "Make a different search exercise for each student, and a key",
		Long: `Chooses different boards on which the search takes a like number of expansions and leaves the solution path.
Writes a PDF with a page for each, and a key with each whole tree and step table. It prints the boards too.
The same seed and flags give the same sheets in every release.`,
		Example: `  slidewise-cli worksheet --count 30 --seed week3 --out sheets.pdf --key key.pdf
  slidewise-cli worksheet --names roster.csv --versions 12 --due "3 March" --split sheets --key key.pdf`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	f.goal.register(cmd, "3x3")
	f.search.registerLimits(cmd)
	f.search.registerMethod(cmd, solver.AStar)
	registerCost(cmd, &f.request.Cost)
	flags := cmd.Flags()
	flags.IntVar(&f.request.Count, "count", 0, "the `NUMBER` of sheets (default one for each name, or else 1)")
	flags.IntVar(&f.request.Versions, "versions", 0, "the `NUMBER` of boards that the sheets share (default one each)")
	flags.StringVar(&f.request.Seed, "seed", "",
		"a `WORD` or number that makes the same sheets again (default a new one)")
	flags.StringVar(&f.request.Course, "course", "", "the course's `NAME`, to print on each sheet")
	flags.StringVar(&f.request.Due, "due", "", "the due `DATE`, to print as it is typed")
	flags.StringVar(&f.expansions, "expansions", "6-10",
		fmt.Sprintf("the `RANGE` of expansions that each search takes, up to %d", study.MostExpansions))
	flags.StringVar(&f.names, "names", "", "a class list: a `FILE` in CSV, or with a name on each line")
	flags.StringArrayVar(&f.columns.Names, "name-column", nil,
		"the `HEADING` or number of the names' column; give it twice for first and last names")
	flags.StringVar(&f.columns.ID, "id-column", "", "the `HEADING` or number of the IDs' column")
	flags.StringVar(&f.paper, "paper", "a4", "the page's `SIZE`: a4 or letter")
	flags.StringVar(&f.out, "out", "", "the PDF `FILE` for the sheets")
	flags.StringVar(&f.split, "split", "", "a `FOLDER` for one PDF for each sheet, in place of --out")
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
	request, err := f.readRequest(cmd, len(names))
	if err != nil {
		return err
	}
	bar := newProgress(cmd, "Making the sheets")
	request.Progress = bar.show
	set, err := worksheet.New(cmd.Context(), request, names)
	if err == nil {
		err = f.write(export.WithProgress(cmd.Context(), bar.show), set, paper)
	}
	bar.end()
	if stopped, ok := errors.AsType[worksheet.StoppedError](err); ok {
		return stoppedBy(cmd, stopped.Cause)
	}
	if tooFew, ok := errors.AsType[worksheet.TooFewError](err); ok {
		return errors.New(tooFew.Explain("--versions %d", "--expansions %s"))
	}
	if err != nil {
		return err
	}
	for _, warning := range set.Warnings {
		cmd.PrintErrln(warning)
	}
	if !cmd.Flags().Changed("seed") {
		cmd.PrintErrf("--seed %s makes these sheets again\n", request.Seed)
	}
	if !f.writesSheets() && f.key == "" && !f.json {
		cmd.PrintErrln("no PDF was written; name the files with --out and --key")
	}
	return f.print(cmd, set)
}

func (f *worksheetFlags) readNames(cmd *cobra.Command) ([]worksheet.Student, error) {
	if f.names == "" {
		if len(f.columns.Names) > 0 || f.columns.ID != "" {
			return nil, errors.New("--name-column and --id-column need a class list: give it with --names")
		}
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
	if f.out != "" && f.split != "" {
		return errors.New("--split takes the place of --out: give only one of them")
	}
	if info, err := os.Stat(f.split); err == nil && !info.IsDir() || files.Same(f.split, f.key) {
		return fmt.Errorf("--split needs a folder, and %s is a file", f.split)
	}
	if files.Same(f.out, f.key) {
		return errors.New("--out and --key name the same file, so the key would replace the sheets")
	}
	if _, err := os.Stat(f.key); err == nil && !f.writesSheets() && !cmd.Flags().Changed("seed") {
		return fmt.Errorf("%s is there already, and without --seed the new key would be for other boards: %s",
			f.key, keyAdvice)
	}
	return nil
}

const keyAdvice = "give the seed and flags that made it, add --out for new sheets, or choose another name"

func (f *worksheetFlags) writesSheets() bool { return f.out != "" || f.split != "" }

// write draws the key before it writes the sheets, so that a failure to draw leaves no sheets beside an old key.
func (f *worksheetFlags) write(ctx context.Context, set *worksheet.Set, paper worksheet.Paper) (err error) {
	var key []byte
	if f.key != "" && !f.writesSheets() {
		if err := set.CheckKey(f.key); err != nil {
			return fmt.Errorf("%w: %s", err, keyAdvice)
		}
	}
	for _, sheet := range set.Sheets {
		if f.split != "" && files.Same(f.key, filepath.Join(f.split, sheet.File)) {
			return fmt.Errorf("--key would replace the sheet %s: choose another name", sheet.File)
		}
	}
	if f.key != "" {
		key, err = set.Key(paper).Encode(ctx, export.PDF)
	}
	if err == nil && f.out != "" {
		err = files.Export(ctx, f.out, set.Handout(paper))
	}
	if err == nil && f.split != "" {
		err = set.Split(ctx, paper, f.split)
	}
	if err == nil && f.key != "" {
		err = files.Write(f.key, key)
	}
	return err
}

func (f *worksheetFlags) readRequest(cmd *cobra.Command, names int) (worksheet.Request, error) {
	request := f.request
	var badGoal, badOptions, badRange, badVersions error
	request.Goal, badGoal = f.goal.read(cmd)
	request.Options, badOptions = f.search.options()
	request.Expansions, badRange = study.ParseRange(f.expansions)
	if !cmd.Flags().Changed("count") {
		request.Count = max(1, names)
	}
	if cmd.Flags().Changed("versions") && request.Versions == 0 {
		badVersions = errors.New("--versions must be at least 1")
	}
	if !cmd.Flags().Changed("seed") {
		request.Seed = worksheet.NewSeed()
	} else if number, err := strconv.ParseUint(request.Seed, 0, 64); err == nil {
		request.Seed = strconv.FormatUint(number, 10) // so that 07 is the seed 7
	}
	return request, cmp.Or(badGoal, badOptions, badRange, badVersions)
}

func (f *worksheetFlags) print(cmd *cobra.Command, set *worksheet.Set) error {
	objects, rows := make([]sheetRow, len(set.Sheets)), [][]string{{"sheet", "board", "expanded"}}
	if f.names != "" {
		rows[0] = append(rows[0], "name")
	}
	for i, sheet := range set.Sheets {
		puzzle := sheet.Search.Puzzle
		objects[i] = sheetRow{
			Sheet: sheet.Number, Name: sheet.Name, ID: sheet.ID, Version: sheet.Version,
			Board: puzzle.Start.String(), Goal: puzzle.Goal.String(), Expanded: sheet.Search.Result.Expanded,
			Cost: sheet.Search.Result.Cost,
		}
		if f.split != "" {
			objects[i].File = sheet.File
		}
		row := []string{words.Number(sheet.Number), objects[i].Board, words.Number(objects[i].Expanded)}
		if sheet.Name != "" {
			row = append(row, sheet.Name)
		}
		rows = append(rows, row)
	}
	if f.json {
		return writeJSON(cmd.OutOrStdout(), objects...)
	}
	return writeTable(cmd.OutOrStdout(), rows)
}
