package lesson

import (
	"cmp"
	"maps"
	"strings"

	"github.com/BurntSushi/toml"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

// The types below are the format, which is TOML. Every later release must read it.

type sceneText struct {
	Title        string       `toml:"title"`
	Note         string       `toml:"note,omitempty"`
	Start        string       `toml:"start,omitempty"`
	Goal         string       `toml:"goal,omitempty"`
	Cost         model.Cost   `toml:"cost,omitzero"`
	View         string       `toml:"view"`
	Steps        string       `toml:"steps,omitempty"`
	HidesAnswers bool         `toml:"hide-answers,omitempty"`
	LineByLine   bool         `toml:"line-by-line,omitempty"`
	Method       *methodText  `toml:"method"`
	Compared     []methodText `toml:"compared,omitempty"`
}

type methodText struct {
	Algorithm  solver.Algorithm  `toml:"algorithm"`
	Heuristic  solver.Heuristic  `toml:"heuristic,omitempty"`
	Weight     float64           `toml:"weight,omitzero"`
	DepthLimit *int              `toml:"depth-limit"`
	Rules      map[string]string `toml:"rules,omitempty"`
}

// Text writes the lesson as Read takes it. What has not changed stays as the user wrote it.
// What has changed is written anew, below its comments.
func (l Lesson) Text() (string, error) {
	head, err := l.headText()
	parts, unread := []string{head}, l.Unread
	for i, scene := range l.Scenes {
		for ; len(unread) > 0 && unread[0].after <= i; unread = unread[1:] {
			parts = append(parts, unread[0].text)
		}
		text, sceneErr := scene.write()
		parts, err = append(parts, text), cmp.Or(err, sceneErr)
	}
	for _, scene := range unread {
		parts = append(parts, scene.text)
	}
	lineEnd := "\n"
	if strings.Contains(l.head, "\r\n") {
		lineEnd = "\r\n"
	}
	for i, part := range parts {
		parts[i] = strings.ReplaceAll(strings.Trim(part, "\r\n"), "\r\n", "\n") + "\n"
	}
	text := strings.ReplaceAll(strings.Join(parts, "\n"), "\n", lineEnd)
	if len(text) > maxBytes {
		return "", errTooLong
	}
	return text, err
}

func (l Lesson) headText() (string, error) {
	keys := decoded(l.head)
	head := newTable(keys)
	if value[int64](head, versionKey, "") == version && head.text("title") == l.Title {
		return l.head, nil
	}
	head.take("title")
	keys = map[string]any{versionKey: version, "title": l.Title}
	maps.Copy(keys, head.left)
	return rewrite(l.head, keys)
}

func (s Scene) write() (string, error) {
	t := s.format()
	if tables := tablesOf(decoded(s.text)["scene"]); len(tables) == 1 {
		was, err := readScene(tables[0])
		if err == nil && was.Same(s) {
			return s.text, nil
		}
		// A board that has not changed keeps its spelling, such as "spiral".
		written := newTable(tables[0])
		if was.Puzzle.Start == s.Puzzle.Start {
			t.Start = written.text("start")
		}
		if was.Puzzle.Goal == s.Puzzle.Goal {
			t.Goal = cmp.Or(written.text("goal"), "last")
		}
	}
	return rewrite(s.text, map[string][]sceneText{"scene": {t}})
}

func (s Scene) format() sceneText {
	if s.View == TextView {
		return sceneText{Title: s.Title, Note: s.Note, View: string(s.View)}
	}
	t := sceneText{
		Title: s.Title, Note: s.Note, Start: s.Puzzle.Start.String(), Goal: s.Puzzle.Goal.String(),
		View: string(s.View), Steps: s.Steps.String(), HidesAnswers: s.HidesAnswers, LineByLine: s.LineByLine,
		Cost: s.Puzzle.Cost, Method: new(textOf(s.Method)),
	}
	for _, method := range s.Compared {
		t.Compared = append(t.Compared, textOf(method))
	}
	return t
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

// rewrite writes keys in place of an old text, and keeps that text's comments above them.
func rewrite(old string, keys any) (string, error) {
	var text strings.Builder
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	err := encoder.Encode(keys)
	return comments(old) + text.String(), err
}
