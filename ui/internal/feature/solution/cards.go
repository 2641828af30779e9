package solution

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// The two methods that are always on the first screen.
var usualMethods = []study.Method{
	study.MethodOf(solver.Options{Algorithm: solver.BidirectionalBFS}),
	study.MethodOf(solver.Options{Algorithm: solver.AStar, Heuristic: solver.Manhattan}),
}

// uniformCost has the third card while moves cost their tiles, until another method is chosen.
var uniformCost = study.MethodOf(solver.Options{Algorithm: solver.UniformCost})

// MostCards is those two, and the last other method that was chosen.
const MostCards = 3

// Card is one method on the present puzzle.
type Card struct {
	Method    study.Method
	Chosen    bool
	Removable bool
	// Outcome is nil while the method is being tried, and if it is too slow to run unasked.
	Outcome *workspace.Outcome
	Trying  bool
}

// cards keeps each method's outcome, so that choosing one erases no other's counts.
type cards struct {
	third    study.Method // zero if there is none
	puzzle   model.Puzzle // that the outcomes are of
	outcomes map[study.Method]*workspace.Outcome
	tries    [MostCards]runner.Query[try, *workspace.Outcome]
}

type try struct {
	puzzle model.Puzzle
	method study.Method
}

func (s *State) chosen() study.Method { return study.MethodOf(s.ws.Options()) }

func (s *State) methods() []study.Method {
	switch puzzle := s.ws.Puzzle(); {
	case s.cards.third != study.Method{} && s.cards.third.Fits(puzzle):
		return append(slices.Clip(usualMethods), s.cards.third)
	case puzzle.Cost == model.TileCost:
		return append(slices.Clip(usualMethods), uniformCost)
	}
	return usualMethods
}

// solveCards notes the chosen method's outcome, and tries the others while the cards are in view.
func (s *State) solveCards() {
	c, ws, chosen := &s.cards, s.ws, s.chosen()
	if c.puzzle != ws.Puzzle() {
		c.puzzle, c.outcomes = ws.Puzzle(), map[study.Method]*workspace.Outcome{}
	}
	if !slices.Contains(usualMethods, chosen) && chosen != c.third {
		delete(c.outcomes, c.third)
		c.third = chosen
	}
	if own := ws.OutcomeEvenIfHidden().Original(); own != nil && own.Checked == nil && own.Algorithm != solver.Shortened {
		c.outcomes[chosen] = own
	}
	for i, method := range s.methods() {
		_, known := c.outcomes[method]
		if known || method == chosen || ws.Page() != workspace.HomePage || !ws.NeedsMoves() {
			c.tries[i].DropUnfinished()
		} else {
			s.try(&c.tries[i], try{c.puzzle, method})
		}
	}
}

func (s *State) try(query *runner.Query[try, *workspace.Outcome], t try) {
	query.Ask(s.ws.Runner, t, runner.Job[*workspace.Outcome]{
		Work: func(ctx context.Context, _ runner.Run[*workspace.Outcome]) (*workspace.Outcome, error) {
			return workspace.SolveIfInstant(ctx, t.puzzle, t.method.Options()), ctx.Err()
		},
	})
	if query.Done {
		s.cards.outcomes[t.method] = query.Value
	}
}

// Cards lists the methods of the first screen. There are none while answers are hidden.
func (s *State) Cards() (cards []Card) {
	if s.ws.HidesAnswers() {
		return nil
	}
	own := s.ws.Outcome()
	for i, method := range s.methods() {
		card := Card{Method: method, Outcome: s.cards.outcomes[method], Trying: s.cards.tries[i].InProgress()}
		card.Removable = method == s.cards.third && (method != uniformCost || s.ws.Puzzle().Cost == model.UnitCost)
		if method == s.chosen() && (own == nil || own.Checked == nil) {
			card.Chosen, card.Trying = true, s.ws.Progress().Instant
			if own == nil {
				card.Outcome = nil // it is being solved again
			}
		}
		cards = append(cards, card)
	}
	return cards
}

// Choose makes a card's method the one whose moves are played.
func (s *State) Choose(card Card) {
	if !card.Chosen {
		s.ws.Adopt(card.Method, card.Outcome)
	}
}

// RemoveThird takes the third card away. If it was the chosen one, A* is chosen.
func (s *State) RemoveThird() {
	s.ws.Change(func() {
		if s.chosen() == s.cards.third {
			s.ws.Adopt(usualMethods[1], s.cards.outcomes[usualMethods[1]])
		}
		s.cards.third = study.Method{}
	})
}
