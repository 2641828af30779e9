// Package formula makes a heuristic of an expr-lang/expr expression.
//
// That language has no limit on its steps, so only a part of it is allowed, whose work is known before it runs.
package formula

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"
)

const maxLength = 500 // characters

// Formula is a text that has been checked and compiled. It is safe for concurrent use.
type Formula struct {
	Uses []string // the named heuristics in it

	root    ast.Node // before the compiler changed it
	program *vm.Program
}

// tile is what a formula knows of a tile, or of the blank.
type tile struct {
	Number  int `expr:"number"`
	Row     int `expr:"row"`
	Col     int `expr:"col"`
	HomeRow int `expr:"home_row"`
	HomeCol int `expr:"home_col"`
	DX      int `expr:"dx"`
	DY      int `expr:"dy"`
}

// Compile checks a text. The map lists the heuristics that it may name, and says of each whether it has fractions.
func Compile(text string, fractional map[string]bool) (*Formula, error) {
	switch {
	case strings.TrimSpace(text) == "":
		return nil, errors.New("the formula is empty")
	case utf8.RuneCountInString(text) > maxLength:
		return nil, fmt.Errorf("the formula is longer than %d characters", maxLength)
	}
	text, extended := respell(text)
	tree, err := parser.Parse(text)
	if err != nil {
		return nil, withPosition(err)
	}
	f := &Formula{root: tree.Node}
	_, err = f.steps(fewestTiles)
	if err != nil {
		return nil, err
	}
	names := map[string]any{"tiles": []*tile{}, "blank": &tile{}}
	for name, hasFractions := range fractional {
		names[name] = 0
		if hasFractions {
			names[name] = 0.0
		}
	}
	f.program, err = expr.Compile(text, expr.Env(names), expr.AsFloat64(), expr.Patch(extended),
		expr.Function("sqrt", sqrt, math.Sqrt, new(func(int) float64)),
		expr.Function("//", quotient), expr.Function("%", remainder))
	if err != nil {
		return nil, withPosition(err)
	}
	for name := range fractional {
		if f.mentions(name) {
			f.Uses = append(f.Uses, name)
		}
	}
	return f, nil
}

func (f *Formula) mentions(name string) bool {
	return ast.Find(f.root, func(node ast.Node) bool {
		identifier, ok := node.(*ast.IdentifierNode)
		return ok && identifier.Value == name
	}) != nil
}

// goNames puts the language's messages in the formula's own terms.
var goNames = strings.NewReplacer(
	"type *formula.tile", "a tile", "type formula.tile", "a tile",
	"[]*formula.tile", "list", "*formula.tile", "tile", "[]interface {}", "list",
	"expected float64", "expected a number", "float64", "number",
	"unexpected token EOF", "it ends too soon", "runtime error: ", "",
	`unexpected token Operator(".")`, onlyForItems, `unexpected token Operator("#")`, onlyForItems,
	`unexpected token Operator("if")`, "write a choice as condition ? a : b")

const onlyForItems = "# and .row stand for an item only in a function over a list, as in max(map(list, .row))"

// withPosition words one of the language's errors on one line, with its place.
func withPosition(err error) error {
	var fault *file.Error
	if errors.As(err, &fault) {
		return errorAt(fault.Location, goNames.Replace(fault.Message))
	}
	return errors.New("in the formula: " + goNames.Replace(err.Error()))
}

func errorAt(place file.Location, message string) error {
	return fmt.Errorf("at character %d of the formula: %s", place.From+1, message)
}
