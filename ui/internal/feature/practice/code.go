package practice

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"slidewise/model"
)

// Levels names the levels, which are numbered from 1.
var Levels = []string{"Easy", "Medium", "Hard"}

// seeds is how many a code can hold.
const seeds = 10_000

// Code names a round. It gives the same boards in every release.
type Code struct {
	Topic       string // its letter
	Level, Seed int
	JustPicking bool // a search asks nothing about duplicates
}

// String writes a code as "A2-0481", or with just the picking, "A2P-0481".
func (c Code) String() string {
	if c.JustPicking {
		return fmt.Sprintf("%s%dP-%04d", c.Topic, c.Level, c.Seed)
	}
	return fmt.Sprintf("%s%d-%04d", c.Topic, c.Level, c.Seed)
}

// OnPath reports whether the code's topic is one of Topics.
func (c Code) OnPath() bool { return c.Topic != "" && c.Topic != mixed.Letter }

// A T asks for a fixed tie-break, which every search has.
var codeText = regexp.MustCompile(`^([A-Z])([1-3])(P?)T?[-–]?(\d{4})$`)

// ParseCode reads a code in either case, with or without its hyphen.
func ParseCode(text string) (Code, error) {
	parts := codeText.FindStringSubmatch(strings.ToUpper(strings.Join(strings.Fields(text), "")))
	if parts == nil || TopicOf(parts[1]).Name == "" {
		return Code{}, fmt.Errorf("%.20q is not the code of an exercise, such as A2-0481", text)
	}
	c := Code{Topic: parts[1], JustPicking: parts[3] != ""}
	c.Level, _ = strconv.Atoi(parts[2]) // the pattern lets only digits through
	c.Seed, _ = strconv.Atoi(parts[4])
	return c, nil
}

// dealer makes a round's choices by a hash, which cannot change between releases as a library's generator may.
type dealer struct {
	Code
	draws int
}

func (d *dealer) draw(below int) int {
	d.draws++
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d", d.Code, d.draws))
	return int(binary.BigEndian.Uint32(sum[:]) % uint32(below))
}

// order returns the numbers below n, shuffled.
func (d *dealer) order(n int) []int {
	order := make([]int, n)
	for i := range order {
		other := d.draw(i + 1)
		order[i], order[other] = order[other], i
	}
	return order
}

// puzzle deals any start but the goal itself. Half of them cannot be solved.
func (d *dealer) puzzle(goal model.Board) model.Puzzle {
	start := goal
	for start == goal {
		for cell := 1; cell < goal.Size().Cells(); cell++ {
			start = start.Swap(cell, d.draw(cell+1))
		}
	}
	return model.Puzzle{Start: start, Goal: goal}
}

func (d *dealer) solvable(goal model.Board) model.Puzzle {
	for {
		if puzzle := d.puzzle(goal); puzzle.Solvable() {
			return puzzle
		}
	}
}
