// Package link carries a puzzle, a method and a view, or an exercise, in the fragment of a web address.
package link

import (
	"errors"
	"net/url"
	"regexp"
	"strings"

	"slidewise/model"
	"slidewise/ui/internal/feature/lesson"
	"slidewise/ui/internal/feature/practice"
)

// Link is an exercise, or else a scene at one step. A scene with no puzzle only opens its view.
type Link struct {
	Exercise practice.Code
	Scene    lesson.Scene
	Step     int
}

// To returns the link to what a window shows.
func To(w lesson.Window) Link {
	if w.Page() == practice.Page {
		switch round := w.Practice.Round(); {
		case round == nil:
			return Link{Scene: lesson.Scene{View: practice.Page}}
		case round.Code.Topic != "":
			return Link{Exercise: round.Code}
		}
		return Link{Scene: w.Scene()} // which begins the search of the user's own board afresh
	}
	return Link{Scene: w.Scene(), Step: w.Player.Position()}
}

// Open has a window show what the link carries. Undo brings the user's own puzzle back.
func (l Link) Open(w lesson.Window) {
	switch {
	case l.Exercise.Topic != "":
		w.Change(func() {
			w.Open(practice.Page)
			w.Practice.Begin(l.Exercise)
		})
	case l.Scene.Puzzle == model.Puzzle{}:
		w.Open(l.Scene.View)
	default:
		w.Enter(l.Scene, l.Step)
	}
}

// InView returns a test of whether the user is still at what Open is about to show.
// That ends when they change the puzzle, or finish or leave the exercise.
func (l Link) InView(w lesson.Window) func() bool {
	if l.Exercise.Topic == "" {
		return func() bool { return w.Puzzle() == l.Scene.Puzzle }
	}
	own := w.Puzzle()
	return func() bool {
		round := w.Practice.Round()
		return w.Puzzle() == own && (w.Practice.Preparing() || w.Asking() && round.Code == l.Exercise)
	}
}

// Mail programs put angle brackets round an address.
var address = regexp.MustCompile(`(?i)^\s*<?https?://[^\s#]+#([^\s>]*)>?\s*$`)

// FragmentOf returns what follows the "#", if a text is a web address that has one.
func FragmentOf(text string) (string, bool) {
	if parts := address.FindStringSubmatch(text); parts != nil {
		return parts[1], true
	}
	return "", false
}

// ParseSite reads the address of the site that links lead to. It may be a whole link.
func ParseSite(text string) (string, error) {
	text, _, _ = strings.Cut(strings.TrimSpace(text), "#")
	site, err := url.Parse(text)
	if err != nil || site.Host == "" || site.Scheme != "https" && site.Scheme != "http" {
		return "", errors.New("this is not a web address: it should begin with https://")
	}
	return site.String(), nil
}
