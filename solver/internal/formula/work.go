package formula

import (
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
)

const (
	maxSteps    = 50_000 // on one board, which is a millisecond or two
	maxRange    = 100
	maxParts    = 4 * maxLength // a chain such as 0 < x < 9 holds x twice, so nested chains double at each level
	fewestTiles = 3
)

// The functions that a formula may call.
// Those of the first kind give a list, no longer than the one that they are given.
var (
	listFunctions  = strings.Fields("filter map")
	otherFunctions = strings.Fields("sum count len min max mean median all any none one find abs floor ceil round int float")
)

// work is the most that a part of a formula can cost, and the most items that it can give if it is a list.
type work struct{ steps, items int }

// meter bounds a formula's work. No list may hold lists, so a list's length is all that there is to its size.
type meter struct {
	items map[string]int // by name
	parts int            // measured so far
	err   error          // the first fault
}

// steps returns the most work that a board with that many tiles can take, or an error unless that is sure to end soon.
func (f *Formula) steps(tiles int) (int, error) {
	m := meter{items: map[string]int{"tiles": tiles}}
	w := m.measure(f.root)
	return w.steps, m.err
}

func (m *meter) refuse(node ast.Node, message string) {
	if m.err == nil {
		m.err = errorAt(node.Location(), message)
	}
}

func (m *meter) measure(node ast.Node) work {
	if m.parts++; m.parts > maxParts {
		m.refuse(node, "chains such as 0 < x < 9 are nested too deeply: name the middle part with let")
	}
	if m.err != nil {
		return work{}
	}
	w := m.measureKind(node)
	w.steps++
	if w.steps > maxSteps {
		m.refuse(node, fmt.Sprintf("this could take more than %d steps on one board", maxSteps))
		return work{}
	}
	return w
}

func (m *meter) measureKind(node ast.Node) work {
	switch n := node.(type) {
	case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.PointerNode:
		return work{}
	case *ast.IdentifierNode:
		if strings.HasPrefix(n.Value, "$") {
			m.refuse(n, "unknown name "+n.Value)
		}
		return work{items: m.items[n.Value]}
	case *ast.UnaryNode:
		return m.measure(n.Node)
	case *ast.PredicateNode:
		return m.measure(n.Node)
	case *ast.BinaryNode:
		switch n.Operator {
		case "..":
			return m.measureRange(n)
		case "??": // gives one of its sides, which may be a list
			return m.together(n.Left, n.Right)
		}
		return work{steps: m.together(n.Left, n.Right).steps}
	case *ast.ConditionalNode:
		return m.together(n.Cond, n.Exp1, n.Exp2)
	case *ast.MemberNode:
		if _, isField := n.Property.(*ast.StringNode); isField {
			return work{steps: m.measure(n.Node).steps}
		}
		return work{steps: m.together(n.Node, n.Property).steps}
	case *ast.VariableDeclaratorNode:
		value := m.measure(n.Value)
		m.items[n.Name] = max(m.items[n.Name], value.items)
		rest := m.measure(n.Expr)
		return work{value.steps + rest.steps, rest.items}
	case *ast.ArrayNode:
		items := m.together(n.Nodes...)
		if items.items > 0 {
			m.refuse(n, "a list may not hold lists")
		}
		return work{items.steps, max(1, len(n.Nodes))}
	case *ast.CallNode:
		if name, isName := n.Callee.(*ast.IdentifierNode); !isName {
			m.refuse(n, "a function is called by its name alone, as in sqrt(x)")
		} else if name.Value != "sqrt" {
			m.refuse(n, "unknown function "+name.Value)
		}
		return m.together(n.Arguments...)
	case *ast.BuiltinNode:
		return m.measureCall(n)
	}
	m.refuse(node, "a formula works only with numbers, tiles and lists of them")
	return work{}
}

// together allows for running each part once, and for going through any list that it gives.
func (m *meter) together(nodes ...ast.Node) (total work) {
	for _, node := range nodes {
		w := m.measure(node)
		total = work{total.steps + w.steps + w.items, max(total.items, w.items)}
	}
	return total
}

func (m *meter) measureRange(n *ast.BinaryNode) work {
	_, fromNumber := n.Left.(*ast.IntegerNode)
	last, toNumber := n.Right.(*ast.IntegerNode)
	if !fromNumber || !toNumber || last.Value > maxRange {
		m.refuse(n, fmt.Sprintf("a range must run between two plain numbers from 0 to %d", maxRange))
		return work{}
	}
	return work{last.Value + 1, last.Value + 1}
}

func (m *meter) measureCall(n *ast.BuiltinNode) work {
	givesList := slices.Contains(listFunctions, n.Name)
	if !givesList && !slices.Contains(otherFunctions, n.Name) {
		m.refuse(n, "a formula may not use "+n.Name)
	}
	var total work
	for _, argument := range n.Arguments {
		w := m.measure(argument)
		if _, forEachItem := argument.(*ast.PredicateNode); !forEachItem {
			total = work{total.steps + w.steps + w.items, max(total.items, w.items)}
			continue
		}
		total.steps += total.items * w.steps
		if w.items > 0 {
			m.refuse(n, "this function needs one value for each item, and not a list")
		}
	}
	if !givesList {
		total.items = 0
	}
	return total
}
