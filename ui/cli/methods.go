package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/compare"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
)

// methodFlags choose several searches, which share their limits.
type methodFlags struct {
	algorithms, heuristics, formulas, own []string
	search                                searchFlags
}

func (f *methodFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&f.algorithms, "algo", nil,
		"the algorithms' `NAMES`, with commas between (default bibfs,astar,bfs)")
	cmd.Flags().StringSliceVar(&f.heuristics, "heuristic", nil,
		"the heuristics' `NAMES`, each run with every algorithm that takes one (default misplaced,manhattan,linear-conflict; with --algo, manhattan)")
	cmd.Flags().StringArrayVar(&f.formulas, "formula", nil,
		"the `TEXT` of a heuristic of your own, to run beside any --heuristic; may be repeated")
	cmd.Flags().StringArrayVar(&f.own, "method", nil,
		"an algorithm with `FLAGS` of its own, such as 'astar --weight 2'; may be repeated")
	f.search.registerRules(cmd)
	f.search.registerLimits(cmd)
}

func (f *methodFlags) read(cost model.Cost) ([]study.Method, solver.Options, error) {
	common, err := f.search.unchecked()
	if err != nil {
		return nil, common, err
	}
	for _, text := range f.formulas {
		f.heuristics = append(f.heuristics, string(solver.Formula(text)))
	}
	f.formulas = nil
	methods := compare.DefaultMethods(cost)
	if f.algorithms != nil || f.heuristics != nil {
		methods = f.crossed()
	} else if f.own != nil {
		methods = nil
	}
	// What no method uses is refused, as solve would refuse it.
	unused := common
	if len(f.heuristics) > 0 {
		unused.Heuristic = solver.Heuristic(f.heuristics[0])
	}
	for i, method := range methods {
		common.Heuristic = method.Heuristic
		options := common.For(method.Algorithm)
		if err := options.Check(); err != nil {
			return nil, common, err
		}
		methods[i], unused = study.MethodOf(options), withoutUsedBy(unused, method.Algorithm)
	}
	if len(methods) == 0 && f.own != nil && words.ChangedRules(unused) != "" {
		return nil, common, errors.New("a weight or a rule for a --method goes inside its quotes")
	}
	for _, text := range f.own {
		method, err := readMethod(text)
		if err != nil {
			return nil, common, fmt.Errorf("--method %q: %w", text, err)
		}
		methods = append(methods, method)
	}
	if len(methods) == 0 {
		return nil, common, errors.New("--algo names no algorithm")
	}
	unused.Algorithm = methods[0].Algorithm
	return methods, common, unused.Check()
}

// readMethod reads an algorithm's name, followed by any of solve's flags for it.
func readMethod(text string) (study.Method, error) {
	flags, parser := searchFlags{memory: "1GiB"}, &cobra.Command{}
	flags.registerMethod(parser, "")
	if err := parser.ParseFlags(append([]string{"--algo"}, strings.Fields(text)...)); err != nil {
		return study.Method{}, err
	}
	if rest := parser.Flags().Args(); len(rest) > 0 {
		return study.Method{}, fmt.Errorf("%q is not a flag; write a formula without spaces", rest[0])
	}
	options, err := flags.options()
	return study.MethodOf(options), err
}

// withoutUsedBy clears what an algorithm has a use for.
func withoutUsedBy(options solver.Options, algorithm solver.Algorithm) solver.Options {
	if algorithm.Informed() {
		options.Heuristic = ""
	}
	if algorithm.Weighted() {
		options.Weight = 0
	}
	if algorithm.TakesDepthLimit() {
		options.DepthLimit = 0
	}
	used := options.For(algorithm)
	for _, rule := range solver.AllRules() {
		if algorithm.Follows(rule) && used.Value(rule) == options.Rule(rule) {
			options.SetRule(rule, "")
		}
	}
	return options
}

func (f *methodFlags) crossed() []study.Method {
	algorithms, heuristics := f.algorithms, f.heuristics
	if algorithms == nil {
		algorithms = []string{string(solver.BidirectionalBFS), string(solver.AStar), string(solver.BFS)}
	}
	if len(heuristics) == 0 {
		heuristics = []string{""}
	}
	var methods []study.Method
	for _, name := range algorithms {
		algorithm := solver.Algorithm(name)
		if !algorithm.Informed() {
			methods = append(methods, study.Method{Algorithm: algorithm})
			continue
		}
		for _, heuristic := range heuristics {
			methods = append(methods, study.Method{Algorithm: algorithm, Heuristic: cmp.Or(solver.Heuristic(heuristic), solver.Manhattan)})
		}
	}
	return methods
}
