package resources

import (
	"embed"
	"strings"
)

//go:embed docs/*.md
var docs embed.FS

// Page is one page of the manual.
type Page struct{ File, Title, Markdown string }

// Manual lists the pages in reading order.
func Manual() []Page {
	var pages []Page
	for name := range strings.FieldsSeq("window keys lesson search practice compare algorithms heuristics counting marking worksheets boards export large command-line performance code") {
		text, err := docs.ReadFile("docs/" + name + ".md")
		if err != nil {
			panic(err) // the pages are built in, and tested
		}
		heading, _, _ := strings.Cut(string(text), "\n")
		pages = append(pages, Page{name + ".md", strings.TrimSpace(strings.TrimPrefix(heading, "#")), string(text)})
	}
	return pages
}
