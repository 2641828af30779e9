package link

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/feature/compare"
	"slidewise/ui/internal/feature/lesson"
	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// A fragment is a stored format, which every later release must read. It is keys and values, as in a query,
// and the keys are the command line's flags. Each "algo" after the first begins a method to compare.

// maxBytes is several times the longest fragment that Slidewise writes for a 10×10 board.
const maxBytes = 32 << 10

var unescapeBoard = strings.NewReplacer("%2C", ",", "%2F", "/")

// Fragment writes the link as Parse reads it.
func (l Link) Fragment() string {
	var pairs []string
	add := func(given bool, key string, value any) {
		if given {
			pairs = append(pairs, key+"="+unescapeBoard.Replace(url.QueryEscape(fmt.Sprint(value))))
		}
	}
	scene := l.Scene
	add(l.Exercise.Topic != "", "exercise", l.Exercise)
	add(l.Exercise.Topic == "", "view", scene.View)
	if scene.Puzzle == (model.Puzzle{}) {
		return pairs[0]
	}
	add(l.Step > 0, "step", l.Step)
	add(scene.LineByLine, "line-by-line", "yes")
	add(scene.HidesAnswers, "hide-answers", "yes")
	for _, method := range append([]study.Method{scene.Method}, scene.Compared...) {
		formula, isFormula := method.Heuristic.Formula()
		add(true, "algo", method.Algorithm)
		add(isFormula, "formula", formula)
		add(!isFormula && method.Heuristic != "", "heuristic", method.Heuristic)
		add(method.Weight != 0, "weight", method.Weight)
		add(method.DepthLimit != 0, "depth-limit", method.Options().Depth())
		for _, rule := range solver.AllRules() {
			value := method.Options().Value(rule)
			add(value != method.Algorithm.Default(rule), string(rule), value)
		}
	}
	add(scene.Puzzle.Cost != model.UnitCost, "cost", scene.Puzzle.Cost)
	// The board comes last, so that a link that was cut short is refused and not misread.
	add(true, "goal", strings.ReplaceAll(scene.Puzzle.Goal.String(), " ", ","))
	add(true, "board", strings.ReplaceAll(scene.Puzzle.Start.String(), " ", ","))
	return strings.Join(pairs, "&")
}

// Parse reads what follows a link's "#".
func Parse(fragment string) (Link, error) {
	if len(fragment) > maxBytes {
		return Link{}, errors.New("it is too long")
	}
	r := reader{Link: Link{Scene: lesson.Scene{View: workspace.HomePage}}, methods: make([]solver.Options, 1)}
	for pair := range strings.SplitSeq(fragment, "&") {
		key, value, _ := strings.Cut(pair, "=")
		value, err := url.QueryUnescape(value)
		if err != nil {
			return Link{}, fmt.Errorf("its %.20q is garbled", key)
		}
		if err := r.take(key, value); err != nil {
			return Link{}, err
		}
	}
	if r.board == "" {
		if strings.Contains(fragment, "&") || r.Exercise.Topic == "" && r.Scene.View != practice.Page {
			return Link{}, errors.New("it has no board, so it may have been cut short")
		}
		return r.Link, nil
	}
	return r.finish()
}

// reader gathers a fragment's keys.
type reader struct {
	Link
	board, goal string
	methods     []solver.Options
}

func (r *reader) take(key, value string) (err error) {
	method := &r.methods[len(r.methods)-1]
	switch key {
	case "exercise":
		r.Exercise, err = practice.ParseCode(value)
		r.Scene = lesson.Scene{}
	case "board":
		r.board = value
	case "goal":
		r.goal = value
	case "cost":
		err = r.Scene.Puzzle.Cost.UnmarshalText([]byte(value))
	case "view":
		r.Scene.View = workspace.PageName(value)
	case "step":
		if r.Step, err = strconv.Atoi(value); err != nil || r.Step < 0 {
			err = fmt.Errorf("the step %.20q is not a whole number", value)
		}
	case "line-by-line":
		r.Scene.LineByLine = value != "no"
	case "hide-answers":
		r.Scene.HidesAnswers = value != "no"
	case "algo":
		if method.Algorithm != "" {
			r.methods = append(r.methods, solver.Options{})
		}
		r.methods[len(r.methods)-1].Algorithm = solver.Algorithm(value)
	case "heuristic":
		method.Heuristic = solver.Heuristic(value)
	case "formula":
		method.Heuristic = solver.Formula(value)
	case "weight":
		if method.Weight, err = strconv.ParseFloat(value, 64); err != nil || method.Weight <= 0 {
			err = fmt.Errorf("the weight %.20q is not a number above 0", value)
		}
	case "depth-limit":
		method.DepthLimit, err = words.ParseDepthLimit(value)
	default:
		if !slices.Contains(solver.AllRules(), solver.Rule(key)) {
			return fmt.Errorf("its %.20q is not understood, so it is cut short, mistyped, or from a newer Slidewise", key)
		}
		method.SetRule(solver.Rule(key), value)
	}
	return err
}

func (r *reader) finish() (_ Link, err error) {
	scene := &r.Scene
	switch {
	case r.Exercise.Topic != "":
		return Link{}, errors.New("it has both an exercise and a board")
	case scene.View == lesson.TextView || !slices.Contains(lesson.Views, scene.View):
		return Link{}, fmt.Errorf("there is no view %.20q", scene.View)
	case len(r.methods) > 1+compare.MostMethods:
		return Link{}, fmt.Errorf("at most %d methods can be compared", compare.MostMethods)
	}
	if scene.Puzzle.Start, err = notation.ParseBoard(r.board, notation.Options{}); err != nil {
		return Link{}, fmt.Errorf("its board is not whole, so it may have been cut short: %w", err)
	}
	if scene.Puzzle.Goal, err = notation.ParseGoal(cmp.Or(r.goal, "last"), scene.Puzzle.Start.Size()); err != nil {
		return Link{}, err
	}
	var methods []study.Method
	for _, options := range r.methods {
		options.Algorithm = cmp.Or(options.Algorithm, solver.AStar)
		if err := cmp.Or(options.Check(), options.CheckPuzzle(scene.Puzzle)); err != nil {
			return Link{}, err
		}
		methods = append(methods, study.MethodOf(options))
	}
	scene.Method = methods[0]
	if len(methods) > 1 {
		scene.Compared = methods[1:]
	}
	return r.Link, nil
}
