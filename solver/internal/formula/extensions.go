package formula

import (
	"errors"
	"math"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
)

// unparsed matches what a formula may say but the language's parser cannot read: a // b, which it takes for a comment,
// and max(tiles, .dx) with its kin.
var unparsed = regexp.MustCompile(`//|\b(min|max|mean|median)\s*\(\s*tiles\s*,`)

// extensions holds the words that respell replaced, by the character at which each began.
type extensions map[int]string

// respell writes / for // and sum for max, which are parsed alike and take as much work.
// It pads them, so that errors keep their places. Visiting the parsed tree with the extensions puts the meaning back.
func respell(text string) (string, extensions) {
	respelled, e := []byte(text), extensions{}
	for _, match := range unparsed.FindAllStringSubmatchIndex(text, -1) {
		from, word, standIn := match[0], "//", "/"
		if match[2] >= 0 {
			word, standIn = text[from:match[3]], "sum"
		}
		e[utf8.RuneCountInString(text[:from])] = word
		copy(respelled[from:], standIn+strings.Repeat(" ", len(word)-len(standIn)))
	}
	return string(respelled), e
}

// Visit gives a node its meaning. It may see a node twice, since a chain of comparisons shares its middle.
func (e extensions) Visit(node *ast.Node) {
	word := e[(*node).Location().From]
	switch n := (*node).(type) {
	case *ast.BinaryNode:
		if n.Operator == "%" { // the language's own refuses the result of floor, and of any division
			word = "%"
		}
		if word == "%" || word == "//" {
			ast.Patch(node, &ast.CallNode{Callee: &ast.IdentifierNode{Value: word}, Arguments: []ast.Node{n.Left, n.Right}})
		}
	case *ast.BuiltinNode:
		if n.Name == "sum" && word != "" {
			values := &ast.BuiltinNode{Name: "map", Arguments: n.Arguments}
			values.SetLocation(n.Location())
			ast.Patch(node, &ast.BuiltinNode{Name: word, Arguments: []ast.Node{values}})
		}
	}
}

func sqrt(arguments ...any) (any, error) {
	x, isNumber := number(arguments[0])
	if !isNumber {
		return nil, errors.New("sqrt takes a number")
	}
	return math.Sqrt(x), nil
}

func quotient(arguments ...any) (any, error) {
	return divide(arguments, func(a, b float64) float64 { return math.Floor(a / b) })
}

func remainder(arguments ...any) (any, error) { return divide(arguments, math.Mod) }

// divide gives an int where the result is whole, so that it can index a list.
func divide(arguments []any, operation func(a, b float64) float64) (any, error) {
	a, aIsNumber := number(arguments[0])
	b, bIsNumber := number(arguments[1])
	switch {
	case !aIsNumber || !bIsNumber:
		return nil, errors.New("only numbers can be divided")
	case b == 0:
		return nil, errors.New("it divides by zero")
	}
	result := operation(a, b)
	if result == math.Trunc(result) && math.Abs(result) <= math.MaxInt32 {
		return int(result), nil
	}
	return result, nil
}

func number(value any) (float64, bool) {
	if whole, ok := value.(int); ok {
		return float64(whole), true
	}
	x, ok := value.(float64)
	return x, ok
}
