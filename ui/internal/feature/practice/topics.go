package practice

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/practice/exercise"
	"slidewise/ui/internal/feature/practice/progress"
)

// Topic is one thing to master.
type Topic struct {
	Letter      string // begins its codes, and names it in the stored progress
	Name, About string

	algorithm solver.Algorithm // that the student carries out, or else
	ask       func(context.Context, *dealer) ([]Question, error)
}

// Topics is the path, in a course's order.
var Topics = []Topic{
	{"S", "Solvable or not", "Count the inversions.", "", askParity},
	{"B", "BFS", "Take the nodes as a queue does.", solver.BFS, nil},
	{"D", "DFS", "Take the nodes as a stack does.", solver.DFS, nil},
	{"M", "Bidirectional BFS", "Search from both ends.", solver.BidirectionalBFS, nil},
	{"N", "The size of a search", "See what two ends save.", "", askSizes},
	{"U", "Uniform cost", "Find the cheapest path.", "", askCosts},
	{"H", "h by hand", "Estimate the moves that are left.", "", askEstimates},
	{"G", "Greedy search", "Follow the lowest h.", solver.Greedy, nil},
	{"A", "A*", "Weigh g and h together.", solver.AStar, nil},
	{"C", "Admissible and consistent", "Tell when h can be trusted.", "", askPromises},
	{"R", "Dominance", "Rank two heuristics.", "", askDominance},
	{"X", "The next three expansions", "Run a search in your head.", "", askNextThree},
	{"W", "Which algorithm?", "Name the search that drew a tree.", "", askWhichAlgorithm},
}

// mixed is opened only by its codes.
var mixed = Topic{Letter: "Q", Name: "Short questions", ask: askMixed}

// TopicOf returns the topic that has a letter, or the zero Topic.
func TopicOf(letter string) Topic {
	for _, topic := range append(slices.Clip(Topics), mixed) {
		if topic.Letter == letter {
			return topic
		}
	}
	return Topic{}
}

var (
	square    = model.Size{Rows: 3, Cols: 3}
	usualGoal = model.BlankLast.Board(square)
)

// Make returns the round that a code names.
func Make(ctx context.Context, code Code) (*Round, error) {
	var round *Round
	if topic := TopicOf(code.Topic); topic.ask != nil {
		questions, err := topic.ask(ctx, &dealer{Code: Code{Topic: code.Topic, Level: code.Level, Seed: code.Seed}})
		if err != nil {
			return nil, err
		}
		round = newRound(topic.Name, code.Level, questions)
	} else {
		search, err := exercise.Make(ctx, exercise.Code{Algorithm: topic.algorithm, Level: code.Level, Seed: code.Seed})
		if err != nil {
			return nil, err
		}
		round = searchRound(search, code)
	}
	round.Code = code
	return round, nil
}

// levelDue returns the level at which a topic goes on: the first not passed, or a lower one that was missed.
func levelDue(t progress.Topic) int {
	due := min(t.Passed, len(Levels)-1) + 1
	if t.Missed > 0 {
		return min(t.Missed, due)
	}
	return due
}

// nextTopic returns the first topic that was missed, or else the first that is not mastered.
// One that has only just been missed waits for a round, so that it is recalled and not merely repeated.
func nextTopic(p progress.Progress, latest string) Topic {
	for _, topic := range Topics {
		if p[topic.Letter].Missed > 0 && topic.Letter != latest {
			return topic
		}
	}
	for _, topic := range Topics {
		if t := p[topic.Letter]; t.Passed < len(Levels) && t.Missed == 0 {
			return topic
		}
	}
	at := slices.IndexFunc(Topics, func(t Topic) bool { return t.Letter == latest })
	if p[latest].Missed == 0 { // all is mastered, so go round again
		at++
	}
	return Topics[at%len(Topics)]
}

// Standing says in a few words how far a student has come in a topic.
func Standing(t progress.Topic) string {
	switch {
	case t.Missed > 0 && t.Passed >= len(Levels):
		return "Mastered, with a miss to repeat"
	case t.Missed > 0:
		return "To repeat"
	case t.Passed >= len(Levels):
		return "✓ Mastered"
	case t.Passed > 0:
		return "Passed: " + Levels[t.Passed-1]
	}
	return ""
}
