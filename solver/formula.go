package solver

import (
	"context"
	"strings"
	"sync/atomic"

	"slidewise/model"
	"slidewise/solver/internal/formula"
	"slidewise/solver/internal/heuristic"
)

const formulaPrefix = "formula:"

// Formula returns the heuristic that an expression describes, such as "sum(tiles, .dx + .dy)".
// The manual's page on heuristics has the language.
// Options.Check finds what is mistyped.
// A value that is negative, infinite or huge makes Solve return an error that names the board.
// Nothing is assumed of a formula, so it is not Admissible. But on up to nine cells, Solve tries it on every board,
// once for each goal, and calls an answer Optimal if that follows from what it finds.
func Formula(text string) Heuristic { return Heuristic(formulaPrefix + text) }

// Formula returns the heuristic's text, and whether it is a formula.
func (h Heuristic) Formula() (text string, ok bool) {
	return strings.CutPrefix(string(h), formulaPrefix)
}

// FormulaError is the error of a search that came to a board on which its Formula has no proper value.
type FormulaError struct {
	Heuristic Heuristic
	cause     error
}

func (e *FormulaError) Error() string { return e.cause.Error() }

func formulaEntry(h Heuristic, text string) *heuristicEntry {
	const longestName = 28
	name := []rune(strings.Join(strings.Fields(text), " "))
	if len(name) > longestName {
		name = append(name[:longestName-1], '…')
	}
	return &heuristicEntry{
		id: h, name: string(name), summary: "A formula of your own.", fractional: true, takesCosts: true,
		prepare: func(ctx context.Context, goal model.Board, cost model.Cost) (heuristic.Heuristic, error) {
			return prepareFormula(ctx, model.Puzzle{Goal: goal, Cost: cost}, text)
		},
	}
}

type compiledFormula struct {
	text    string
	formula *formula.Formula
	err     error
}

// lastFormula saves compiling one text again for each board of a batch.
var lastFormula atomic.Pointer[compiledFormula]

func compileFormula(text string) (*formula.Formula, error) {
	last := lastFormula.Load()
	if last == nil || last.text != text {
		fractional := map[string]bool{}
		for _, entry := range heuristics {
			fractional[strings.ReplaceAll(string(entry.id), "-", "_")] = entry.fractional
		}
		last = &compiledFormula{text: text}
		last.formula, last.err = formula.Compile(text, fractional)
		lastFormula.Store(last)
	}
	return last.formula, last.err
}

// checkFormula returns an error if the heuristic is a formula, and is mistyped.
func (h Heuristic) checkFormula() (err error) {
	if text, ok := h.Formula(); ok {
		_, err = compileFormula(text)
	}
	return err
}

// namedInFormula lists the heuristics that a formula uses.
func (h Heuristic) namedInFormula() (named []Heuristic) {
	if text, ok := h.Formula(); ok {
		if compiled, err := compileFormula(text); err == nil { // Options.Check tells of an error
			for _, name := range compiled.Uses {
				named = append(named, Heuristic(strings.ReplaceAll(name, "_", "-")))
			}
		}
	}
	return named
}

func prepareFormula(ctx context.Context, puzzle model.Puzzle, text string) (heuristic.Heuristic, error) {
	compiled, err := compileFormula(text)
	if err != nil {
		return nil, err
	}
	var used []formula.Named
	for i, h := range Formula(text).namedInFormula() {
		estimator, err := EstimatorFor(ctx, puzzle, h)
		if err != nil {
			return nil, err
		}
		used = append(used,
			formula.Named{Heuristic: estimator.prepared, Name: compiled.Uses[i], Fractional: estimator.fractional})
	}
	return compiled.For(puzzle.Goal, used)
}

// watchFormula keeps a formula's first fault, which ends the search at its next poll.
func (s *search) watchFormula(h heuristic.Heuristic) {
	if f, ok := h.(*formula.Heuristic); ok {
		f.OnFault = func(err error) {
			if s.fault == nil {
				s.fault = &FormulaError{s.options.Heuristic, err}
			}
		}
	}
}
