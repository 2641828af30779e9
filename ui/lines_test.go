package ui

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/words"
)

func TestLineByLineTakesTestsAndMakesEachChild(t *testing.T) {
	s := openSearch(t)
	s.press(fyne.KeyL, fyne.KeyRight)
	s.reads("Expansion 1 of 312", "0 boards, next first", "take the node with the lowest f")
	s.press(fyne.KeyRight)
	s.reads("This board is not the goal, so it will be expanded.")
	s.expect(s.after("Expanded"), "0")
	s.press(fyne.KeyRight)
	s.reads("Tile 4 slides down, to make a child with f = 9. It is new, so it joins the frontier.", "1 board, next first")
	s.expect(s.after("Generated"), "1")
	s.tap("Line by line")
	s.expect(s.after("Generated"), "3")
	s.press(fyne.KeyRight)
	s.reads("Expansion 2 of 312")
}

func TestTheStepTableGoesToAStepAndHidesThoseToCome(t *testing.T) {
	s := openSearch(t)
	s.tap("Table", "B  1+8=9")
	s.reads("Expansion 2 of 312", "Frontier (next first)", "A, B, E")
	s.tap("Hide answers")
	s.reads("Frontier (unsorted)", "A, B")
	s.lacks("A, B, E")
}

func TestTheStageShowsPseudocodeAndCountsInPlaceOfTheSideColumn(t *testing.T) {
	s := openSearch(t)
	s.ws.Player.Seek(20)
	s.press(fyne.KeyF5)
	for _, text := range []string{"put the start in the frontier", "Frontier: 18, next first"} {
		drawn := shown[*views.PickedFigure](s)[0].Figure().Texts
		s.expect(fmt.Sprint(slices.ContainsFunc(drawn, func(t figure.Text) bool { return t.Text == text })), "true")
	}
	s.lacks(words.Counters()[2].Name)
}
