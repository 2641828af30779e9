// Package lesson holds a lecture as a row of scenes. It reads and writes it as text, gives it, and makes its slides.
package lesson

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"slidewise/model"
	"slidewise/ui/internal/feature/compare"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/workspace"
)

// Lesson is a row of scenes.
type Lesson struct {
	Title  string
	Scenes []Scene
	// Unread are the scenes of its file that could not be read. They are written back as they were.
	Unread []Unread
	File   string // that it was opened from or last saved to, if any

	head string // what its file has besides the scenes
}

// Unread is a bad scene.
type Unread struct {
	Err   error // names the scene and the cause
	text  string
	after int // so many good scenes
}

// Scene is the window as it is to stand, and the steps to go through in it.
type Scene struct {
	Title, Note string
	Puzzle      model.Puzzle
	Method      study.Method
	Compared    []study.Method // for a view of the Compare tab
	View        workspace.PageName
	Steps       Steps

	HidesAnswers, LineByLine bool

	text string // as the user wrote it, if it came from a file
}

// End is the last step, however many there turn out to be.
const End = math.MaxInt32

// Steps is a range of the playback's positions.
type Steps struct {
	From, To int
	Clicks   int // in which to cover it, or 0 for one step at each click
}

// Stops lists the positions at which a clicker stops, on a track of some length. A race's begin
// close together and spread out, since its first search ends long before its last.
func (s Scene) Stops(length int) []int {
	first, last := min(s.Steps.From, length), min(s.Steps.To, length)
	clicks := last - first
	if s.Steps.Clicks > 0 {
		clicks = min(clicks, s.Steps.Clicks)
	}
	stops := []int{first}
	for click := 1; click <= clicks; click++ {
		covered := (last - first) * click / clicks
		if s.View == compare.RacePage {
			covered = covered * click / clicks * click / clicks
		}
		stops = append(stops, first+max(covered, click))
	}
	return stops
}

// String writes the range as ParseSteps reads it.
func (s Steps) String() string {
	name := func(step int) string {
		if step == End {
			return "end"
		}
		return strconv.Itoa(step)
	}
	switch {
	case s.From == s.To:
		return name(s.From)
	case s.Clicks > 0:
		return fmt.Sprintf("%s-%s in %d", name(s.From), name(s.To), s.Clicks)
	}
	return name(s.From) + "-" + name(s.To)
}

// ParseSteps reads "3", "0-6", "0-end", or "0-end in 5" for a range that takes five clicks.
func ParseSteps(text string) (Steps, error) {
	valid := true
	number := func(word string) int {
		word = strings.TrimSpace(word)
		if word == "end" {
			return End
		}
		n, err := strconv.ParseUint(word, 10, 30)
		valid = valid && err == nil
		return int(n)
	}
	span, clicks, hasClicks := strings.Cut(strings.ToLower(text), " in ")
	from, to, isRange := strings.Cut(strings.ReplaceAll(span, "–", "-"), "-")
	s := Steps{From: number(from), To: number(from)}
	if isRange {
		s.To = number(to)
	}
	if hasClicks && s.From != s.To {
		s.Clicks = number(clicks)
	}
	if !valid || s.To < s.From || s.Clicks == End {
		return Steps{}, fmt.Errorf("the steps %.30q are not like 3, 0-6, 0-end or 0-end in 5", text)
	}
	return s, nil
}
