package lesson

import (
	"regexp"
	"slices"
	"strings"
)

// The TOML library drops comments, so this file finds them. It also finds where each scene begins.

const (
	headingPattern = `(?im:^[ \t]*\[\[?[ \t]*scenes?[ \t]*\])`
	stringPattern  = `"""(?s:\\.|[^\\])*?"{3,5}|'''(?s:.)*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'`
)

// tokens matches a scene's heading, a comment, or a string, inside which neither counts.
var tokens = regexp.MustCompile(`(` + headingPattern + `)|(#[^\r\n]*)|` + stringPattern)

// tokensWithoutStrings is for a text that is not valid TOML, in which a string may never end.
var tokensWithoutStrings = regexp.MustCompile(`(` + headingPattern + `)|(#[^\r\n]*)`)

// cutAtScenes returns what stands before the first scene, and then each scene with the comments above its heading.
func cutAtScenes(text string, tokens *regexp.Regexp) (parts []string) {
	from, above, end := 0, -1, 0 // above is where the latest run of comment lines begins, if nothing has followed it
	for _, match := range tokens.FindAllStringSubmatchIndex(text, -1) {
		gap, isHeading, isComment := text[end:match[0]], match[2] >= 0, match[4] >= 0
		if strings.TrimSpace(gap) != "" || !isHeading && !isComment {
			above = -1
		}
		line := len(strings.TrimRight(text[:match[0]], " \t"))
		if above < 0 && (isHeading || isComment && strings.HasSuffix(text[:line], "\n")) {
			above = line
		}
		if isHeading {
			parts, from, above = append(parts, text[from:above]), above, -1
		}
		end = match[1]
	}
	return append(parts, text[from:])
}

// comments returns a text's comments, each on a line of its own.
func comments(text string) string {
	var lines strings.Builder
	for _, token := range tokens.FindAllString(text, -1) {
		if token[0] == '#' {
			lines.WriteString(token + "\n")
		}
	}
	return lines.String()
}

// WouldStrip reports whether saving the lesson over a file would lose a comment or an unknown key that the file has.
func (l Lesson) WouldStrip(path string) bool {
	old, _ := FileText(path) // what cannot be read has nothing to tell of
	text, _ := l.Text()
	for comment := range strings.Lines(comments(old)) {
		if !strings.Contains(text, strings.TrimSpace(comment)) {
			return true
		}
	}
	was, _ := Read(old)
	kept := l.UnknownKeys()
	return slices.ContainsFunc(was.UnknownKeys(), func(key string) bool { return !slices.Contains(kept, key) })
}
