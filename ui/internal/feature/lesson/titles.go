package lesson

import (
	"fmt"

	"slidewise/ui/internal/feature/compare"
	"slidewise/ui/internal/feature/heuristic"
	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/words"
)

// SceneTitle names what a scene shows, until the user has a better title.
func SceneTitle(scene Scene) string {
	m := scene.Method
	switch {
	case !scene.Puzzle.Solvable():
		return "A board with no solution"
	case scene.View == compare.BoardPage:
		return "Several searches compared"
	case scene.View == practice.Page:
		return "Be the algorithm: " + words.Method(m.Algorithm, m.Heuristic, m.Weight)
	case scene.View == compare.RacePage:
		return "A race on one board"
	case scene.View == compare.ExperimentPage:
		return "The cost of a search, by depth"
	case scene.View == heuristic.Page:
		return "How good is the estimate?"
	}
	return words.Method(m.Algorithm, m.Heuristic, m.Weight)
}

// SceneSummary says what a scene holds besides its title, note and steps.
func SceneSummary(scene Scene) string {
	if scene.View == TextView {
		return "Text alone. Each line of the note is a paragraph."
	}
	return fmt.Sprintf("The view “%s” of %s. %s", scene.View, words.AbridgedBoard(scene.Puzzle.Start),
		words.SettingCaption(scene.Puzzle, scene.Method.Options()))
}
