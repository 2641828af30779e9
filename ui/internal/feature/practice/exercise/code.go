// Package exercise sets a search for a student to carry out, and marks each step of it.
//
// A code must give the same board in every release, so the levels and the hash that deals their boards are fixed.
package exercise

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slidewise/solver"
)

// Levels is how many there are, numbered from 1.
const Levels = 3

// Seeds is how many a code can hold.
const Seeds = 10_000

// Algorithms lists those that can be practised. A code names each by its letter in codeLetters.
func Algorithms() []solver.Algorithm {
	return []solver.Algorithm{solver.AStar, solver.Greedy, solver.BFS, solver.DFS, solver.BidirectionalBFS}
}

const codeLetters = "AGBDM"

// Manner says how an exercise is asked.
type Manner struct {
	JustPicking bool // the children are worked out for the student
	FixedTies   bool // of tied nodes, only the solver's is right
}

// Code names an exercise. It gives the same one in every release, and testdata/codes.txt holds it to that.
type Code struct {
	Algorithm   solver.Algorithm
	Level, Seed int
	Manner
}

// String writes a code as "A2-0481". P after the level is for just the picking, and T for a fixed tie-break.
func (c Code) String() string {
	text := fmt.Sprintf("%c%d", codeLetters[slices.Index(Algorithms(), c.Algorithm)], c.Level)
	if c.JustPicking {
		text += "P"
	}
	if c.FixedTies {
		text += "T"
	}
	return fmt.Sprintf("%s-%04d", text, c.Seed)
}

var codeText = regexp.MustCompile(`^([` + codeLetters + `])([1-3])(P?)(T?)[-–]?(\d{4})$`)

// ParseCode reads a code in either case, with or without its hyphen.
func ParseCode(text string) (Code, error) {
	parts := codeText.FindStringSubmatch(strings.ToUpper(strings.Join(strings.Fields(text), "")))
	if parts == nil {
		return Code{}, fmt.Errorf("%.20q is not the code of an exercise, such as A2-0481", text)
	}
	c := Code{Algorithm: Algorithms()[strings.Index(codeLetters, parts[1])], Manner: Manner{parts[3] != "", parts[4] != ""}}
	c.Level, _ = strconv.Atoi(parts[2]) // the pattern lets only digits through
	c.Seed, _ = strconv.Atoi(parts[5])
	return c, nil
}
