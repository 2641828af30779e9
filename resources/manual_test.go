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
			if _, err := os.Stat("docs/" + link[1]); err != nil {
				t.Errorf("%s: %v", page.File, err)
			}
		}
	}
}

func TestTheLessonUsesExamplesThatExist(t *testing.T) {
	lesson, err := docs.ReadFile("docs/lesson.md")
	asked := regexp.MustCompile(`Load \*\*(.+?)\*\*`).FindAllStringSubmatch(string(lesson), -1)
	if err != nil || len(asked) < 5 {
		t.Fatalf("%v, %v", asked, err)
	}
	var names strings.Builder
	for _, example := range Examples() {
		names.WriteString(example.Name + "\n")
	}
	for _, name := range asked {
		if !strings.Contains(names.String(), name[1]+"\n") {
			t.Errorf("no example %q", name[1])
		}
	}
}
