package resources

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func TestTheManualHasEveryPageAndNoBrokenLink(t *testing.T) {
	if files, _ := filepath.Glob("docs/*.md"); len(files) != len(Manual()) {
		t.Errorf("%d pages are listed, of %v", len(Manual()), files)
	}
	links := regexp.MustCompile(`\]\(([^)#:]+)(#[^)]*)?\)`)
	for _, page := range Manual() {
		for _, link := range links.FindAllStringSubmatch(page.Markdown, -1) {
			if _, err := os.Stat("docs/" + link[1]); err != nil {
				t.Errorf("%s: %v", page.File, err)
			}
		}
	}
}
