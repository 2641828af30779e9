package solver

import (
	"cmp"
	"errors"
	"fmt"
	"time"
)

// DefaultMaxMemory is the number of bytes that a search may hold unless told otherwise.
const DefaultMaxMemory = 1 << 30

// Options choose and limit a search. The zero value asks for the fastest way to an answer.
type Options struct {
	Algorithm Algorithm // Auto if empty
	Heuristic Heuristic // Manhattan if empty; only for an algorithm that is Informed

	MaxMemory int64         // bytes; DefaultMaxMemory if 0
	Timeout   time.Duration // no limit if 0

	// Observer, if set, hears of every step, on the goroutine that searches.
	Observer func(Event)
	// Progress, if set, is kept up to date for other goroutines to read.
	Progress *Progress
}

// Check returns an error that names what is wrong with the options, if anything.
func (o Options) Check() error {
	algorithm := cmp.Or(o.Algorithm, Auto)
	switch {
	case algorithm.entry().id == "":
		return fmt.Errorf("unknown algorithm %q: choose %s", string(algorithm), oneOf(Algorithms()))
	case o.Heuristic != "" && o.Heuristic.entry().id == "":
		return fmt.Errorf("unknown heuristic %q: choose %s", string(o.Heuristic), oneOf(Heuristics()))
	case o.Heuristic != "" && !algorithm.Informed():
		return fmt.Errorf("%s takes no heuristic: choose the algorithm %s", algorithm, oneOf(algorithmsThat(Algorithm.Informed)))
	case o.MaxMemory < 0:
		return errors.New("the memory limit is negative")
	case o.Timeout < 0:
		return errors.New("the time limit is negative")
	}
	return nil
}

// withDefaults fills in what was left open, and settles what Auto runs.
func (o Options) withDefaults() Options {
	if cmp.Or(o.Algorithm, Auto) == Auto {
		o.Algorithm = AStar
	}
	if o.Algorithm.Informed() {
		o.Heuristic = cmp.Or(o.Heuristic, Manhattan)
	}
	o.MaxMemory = cmp.Or(o.MaxMemory, DefaultMaxMemory)
	return o
}

// oneOf lists choices as "a, b or c".
func oneOf[T ~string](choices []T) string {
	text := string(choices[0])
	for i, choice := range choices[1:] {
		if i == len(choices)-2 {
			return text + " or " + string(choice)
		}
		text += ", " + string(choice)
	}
	return text
}
