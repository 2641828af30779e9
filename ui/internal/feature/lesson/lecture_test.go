package lesson

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"slidewise/resources"
	"slidewise/solver"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/feature/heuristic"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/trace/tracetest"
)

func lecture(t *testing.T) []Scene {
	l, err := Read(resources.Lecture)
	if err != nil || len(l.Unread) > 0 {
		t.Fatal(err, l.Unread)
	}
	return l.Scenes
}

// played is a scene with its real search.
type played struct {
	t *testing.T
	Scene
	*trace.Record
}

func play(t *testing.T, scene Scene, method study.Method) played {
	return played{t, scene, tracetest.RecordOf(t, scene.Puzzle, method.Options())}
}

func (p played) by(algorithm solver.Algorithm) played {
	return play(p.t, p.Scene, study.Method{Algorithm: algorithm})
}

func (p played) shortest() int { return len(p.by(solver.BidirectionalBFS).Result.Moves) }

// pays reports whether the path has a cost that the note states, where the least is as given.
func (p played) pays(cost, least int) bool {
	return p.Result.Cost == cost && p.by(solver.AStar).Result.Cost == least &&
		strings.Contains(p.Note, fmt.Sprint(" ", cost))
}

// finds reports whether the last click ends the search with so many moves, where the fewest are as given.
func (p played) finds(moves, fewest int) bool {
	return p.Steps.To == End && len(p.Result.Moves) == moves && p.shortest() == fewest
}

// turnsAt returns the first step that takes no child of the board before.
func (p played) turnsAt() int {
	step := 2
	for step <= p.Expansions() && p.Node(p.Current(step)).Parent == p.Current(step-1) {
		step++
	}
	return step
}

// shows reports whether a click makes such a child, with the other node of its board on the stage too.
func (p played) shows(click int, kind solver.EventKind, such func(*trace.Frame, solver.Event) bool) bool {
	frame := p.At(p.Stops(p.Length())[click])
	return slices.ContainsFunc(frame.Children(frame.CurrentNode()), func(child solver.Event) bool {
		return child.Kind == kind && such(frame, child) && slices.ContainsFunc(onStage(frame).Nodes,
			func(node figure.Placed) bool { return node.Kept && node.ID == child.Other })
	})
}

func (p played) audit() heuristic.Report {
	report, err := heuristic.Audit(p.t.Context(), p.Scene.Puzzle, p.Method.Heuristic, func(float64) {})
	if err != nil {
		p.t.Fatal(err)
	}
	return report
}

func (p played) admissible() bool { return p.audit().Over.Board.Size().Cells() == 0 }

// eachBeatsTheLast reports whether the compared methods all find 26 moves, and the informed ones ever sooner.
func (p played) eachBeatsTheLast() bool {
	most := int64(End)
	for _, method := range p.Compared {
		result := play(p.t, p.Scene, method).Result
		if len(result.Moves) != 26 || result.Expanded >= most {
			return false
		}
		if method.Algorithm.Informed() {
			most = result.Expanded
		}
	}
	return true
}

// stageRoom is what a screen of 1280×720 leaves a tree, in units of 1.125 pixels.
var stageRoom = figure.Point{X: 777, Y: 528}

func onStage(frame *trace.Frame) figure.Figure {
	return figure.Search(frame, figure.Options{Selected: trace.None, FromAfar: true}, stageRoom)
}

