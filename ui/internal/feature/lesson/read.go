package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/feature/compare"
	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/files"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/workspace"
)

const versionKey, version = "slidewise-lesson", 1

// maxBytes is more than any lesson needs.
const maxBytes = 1 << 20

var errTooLong = errors.New("this is too long to be a lesson")

const headingAdvice = "Begin every scene with [[scene]], spelled just so"

// ReadFile reads a lesson's file.
func ReadFile(path string) (Lesson, error) {
	text, err := FileText(path)
	if err != nil {
		return Lesson{}, err
	}
	l, err := Read(text)
	if err == nil {
		l.File, err = filepath.Abs(path)
	}
	return l, err
}

// FileText reads a file as text, far enough for Read to tell that it is too long.
func FileText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // it was only read
	text, err := files.ReadText(file, 2*maxBytes)
	return string(text), err
}

// Read takes each scene by itself, so that a bad one spoils no other. It fails if the text is no lesson.
func Read(text string) (Lesson, error) {
	if len(text) > maxBytes {
		return Lesson{}, errTooLong
	}
	keys, meta, err := decode(text, 0)
	if err != nil {
		return readApart(text, err)
	}
	tables, err := takeScenes(keys, meta)
	head := newTable(keys)
	l := Lesson{Title: head.text("title")}
	switch number := value[int64](head, versionKey, "a number"); {
	case number > version:
		return Lesson{}, errors.New("a newer Slidewise wrote this lesson")
	case number != version:
		return Lesson{}, errors.New("this is not a lesson: it does not begin with slidewise-lesson = 1")
	case err != nil || head.err() != nil:
		return Lesson{}, cmp.Or(err, head.err())
	}
	parts := cutAtScenes(text, tokens)
	if len(parts) != 1+len(tables) { // the scenes are written inline, so the head takes all the comments
		parts = append([]string{text}, make([]string, len(tables))...)
	}
	l.head, err = standAlone(parts[0], keys)
	for i, table := range tables {
		err = cmp.Or(err, l.addScene(parts[1+i], table))
	}
	return l, err
}

// readApart reads a text that is not valid TOML as a whole, by decoding each scene alone.
func readApart(text string, cause error) (Lesson, error) {
	parts := cutAtScenes(text, tokensWithoutStrings)
	if len(parts) == 1 {
		return Lesson{}, cause
	}
	l, err := Read(parts[0])
	linesAbove := strings.Count(parts[0], "\n")
	for _, part := range parts[1:] {
		if table, fault := decodeScene(part, linesAbove); fault != nil {
			l.addUnread(part, "", fault)
		} else {
			err = cmp.Or(err, l.addScene(part, table))
		}
		linesAbove += strings.Count(part, "\n")
	}
	return l, err
}

// decode decodes a part of a file. An error names its line in the whole file.
func decode(part string, linesAbove int) (keys map[string]any, meta toml.MetaData, err error) {
	meta, err = toml.Decode(part, &keys)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		err = fmt.Errorf("line %d: %s", linesAbove+syntax.Position.Line, strings.TrimSuffix(syntax.Message, "."))
		if strings.Contains(strings.ToLower(syntax.Message), "key 'scene") {
			err = fmt.Errorf("%w. A scene has each key once. %s", err, headingAdvice)
		}
	}
	return keys, meta, err
}

func decodeScene(part string, linesAbove int) (map[string]any, error) {
	keys, meta, err := decode(part, linesAbove)
	if err != nil {
		return nil, err
	}
	tables, err := takeScenes(keys, meta)
	if err != nil || len(tables) != 1 || len(keys) > 0 {
		return nil, cmp.Or(err, errors.New("a heading in it is not understood. "+headingAdvice))
	}
	return tables[0], nil
}

// addScene adds a table as a scene, or as an unread one. The part is the text that it came from.
func (l *Lesson) addScene(part string, table map[string]any) (err error) {
	scene, fault := readScene(table)
	scene.text, err = standAlone(part, map[string]any{"scene": []map[string]any{table}})
	if fault != nil {
		l.addUnread(scene.text, cmp.Or(scene.Title, "Untitled"), fault)
	} else {
		l.Scenes = append(l.Scenes, scene)
	}
	return err
}

func (l *Lesson) addUnread(text, title string, fault error) {
	name := fmt.Sprint("scene ", len(l.Scenes)+len(l.Unread)+1)
	if title != "" {
		name += fmt.Sprintf(", “%.60s”", title)
	}
	l.Unread = append(l.Unread, Unread{fmt.Errorf("%s: %w", name, fault), text, len(l.Scenes)})
}

// UnknownKeys names the keys outside the scenes that mean nothing to Slidewise. They are written back.
func (l Lesson) UnknownKeys() []string {
	head := newTable(decoded(l.head))
	head.take(versionKey)
	head.take("title")
	return slices.Sorted(maps.Keys(head.left))
}

