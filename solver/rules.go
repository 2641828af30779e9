package solver

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Rules settle what textbooks leave open, and so decide the counts. An empty field is its default.
type Rules struct {
	Order      Order
	Ties       Ties
	GoalTest   GoalTest
	Alternate  Alternate
	Duplicates Duplicates
	Priority   Ranking
}

// Order is the letters u, d, l and r, in the order in which the blank's moves are tried. The default is "udlr".
type Order string

// Ties says which of several nodes of equal priority goes first.
type Ties string

// GoalTest says when a node is compared with the goal.
type GoalTest string

// Alternate says how the sides of a bidirectional search take turns.
type Alternate string

// Duplicates says which repeated boards are dropped.
type Duplicates string

// Ranking says what bidirectional A* orders its nodes by.
type Ranking string

// The values of the rules, each default first.
const (
	LowH       Ties = "low-h" // the lower h, then the newest
	Oldest     Ties = "oldest"
	Newest     Ties = "newest"
	LowBoard   Ties = "board"  // the lower board in dictionary order, with the blank as 0; then the oldest
	LowG       Ties = "low-g"  // the lower g, then as LowBoard
	PythonHeap Ties = "python" // what Python's heapq gives if it compares only priorities
	JavaHeap   Ties = "java"   // the same for Java's PriorityQueue

	OnExpand   GoalTest = "expand"   // when taken from the frontier
	OnGenerate GoalTest = "generate" // when produced

	MM  Ranking = "mm"  // max(f, 2g), with which the sides meet in the middle
	BAE Ranking = "bae" // 2g + h − h back to the side's own root; h must be consistent

	ByLayer Alternate = "layer" // a whole layer, on the side with the smaller frontier
	ByNode  Alternate = "node"  // one node each in turn

	GraphSearch Duplicates = "all"
	TreeSearch  Duplicates = "parent"       // only the move that undoes the one before is skipped
	FirstSeen   Duplicates = "first"        // a board seen before is dropped, even if the new path is cheaper
	Closed      Duplicates = "closed"       // only an expanded board is dropped; a second copy waits, to be Skipped
	ClosedAgain Duplicates = "closed-again" // the same, but the second copy is expanded too
	OnPath      Duplicates = "path"         // only a board on the child's own path is dropped
	KeepAll     Duplicates = "none"         // nothing is dropped, and even the undoing move is made
)

// Rule names a field of Rules, for programs that offer them all alike.
// Its value is the flag that the command line takes.
type Rule string

// The rules.
const (
	OrderRule      Rule = "order"
	TiesRule       Rule = "ties"
	GoalTestRule   Rule = "goal-test"
	AlternateRule  Rule = "alternate"
	DuplicatesRule Rule = "duplicates"
	PriorityRule   Rule = "priority"
)

var everyRule = [...]Rule{OrderRule, TiesRule, GoalTestRule, AlternateRule, DuplicatesRule, PriorityRule}

var ruleValues = map[Rule][]string{
	OrderRule:      arrangements("udlr"),
	TiesRule:       names(LowH, Oldest, Newest, LowBoard, LowG, PythonHeap, JavaHeap),
	GoalTestRule:   names(OnExpand, OnGenerate),
	PriorityRule:   names(MM, BAE),
	AlternateRule:  names(ByLayer, ByNode),
	DuplicatesRule: names(GraphSearch, TreeSearch, FirstSeen, Closed, ClosedAgain, OnPath, KeepAll),
}

func names[T ~string](values ...T) (all []string) {
	for _, value := range values {
		all = append(all, string(value))
	}
	return all
}

func arrangements(letters string) []string {
	if len(letters) == 1 {
		return []string{letters}
	}
	var all []string
	for _, first := range strings.Split(letters, "") {
		for _, rest := range arrangements(strings.Replace(letters, first, "", 1)) {
			all = append(all, first+rest)
		}
	}
	return all
}

// AllRules lists the rules.
func AllRules() []Rule { return slices.Clone(everyRule[:]) }

// Values lists what the rule may be, the default first. Algorithm.Values says which of them an algorithm takes.
func (r Rule) Values() []string { return slices.Clone(ruleValues[r]) }

func (r *Rules) field(rule Rule) *string {
	switch rule {
	case OrderRule:
		return (*string)(&r.Order)
	case TiesRule:
		return (*string)(&r.Ties)
	case GoalTestRule:
		return (*string)(&r.GoalTest)
	case PriorityRule:
		return (*string)(&r.Priority)
	case AlternateRule:
		return (*string)(&r.Alternate)
	case DuplicatesRule:
		return (*string)(&r.Duplicates)
	}
	panic(fmt.Sprintf("solver: unknown rule %q", string(rule)))
}

// Rule returns a rule's value, or its usual default; Options.Value knows the algorithm's own.
// It panics if the rule is not one of AllRules.
func (r Rules) Rule(rule Rule) string { return cmp.Or(*r.field(rule), ruleValues[rule][0]) }

// SetRule changes a rule's value. It panics if the rule is not one of AllRules.
func (r *Rules) SetRule(rule Rule, value string) { *r.field(rule) = value }

func (r Rules) check(algorithm Algorithm) error {
	for _, rule := range everyRule {
		switch value := *r.field(rule); {
		case value == "":
		case rule == OrderRule && !slices.Contains(ruleValues[rule], value):
			return fmt.Errorf("the order %q is not the letters u, d, l and r, once each", value)
		case !slices.Contains(ruleValues[rule], value):
			return fmt.Errorf("unknown value %q for %s: choose %s", value, rule, oneOf(ruleValues[rule]))
		case !algorithm.Follows(rule):
			takesIt := func(a Algorithm) bool { return a.Takes(rule, value) }
			return notFor(algorithm, "has no rule for "+string(rule), takesIt)
		case !algorithm.Takes(rule, value):
			return fmt.Errorf("%s does not take %q for %s: choose %s",
				algorithm, value, rule, oneOf(algorithm.Values(rule)))
		}
	}
	return nil
}