// claims holds what each scene's note says, by the beginning of its title.
var claims = map[string]func(p played) bool{
	"The puzzle":           func(p played) bool { return p.finds(5, 5) },
	"Breadth-first search": func(p played) bool { return p.finds(2, 2) },
	"What breadth-first":   func(p played) bool { return p.finds(26, 26) && p.Result.Stored > 181_440*9/10 },
	"Depth-first search": func(p played) bool {
		right := func(id trace.ID) bool { return slices.Equal(p.Moves(id), p.by(solver.BFS).Result.Moves[:1]) }
		return p.shortest() == 2 && p.turnsAt() > p.Steps.To && slices.ContainsFunc(p.At(p.Steps.To).Frontier, right)
	},
	"DFS takes the long way": func(p played) bool { return p.finds(64_328, 2) && strings.Contains(p.Note, "64,328") },
	"Iterative deepening":    func(p played) bool { return p.finds(2, 2) && p.Result.PeakFrontier == 3 },
	"Meeting in the middle":  func(p played) bool { _, met := p.Meeting(); return met && p.finds(5, 5) },
	"Two small searches": func(p played) bool {
		return p.finds(26, 26) && 10*p.Result.Expanded < p.by(solver.BFS).Result.Expanded
	},
	"Uniform cost: cheapest": func(p played) bool {
		last, waiting := p.Node(p.Current(p.Steps.To)), p.At(p.Steps.To).Frontier
		labelled := slices.ContainsFunc(onStage(p.At(p.Steps.To)).Texts, func(t figure.Text) bool { return t.Text == "g = 6" })
		return labelled && slices.ContainsFunc(waiting, func(id trace.ID) bool { return p.Node(id).Depth < last.Depth })
	},
	"BFS finds the fewest":   func(p played) bool { return p.finds(11, 11) && p.pays(53, 45) },
	"Uniform cost finds":     func(p played) bool { return p.finds(15, 11) && p.pays(45, 45) },
	"Hill climbing":          func(p played) bool { return p.Result.Cause == solver.Stuck && p.Steps.To == End && p.shortest() == 5 },
	"Greedy search can turn": func(p played) bool { return p.turnsAt() == 7 && p.finds(5, 5) },
	"Greedy search takes":    func(p played) bool { return p.finds(7, 5) },
	"A* counts":              func(p played) bool { return p.turnsAt() == 3 && p.finds(5, 5) },
	"Your turn":              func(p played) bool { return p.turnsAt() == 3 },
	"A better guess":         played.admissible,
	"A* keeps near":          func(p played) bool { return p.finds(26, 26) && p.Result.Stored < 181_440/20 },
	"A cheaper path": func(p played) bool {
		return p.shows(1, solver.Replaced, func(f *trace.Frame, child solver.Event) bool {
			return !f.Reopens(child) && child.G == 5 && f.Node(child.Other).G == 7
		}) && p.shows(2, solver.Dropped, (*trace.Frame).DropsNow)
	},
	"A common mistake":      func(p played) bool { return p.shortest() == 1 && p.Node(0).H == 2 },
	"An overestimate":       func(p played) bool { return p.finds(10, 8) },
	"The path that it lost": func(p played) bool { return p.finds(8, 8) },
	"An inconsistent": func(p played) bool {
		return p.admissible() && p.audit().InconsistentMoves > 0 && p.shows(0, solver.Replaced, (*trace.Frame).Reopens)
	},
	"Four searches":      played.eachBeatsTheLast,
	"A better heuristic": played.eachBeatsTheLast,
}

func TestEachSceneOfTheLectureShowsWhatItClaims(t *testing.T) {
	tracetest.Sandbox(t)
	for _, scene := range lecture(t) {
		holds := scene.View == TextView
		if !holds && !scene.Puzzle.Solvable() {
			holds = scene.Puzzle.Start.Inversions() == 3 && strings.Contains(scene.Note, "has 3")
		}
		for title, claim := range claims {
			holds = holds || strings.HasPrefix(scene.Title, title) && claim(play(t, scene, scene.Method))
		}
		if !holds || scene.View != TextView && scene.Puzzle.Goal.String() != "1 2 3/4 5 6/7 8 0" {
			t.Errorf("%q does not hold, or has another goal", scene.Title)
		}
	}
}

func TestEachCounterexampleIsASceneOfTheLecture(t *testing.T) {
	for _, title := range resources.Counterexamples() {
		if !slices.ContainsFunc(lecture(t), func(scene Scene) bool { return scene.Title == title }) {
			t.Errorf("there is no scene %q", title)
		}
	}
}

func TestTheLecturesShortSearchesAreWholeOnTheStage(t *testing.T) {
	for _, scene := range lecture(t) {
		if scene.View != search.TreePage || scene.Steps != (Steps{To: End}) {
			continue
		}
		p := play(t, scene, scene.Method)
		for _, step := range scene.Stops(p.Length()) {
			frame := p.At(step)
			wanted := 1 + frame.Below(0)
			if frame.TwoSided() {
				wanted += 1 + frame.Below(1)
			}
			if got := len(onStage(frame).Nodes); got < wanted && !frame.PathOnly() {
				t.Errorf("%q, step %d: %d of %d boards", scene.Title, step, got, wanted)
			}
		}
	}
}
