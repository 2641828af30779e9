package resources

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheManualHasEveryPageAndNoBrokenLink(t *testing.T) {
	if files, _ := filepath.Glob("docs/*.md"); len(files) != len(Manual()) {
		t.Errorf("%d pages are listed, of %v", len(Manual()), files)
	}
	links := regexp.MustCompile(`\]\(([^)#:]+)(#[^)]*)?\)`)
	for _, page := range Manual() {
		for _, link := range links.FindAllStringSubmatch(page.Markdown, -1) {
			target, err := os.ReadFile("docs/" + link[1])
			if err != nil {
				t.Errorf("%s: %v", page.File, err)
			}
			heading := "# " + strings.ReplaceAll(strings.TrimPrefix(link[2], "#"), "-", " ") + "\n"
			if link[2] != "" && !strings.Contains(strings.ToLower(strings.ReplaceAll(string(target), "-", " ")), heading) {
				t.Errorf("%s: %s has no heading %s", page.File, link[1], link[2])
			}
		}
	}
}
