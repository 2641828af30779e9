package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/memory"
	"slidewise/ui/internal/words"
)

// minMemory is about what the program holds before it searches at all.
const minMemory = 16 << 20

// puzzleFlags are the flags of a subcommand that reads boards and searches them.
type puzzleFlags struct {
	input  inputFlags
	search searchFlags
	json   bool
}

// register offers a choice of method only if there is an algorithm to default to.
func (f *puzzleFlags) register(cmd *cobra.Command, algorithm solver.Algorithm, jsonUsage string) {
	f.input.register(cmd)
	f.search.registerLimits(cmd)
	if algorithm != "" {
		f.search.registerMethod(cmd, algorithm)
	}
	cmd.Flags().BoolVar(&f.json, "json", false, jsonUsage)
}

// read checks the flags first, so that a slip in them is not found only after the boards are typed.
func (f *puzzleFlags) read(cmd *cobra.Command, files []string) (*puzzleList, solver.Options, error) {
	options, err := f.search.options()
	if err != nil {
		return nil, options, err
	}
	puzzles, err := f.input.puzzles(cmd, files)
	memory.Limit(options.MaxMemory)
	return puzzles, options, err
}

func (f *puzzleFlags) readOne(cmd *cobra.Command, files []string) (model.Puzzle, solver.Options, error) {
	options, err := f.search.options()
	if err != nil {
		return model.Puzzle{}, options, err
	}
	puzzle, err := f.input.puzzle(cmd, files, options)
	return puzzle, options, err
}

// searchFlags choose and limit the search.
type searchFlags struct {
	algorithm, heuristic, memory string
	timeout                      time.Duration
	weight                       float64
	depthLimit                   int
	rules                        map[solver.Rule]*string
}

func (f *searchFlags) registerMethod(cmd *cobra.Command, algorithm solver.Algorithm) {
	flags := cmd.Flags()
	flags.StringVar(&f.algorithm, "algo", string(algorithm), "the algorithm's `NAME`, as solve --help lists them")
	flags.StringVar(&f.heuristic, "heuristic", "",
		"the heuristic's `NAME`, for an algorithm that takes one (default manhattan)")
	registerFormula(cmd, &f.heuristic)
	f.registerRules(cmd)
}

// registerFormula adds --formula as another way to give --heuristic.
func registerFormula(cmd *cobra.Command, heuristic *string) {
	cmd.Flags().Func("formula", "the `TEXT` of a heuristic of your own, such as 'sum(tiles, .dx + .dy)'", func(text string) error {
		*heuristic = string(solver.Formula(text))
		return nil
	})
	cmd.MarkFlagsMutuallyExclusive("heuristic", "formula")
}

func (f *searchFlags) registerRules(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(weightValue{&f.weight}, "weight", "for astar, multiply h by this `NUMBER`")
	flags.Func("depth-limit", fmt.Sprintf("for dls, go at most this many `MOVES` deep (default %d)", solver.DefaultDepthLimit), func(text string) (err error) {
		f.depthLimit, err = words.ParseDepthLimit(text)
		return err
	})
	f.rules = map[solver.Rule]*string{}
	for _, rule := range solver.AllRules() {
		f.rules[rule] = flags.String(string(rule), "", ruleUsage(rule))
	}
}

func (f *searchFlags) registerLimits(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.memory, "max-memory", "1GiB",
		"the `SIZE` of memory that all the searches may hold together, such as 512MiB")
	flags.DurationVar(&f.timeout, "timeout", 0, "the `TIME` that one answer may take, such as 10s (default no limit)")
}

func (f *searchFlags) options() (solver.Options, error) {
	options, err := f.unchecked()
	if err == nil {
		err = options.Check()
	}
	return options, err
}

func (f *searchFlags) unchecked() (solver.Options, error) {
	bytes, err := humanize.ParseBytes(f.memory)
	if err != nil || bytes < minMemory || bytes > 1<<60 {
		return solver.Options{}, fmt.Errorf("--max-memory: %q is not a size of %s or more, such as 512MiB or 4GiB",
			f.memory, words.Bytes(minMemory))
	}
	options := solver.Options{
		Algorithm: solver.Algorithm(f.algorithm), Heuristic: solver.Heuristic(f.heuristic),
		MaxMemory: int64(bytes), Timeout: f.timeout, Weight: f.weight, DepthLimit: f.depthLimit,
	}
	for rule, value := range f.rules {
		options.SetRule(rule, *value)
	}
	return options, nil
}

// weightValue refuses a weight of 0, which the solver would take for its default.
type weightValue struct{ weight *float64 }

func (weightValue) String() string { return "1" }
func (weightValue) Type() string   { return "number" }

func (v weightValue) Set(text string) (err error) {
	*v.weight, err = strconv.ParseFloat(text, 64)
	if err != nil || *v.weight <= 0 {
		return errors.New("give a number above 0, such as 1.5; for uniform-cost search use --algo ucs")
	}
	return nil
}

func ruleUsage(rule solver.Rule) string {
	values := rule.Values()
	choices := strings.Join(values, ", ")
	if rule == solver.OrderRule {
		choices = "any order of u, d, l and r"
	}
	if rule == solver.DuplicatesRule {
		values[0] += "; parent for a search that holds only its path"
	}
	return fmt.Sprintf("the `RULE` for %s: %s (default %s)", words.RuleTopic(rule), choices, values[0])
}

// catalogueHelp describes every algorithm and heuristic.
func catalogueHelp() string {
	var help strings.Builder
	help.WriteString("Algorithms:")
	for _, algorithm := range solver.Algorithms() {
		fmt.Fprintf(&help, "\n  %-8s %s", algorithm, algorithm.Summary())
	}
	help.WriteString("\n\nHeuristics:")
	for _, heuristic := range solver.Heuristics() {
		fmt.Fprintf(&help, "\n  %-21s %s", heuristic, heuristic.Summary())
	}
	help.WriteString(`

A --formula may use those names (with _ for -), tiles and blank. A tile has number, row, col, home_row, home_col, dx and dy:
  sum(tiles, .dx + .dy)    max(linear_conflict, gaschnig)    blank.row == 1 ? manhattan : 0`)
	return help.String()
}