// takeScenes removes the scenes from a file's keys. They come in the file's order, however their headings are spelled.
func takeScenes(keys map[string]any, meta toml.MetaData) (scenes []map[string]any, err error) {
	waiting := map[string][]map[string]any{}
	for name, held := range keys {
		if tables := tablesOf(held); tables != nil && strings.TrimSuffix(strings.ToLower(name), "s") == "scene" {
			waiting[name] = tables
			delete(keys, name)
		}
	}
	heading := ""
	for _, key := range meta.Keys() {
		tables, isScene := waiting[key[0]]
		count := len(tables)
		switch {
		case len(key) == 1 && (meta.Type(key[0]) == "ArrayHash" || isScene && meta.Type(key[0]) == "Hash"):
			heading, count = key[0], min(1, count)
		case isScene && len(key) > 1 && heading != "" && key[0] != heading: // TOML gives it to another scene
			return nil, fmt.Errorf("[%.30s] stands under [[%.30s]]. %s", key, heading, headingAdvice)
		case key[0] == heading:
			continue
		}
		if isScene {
			scenes, waiting[key[0]] = append(scenes, tables[:count]...), tables[count:]
		}
	}
	return scenes, nil
}

// standAlone returns a part of a file if it holds just these keys, and otherwise writes them anew.
func standAlone(part string, keys map[string]any) (string, error) {
	if reflect.DeepEqual(decoded(part), keys) {
		return part, nil
	}
	return rewrite(part, keys)
}

// decoded returns a text's keys, or none if it is not TOML.
func decoded(text string) (keys map[string]any) {
	if _, err := toml.Decode(text, &keys); err != nil {
		return nil
	}
	return keys
}

func readScene(keys map[string]any) (Scene, error) {
	t := newTable(keys)
	s := Scene{
		Title: t.text("title"), Note: t.text("note"), View: cmp.Or(workspace.PageName(t.word("view")), search.TreePage),
		HidesAnswers: value[bool](t, "hide-answers", "true or false"),
		LineByLine:   value[bool](t, "line-by-line", "true or false"),
	}
	start, goal, steps := t.text("start"), cmp.Or(t.text("goal"), "last"), t.text("steps")
	cost := cmp.Or(t.word("cost"), "unit")
	var goalErr, stepsErr, methodErr error
	s.Method, methodErr = readMethod(t.table("method"))
	for _, compared := range t.tables("compared") {
		method, err := readMethod(compared)
		s.Compared, methodErr = append(s.Compared, method), cmp.Or(methodErr, err)
	}
	t.finish()
	if err := t.err(); err != nil {
		return s, err
	}
	if !slices.Contains(Views, s.View) {
		return s, fmt.Errorf("the view %.30q is not one of %q", s.View, Views)
	}
	if s.View == TextView {
		return Scene{Title: s.Title, Note: s.Note, View: TextView}, nil
	}
	var err error
	s.Puzzle.Start, err = notation.ParseBoard(start, notation.Options{})
	if err != nil {
		return s, fmt.Errorf("in the start: %w", err)
	}
	s.Puzzle.Goal, goalErr = notation.ParseGoal(goal, s.Puzzle.Start.Size())
	if s.View == practice.Page {
		steps = cmp.Or(steps, "0-end")
	}
	s.Steps, stepsErr = ParseSteps(cmp.Or(steps, "0"))
	if err := cmp.Or(goalErr, stepsErr, methodErr, s.Puzzle.Cost.UnmarshalText([]byte(cost))); err != nil {
		return s, err
	}
	if len(s.Compared) > compare.MostMethods {
		return s, fmt.Errorf("at most %d methods can be compared", compare.MostMethods)
	}
	return s, s.Method.Options().CheckPuzzle(s.Puzzle)
}

func readMethod(t table) (study.Method, error) {
	heuristic := t.text("heuristic")
	name, _, _ := strings.Cut(heuristic, ":") // a formula follows the colon, and its letter case matters
	options := solver.Options{
		Algorithm: cmp.Or(solver.Algorithm(t.word("algorithm")), solver.AStar),
		Heuristic: solver.Heuristic(strings.ToLower(name) + heuristic[len(name):]),
		Weight:    t.number("weight"),
	}
	if t.find("depth-limit") != "" {
		options.DepthLimit = cmp.Or(int(value[int64](t, "depth-limit", "a whole number")), solver.ZeroDepth)
	}
	rules := t.table("rules")
	for _, rule := range solver.AllRules() {
		if rules.find(string(rule)) != "" {
			options.SetRule(rule, rules.word(string(rule)))
		}
	}
	rules.finish()
	t.finish()
	return study.MethodOf(options), options.Check()
}
