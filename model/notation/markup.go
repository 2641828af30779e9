package notation

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

const listedBoard = `(\s+(\S{4}|\pL|[(\[{]|\S*[^.\s]\s+\S+\s+\S+\s+\S))`

// rewrites turn the markup of other languages into brackets, separators and arrows.
// Each is tried only on a line that holds its sign, since most lines hold none.
var rewrites = []struct {
	sign    string
	pattern *regexp.Regexp
	with    string
}{
	// A ruled line
	{"", regexp.MustCompile(`^[\s|:]*[-+=*~]{3}[-+=*~|:\s]*$`), ""},
	// HTML and XML
	{"<!--", regexp.MustCompile(`<!--(.*?)(-->|$)`), "#$1"},
	{"&", regexp.MustCompile(`&(nbsp|#160|e[mn]sp);`), " "},
	{"&", regexp.MustCompile(`&rarr;`), "→"},
	{"<", regexp.MustCompile(`(?i)<t[dh]\b[^<>]*(>\s*</t[dh]>|/>)`), " _ "},
	{"<", regexp.MustCompile(`(?i)<(tr|row)\b[^<>]*>`), "["},
	{"<", regexp.MustCompile(`(?i)</(tr|row)>`), "]"},
	{"<", regexp.MustCompile(`(?i)<br\s*/?>`), "/"},
	{"<", regexp.MustCompile(`(?i)<(?:\w+\s[^<>]*["'])?((?:goal|target|final|start|initial)[\w-]*)[^<>]*>`), " $1: "},
	{"<", regexp.MustCompile(`</?[a-zA-Z]\w*(\s+[a-zA-Z][^<>]*)?\s*/?>`), "  "},
	// LaTeX, and line breaks inside a string
	{`\`, regexp.MustCompile(`\\\\(\[\w+\])?|\\cr\b`), "/"},
	{`\`, regexp.MustCompile(`\\n([^a-z]|x|$)`), "/$1"},
	{`\`, regexp.MustCompile(`\\begin\{(array|tabular)\}(\[\w\])?\{([^{}]|\{[^{}]*\})*\}|\\begin\{[^{}]*\}`), "["},
	{`\`, regexp.MustCompile(`\\end\{[^{}]*\}`), "]"},
	{`\`, regexp.MustCompile(`\\(to|mapsto|implies|x?(?i:(long)?rightarrow))\b(\{[^{}]*\})?`), "→"},
	{`\`, regexp.MustCompile(`\\([hv]?phantom|hspace)\{[^{}]*\}|\\([][(),;! ]|$)`), " "},
	{`\`, regexp.MustCompile(`\\(hline|[a-z]+rule|q?quad|left|right|centering)\b`), " "},
	{`\`, regexp.MustCompile(`\\[a-zA-Z]+\{([^{}]*)\}`), " $1 "},
	{`\`, regexp.MustCompile(`\\([_#*{}])`), "$1"},
	// Markdown's bold, Lisp's arrays, and a number sign in a label
	{"**", regexp.MustCompile(`\*\*(\w+)\*\*`), "  $1  "},
	{"#", regexp.MustCompile(`#(2[aA])?\(`), "("},
	{"#", regexp.MustCompile(`^([^#]*\pL ?)#(\d+\s*[:.)])`), "$1$2"},
	// A spreadsheet's error, which would hide the rest of its row as a comment
	{"#", regexp.MustCompile(`#(?:(N)/(A)|([A-Z]+)(?:/0)?[!?])([,;\t]|$)`), "$1$2$3$4"},
	// A missing value, whose slash ends no row
	{"/", regexp.MustCompile(`\b([nN])/([aA])\b`), "$1$2 "},
	// Whole numbers as data tools write them: 4.0, 4.000e+00 and 1.200e+01
	{".0", regexp.MustCompile(`\b(\d+)\.0+([eE]\+0+)?\b([^.]|$)`), "$1$3"},
	{"+", regexp.MustCompile(`\b(\d)\.(\d)0*[eE]\+0?1\b`), "$1$2"},
	// A date, and the number of a line in a list
	{"20", regexp.MustCompile(`\b(20\d\d/\d\d?/\d\d?|\d\d?/\d\d?/20\d\d)\b`), "date"},
	{".", regexp.MustCompile(`^(\s*\d+)\.` + listedBoard), "$1:$2"},
	{")", regexp.MustCompile(`^(\s*)\(?(\d+)\)` + listedBoard), "$1$2:$3"},
	// An empty box as the blank, among numbers or among other boxes
	{"[]", regexp.MustCompile(`(^|\d +)\[\]( +\d|$)`), "${1}_ $2"},
	{"[ ", regexp.MustCompile(`(^|\d +)\[ \]( +\d|$)`), "$1 _ $2"},
	{"[ ", regexp.MustCompile(`(\] ?)\[ +\]|\[ +\]( ?\[)`), "$1/_/$2"},
	// An empty string on a line of its own, as in indented JSON
	{`"`, regexp.MustCompile(`^\s*" ?"(,?)\s*$`), "_$1"},
}

var (
	drawnArrow = regexp.MustCompile(`[-=─—]+>|<[-=─—]+`)
	hyphenated = regexp.MustCompile(`\b(\d+-){2,}\d+\b|\b(\d\d?-|[a-zA-Z_]-){8,}\w\b`)
	rounded    = regexp.MustCompile(`\b\d[.,]\d+E\+(0[789]|1[45])\b`)
)

// withoutMarkup rewrites a line in the few signs that the reader knows.
func withoutMarkup(line string) (string, error) {
	if !strings.ContainsAny(line, `&<>\*#"-[/=.)+`) {
		return line, nil
	} else if strings.Contains(line, "E+") && rounded.MatchString(line) {
		return "", fmt.Errorf("%s may be a board that a spreadsheet has rounded: enter it again as text",
			quote(rounded.FindString(line)))
	}
	for _, r := range rewrites {
		if strings.Contains(line, r.sign) {
			line = r.pattern.ReplaceAllString(line, r.with)
		}
	}
	if strings.Count(line, "-") > 1 {
		line = hyphenated.ReplaceAllStringFunc(line, strings.NewReplacer("-", "/").Replace)
	}
	if strings.ContainsAny(line, "<>") {
		line = drawnArrow.ReplaceAllStringFunc(line, func(drawn string) string {
			sign := "→"
			if drawn[0] == '<' {
				sign = "←"
			}
			return fmt.Sprintf("%-*s", utf8.RuneCountInString(drawn), sign) // columns stay lined up
		})
	}
	return line, nil
}
