package exercise

import (
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// Ask is a kind of question.
type Ask uint8

// The kinds, each with what its Answer holds.
const (
	AskSide Ask = iota // a solver.Side
	AskNode            // a trace.ID
	AskH               // the number
	AskFate            // a solver.EventKind
	AskStop            // solver.Met to stop, or solver.Kept to go on; it stands for all the fates of a family
	asks
)

// Answer is a choice, as its Ask says.
type Answer int

// Question is one thing that the algorithm has to decide.
type Question struct {
	Ask   Ask
	Step  int
	Child solver.Event // for AskH and AskFate; for AskStop, the last of the family

	record *trace.Record
	beat   int // the last that has run
}

// questionsOf lists those of the steps after the given ones, up to an expansion and any goal that is taken right after it.
func questionsOf(record *trace.Record, manner Manner, given, most int) (all []Question) {
	for step := given + 1; step <= record.Length(); step++ {
		q := Question{Step: step, record: record, beat: record.LastSubstep(step - 1)}
		add := func(ask Ask) {
			q.Ask = ask
			all = append(all, q)
		}
		if step == record.Length() && record.Goal() != trace.None {
			add(AskNode)
		}
		if step > min(most, record.Expansions()) {
			break
		}
		if record.TwoSided() && record.BeginsStage(step) {
			add(AskSide)
		}
		add(AskNode)
		children := record.Children(record.Current(step))
		q.beat = record.LastSubstep(step) - len(children)
		if manner.JustPicking {
			q.Child = children[len(children)-1]
			if record.TwoSided() {
				add(AskStop)
			}
			continue
		}
		for _, q.Child = range children {
			if record.Informed() {
				add(AskH)
			}
			add(AskFate)
			q.beat++
		}
	}
	return all
}

// Record returns the search that the question is about, future and all.
func (q Question) Record() *trace.Record { return q.record }

// Frame returns the search as it stands while the question is asked.
func (q Question) Frame() *trace.Frame { return q.record.AtSubstep(q.beat).HideFuture() }

// Taken returns the node that the question's step takes.
func (q Question) Taken() trace.ID { return q.record.Current(q.Step) }

// Board returns that of the child.
func (q Question) Board() model.Board {
	board, _ := q.record.Board(q.Child.Parent).Move(q.Child.Move)
	return board
}

// Tied returns the nodes that the step might take, if no rule broke ties.
func (q Question) Tied() []trace.ID { return tied(q.record, q.Step) }

// tied goes by priority, which is the depth for a queue or a stack. The deepest nodes of a stack are siblings.
func tied(record *trace.Record, step int) []trace.ID {
	taken := record.Node(record.Current(step))
	return slices.DeleteFunc(record.At(step-1).Frontier, func(id trace.ID) bool {
		return record.Node(id).Side != taken.Side || record.Node(id).Priority != taken.Priority
	})
}

// Right returns the solver's answer.
func (q Question) Right() Answer {
	switch {
	case q.Ask == AskSide:
		return Answer(q.record.Node(q.Taken()).Side)
	case q.Ask == AskNode:
		return Answer(q.Taken())
	case q.Ask == AskH:
		return Answer(q.Child.H)
	case q.Ask == AskStop && q.Child.Kind != solver.Met:
		return Answer(solver.Kept)
	}
	return Answer(q.Child.Kind)
}

// Choices lists the answers on offer, in an order that does not tell which is right.
func (q Question) Choices() (choices []Answer) {
	switch q.Ask {
	case AskSide:
		return []Answer{Answer(solver.FromStart), Answer(solver.FromGoal)}
	case AskStop:
		return []Answer{Answer(solver.Kept), Answer(solver.Met)}
	case AskNode:
		for _, id := range q.Frame().Frontier {
			choices = append(choices, Answer(id))
		}
		slices.Sort(choices)
	case AskH:
		const offered, below = 12, 4 // wide enough for the usual mistakes
		for h := range Answer(offered) {
			choices = append(choices, max(0, Answer(q.record.Node(q.Child.Parent).H)-below)+h)
		}
	default:
		choices = []Answer{Answer(solver.Kept), Answer(solver.Dropped)}
		if q.record.Traits.Replaces {
			choices = append(choices, Answer(solver.Replaced))
		}
		if q.record.TwoSided() {
			choices = append(choices, Answer(solver.Met))
		}
	}
	return choices
}
