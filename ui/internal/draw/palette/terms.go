package palette

import (
	"regexp"
	"strings"
)

// Run is a stretch of text in one colour.
type Run struct {
	Text string
	Role Role
}

// terms finds g, h and f. Each group is named for its role, and N stands for a number.
var terms = regexp.MustCompile(strings.ReplaceAll(strings.Join([]string{
	`\b(?P<f>f) = (?P<g>N) \+ (?:N·)?(?P<h>N) = (?P<f>N)`, // f = 3 + 2 = 5
	`(?P<g>N)\+(?:N·)?(?P<h>N)=(?P<f>N(?:→N)?)`,           // 3+2=5
	`\b(?P<g>g\b(?: ?=? ?N)?)`,                            // g, g 3 or g = 3
	`\b(?P<h>h\b(?: ?=? ?N)?)`,
	`\b(?P<f>f\b(?: ?=? ?N)?)`,
}, "|"), "N", `\d+(?:[.,]\d+)*`))

// Runs splits a text by colour. Only under InkTerms and MutedTerms is there more than one run.
func Runs(text string, role Role) (runs []Run) {
	done := 0
	if role == InkTerms || role == MutedTerms {
		for _, match := range terms.FindAllStringSubmatchIndex(text, -1) {
			for group, name := range terms.SubexpNames() {
				if from, to := match[2*group], match[2*group+1]; name != "" && from >= 0 {
					runs, done = append(runs, Run{text[done:from], role}, Run{text[from:to], Role(name)}), to
				}
			}
		}
	}
	return append(runs, Run{text[done:], role})
}
