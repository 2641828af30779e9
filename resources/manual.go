package resources

import (
	"embed"
	"strings"
)

//go:embed docs/*.md
var docs embed.FS

// readingOrder has a line each for everyone, a player, a student, a lecturer and reference, as the README's table does.
const readingOrder = `
	window boards links keys
	playing large
	search practice checking compare
	lesson worksheets marking export
	algorithms heuristics counting command-line performance changes code credits`

// Page is one page of the manual.
type Page struct{ File, Title, Markdown string }

// Manual lists the pages in reading order.
func Manual() []Page {
	var pages []Page
	for name := range strings.FieldsSeq(readingOrder) {
		text, err := docs.ReadFile("docs/" + name + ".md")
		if err != nil {
			panic(err) // the pages are built in, and tested
		}
		heading, _, _ := strings.Cut(string(text), "\n")
		pages = append(pages, Page{name + ".md", strings.TrimSpace(strings.TrimPrefix(heading, "#")), string(text)})
	}
	return pages
}
