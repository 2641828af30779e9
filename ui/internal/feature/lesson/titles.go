package lesson

import (
	"fmt"

	"slidewise/ui/internal/words"
)

// SceneTitle names what a scene shows, until the user has a better title.
func SceneTitle(scene Scene) string {
	m := scene.Method
	switch {
	case !scene.Puzzle.Solvable():
		return "A board with no solution"
	case scene.View == "comparison":
		return "Several searches compared"
	case scene.View == "practice":
		return "Be the algorithm: " + words.Method(m.Algorithm, m.Heuristic, m.Weight)
	case scene.View == "race":
		return "A race on one board"
	case scene.View == "experiment":
		return "The cost of a search, by depth"
	case scene.View == "heuristic":
		return "How good is the estimate?"
	}
	return words.Method(m.Algorithm, m.Heuristic, m.Weight)
}

// SceneSummary says what a scene holds besides its title, note and steps.
func SceneSummary(scene Scene) string {
	return fmt.Sprintf("The view “%s” of %s. %s", scene.View, words.AbridgedBoard(scene.Puzzle.Start), words.SettingCaption(scene.Puzzle.Goal, scene.Method.Options()))
}
