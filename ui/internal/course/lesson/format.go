package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/course/study"
)

const version = 1

// MaxBytes is more than any lesson needs.
const MaxBytes = 1 << 20

// The types below are the format, which is TOML. Every later release must read it.

type header struct {
	Version int    `toml:"slidewise-lesson"`
	Title   string `toml:"title"`
}

type scenes struct {
	Scene []sceneText `toml:"scene"`
}

type sceneText struct {
	Title        string       `toml:"title"`
	Note         string       `toml:"note,omitempty"`
	Start        string       `toml:"start"`
	Goal         string       `toml:"goal"`
	View         string       `toml:"view"`
	Steps        string       `toml:"steps"`
	HidesAnswers bool         `toml:"hide-answers,omitempty"`
	LineByLine   bool         `toml:"line-by-line,omitempty"`
	Method       methodText   `toml:"method"`
	Compared     []methodText `toml:"compared,omitempty"`
}

type methodText struct {
	Algorithm  solver.Algorithm  `toml:"algorithm"`
	Heuristic  solver.Heuristic  `toml:"heuristic,omitempty"`
	Weight     float64           `toml:"weight,omitzero"`
	DepthLimit *int              `toml:"depth-limit"`
	Rules      map[string]string `toml:"rules,omitempty"`
}

var sceneStart = regexp.MustCompile(`(?m)^[ \t]*\[\[[ \t]*scene[ \t]*\]\]`)

// Read takes each scene by itself, so that a bad one spoils no other. It fails only if the text is no lesson at all.
func Read(text string) (Lesson, error) {
	if len(text) > MaxBytes {
		return Lesson{}, errors.New("this is too long to be a lesson")
	}
	cuts := []int{0}
	for _, match := range sceneStart.FindAllStringIndex(text, -1) {
		cuts = append(cuts, match[0])
	}
	cuts = append(cuts, len(text))
	var head header
	switch _, err := toml.Decode(text[:cuts[1]], &head); {
	case head.Version > version:
		return Lesson{}, errors.New("a newer Slidewise wrote this lesson")
	case err != nil:
		return Lesson{}, fmt.Errorf("this is not a lesson: %w", err)
	case head.Version != version:
		return Lesson{}, errors.New("this is not a lesson: it does not begin with slidewise-lesson = 1")
	}
	l := Lesson{Title: head.Title}
	for number := 1; number < len(cuts)-1; number++ {
		part, linesAbove := text[cuts[number]:cuts[number+1]], strings.Count(text[:cuts[number]], "\n")
		scene, err := readScene(part, linesAbove)
		if err == nil {
			l.Scenes = append(l.Scenes, scene)
			continue
		}
		name := fmt.Sprintf("scene %d, at line %d", number, linesAbove+1)
		if scene.Title != "" {
			name = fmt.Sprintf("scene %d, “%.60s”", number, scene.Title)
		}
		l.Unread = append(l.Unread, Unread{strings.TrimSpace(part), fmt.Errorf("%s: %w", name, err)})
	}
	return l, nil
}

func readScene(text string, linesAbove int) (Scene, error) {
	var file scenes
	meta, err := toml.Decode(text, &file)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return Scene{}, fmt.Errorf("line %d: %s", linesAbove+syntax.Position.Line, syntax.Message)
	} else if err != nil {
		return Scene{}, err
	}
	t := file.Scene[0]
	s := Scene{Title: t.Title, Note: t.Note, View: cmp.Or(t.View, "tree"), HidesAnswers: t.HidesAnswers, LineByLine: t.LineByLine}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return s, fmt.Errorf("%q is not a key of a scene", unknown[0][len(unknown[0])-1])
	}
	if !slices.Contains(Views(), s.View) {
		return s, fmt.Errorf("the view %.30q is not one of %s", s.View, strings.Join(Views(), ", "))
	}
	s.Puzzle.Start, err = notation.ParseBoard(t.Start, notation.Options{})
	if err != nil {
		return s, fmt.Errorf("in the start: %w", err)
	}
	var goalErr, stepsErr, methodErr error
	s.Puzzle.Goal, goalErr = notation.ParseGoal(cmp.Or(t.Goal, "last"), s.Puzzle.Start.Size())
	if s.View == "practice" {
		t.Steps = cmp.Or(t.Steps, "0-end")
	}
	s.Steps, stepsErr = ParseSteps(cmp.Or(t.Steps, "0"))
	s.Method, methodErr = t.Method.read()
	for _, compared := range t.Compared {
		method, err := compared.read()
		s.Compared, methodErr = append(s.Compared, method), cmp.Or(methodErr, err)
	}
	if err := cmp.Or(goalErr, stepsErr, methodErr); err != nil {
		return s, err
	}
	if len(s.Compared) > study.MostMethods {
		return s, fmt.Errorf("at most %d methods can be compared", study.MostMethods)
	}
	return s, s.Method.Heuristic.CheckGoal(s.Puzzle.Goal)
}

func (t methodText) read() (study.Method, error) {
	options := solver.Options{Algorithm: cmp.Or(t.Algorithm, solver.AStar), Heuristic: t.Heuristic, Weight: t.Weight}
	if t.DepthLimit != nil {
		options.DepthLimit = cmp.Or(*t.DepthLimit, solver.ZeroDepth)
	}
	for rule, value := range t.Rules {
		if !slices.Contains(solver.AllRules(), solver.Rule(rule)) {
			return study.Method{}, fmt.Errorf("%.30q is not a rule", rule)
		}
		options.SetRule(solver.Rule(rule), value)
	}
	return study.MethodOf(options), options.Check()
}

func textOf(m study.Method) methodText {
	t := methodText{Algorithm: m.Algorithm, Heuristic: m.Heuristic, Weight: m.Weight, Rules: map[string]string{}}
	if m.DepthLimit != 0 {
		t.DepthLimit = new(m.Options().Depth())
	}
	for _, rule := range solver.AllRules() {
		if value := m.Options().Value(rule); value != m.Algorithm.Default(rule) {
			t.Rules[string(rule)] = value
		}
	}
	return t
}

// Text writes the lesson as Read takes it.
func (l Lesson) Text() (string, error) {
	var file scenes
	for _, s := range l.Scenes {
		t := sceneText{
			Title: s.Title, Note: s.Note, Start: s.Puzzle.Start.String(), Goal: s.Puzzle.Goal.String(), View: s.View, Steps: s.Steps.String(),
			HidesAnswers: s.HidesAnswers, LineByLine: s.LineByLine, Method: textOf(s.Method),
		}
		for _, method := range s.Compared {
			t.Compared = append(t.Compared, textOf(method))
		}
		file.Scene = append(file.Scene, t)
	}
	var text strings.Builder
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	err := cmp.Or(encoder.Encode(header{version, l.Title}), encoder.Encode(file))
	for _, unread := range l.Unread {
		text.WriteString("\n" + unread.Text + "\n")
	}
	return text.String(), err
}
