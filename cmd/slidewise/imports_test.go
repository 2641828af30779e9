package main

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages from the top down. Each may import only those below it, and its own subfolders.
var layers = []string{
	"cmd", "ui/cli", "ui/internal/feature", "ui/internal/panes", "ui/internal/views", "ui/internal/platform/tab", "ui/internal/widgets",
	"ui/internal/theme", "ui/internal/workspace", "ui/internal/settings", "ui/internal/files", "ui/internal/memory",
	"ui/internal/draw", "ui/internal/words", "ui/internal/atlas", "ui/internal/trace", "ui/internal/study",
	"ui/internal/platform", "solver", "model", "resources",
}

// featureUses says whose facts a feature may use. A lesson and a link show other features.
var featureUses = map[string][]string{
	"lesson": {"search", "compare", "heuristic", "practice"},
	"link":   {"lesson", "search", "compare", "heuristic", "practice"},
}

var (
	inFeature = regexp.MustCompile(`^ui/internal/feature/(\w+)`)
	isPane    = regexp.MustCompile(`^ui/internal/feature/\w+/pane$`)
	// Only these may depend on Fyne, even through another package.
	drawsWindows = regexp.MustCompile(`^(cmd/slidewise|ui|ui/internal/(panes.*|platform/tab|views|widgets|theme|feature/\w+/pane))$`)
	// These may not depend on anything that knows a puzzle.
	generalKit = regexp.MustCompile(`^ui/internal/(widgets|theme)$`)
)

// layerOf puts the shell, which is package ui, beside the command line.
func layerOf(name string) int {
	if name == "ui" {
		name = "ui/cli"
	}
	return slices.IndexFunc(layers, func(layer string) bool { return strings.HasPrefix(name+"/", layer+"/") })
}

// faultOf says why one of our packages may not depend on another package, or returns "".
func faultOf(name, dep string) string {
	if strings.HasPrefix(dep, "fyne.io/") && !drawsWindows.MatchString(name) {
		return "only the shell, the panes and the widgets know Fyne"
	}
	dep, ours := strings.CutPrefix(dep, "slidewise/")
	from, to := inFeature.FindStringSubmatch(name), inFeature.FindStringSubmatch(dep)
	switch {
	case !ours:
	case layerOf(dep) < layerOf(name):
		return "imports run down"
	case generalKit.MatchString(name) && dep == "model":
		return "the general kit knows no puzzle"
	case isPane.MatchString(name) && isPane.MatchString(dep):
		return "no pane knows another"
	case from != nil && to != nil && from[1] != to[1] && !slices.Contains(featureUses[from[1]], to[1]):
		return "a feature stands alone"
	case strings.HasPrefix(name, "ui/internal/workspace/") && strings.HasPrefix(dep, "ui/internal/workspace"):
		return "the workspace's parts know nothing of each other"
	}
	return ""
}

func TestImportsRunOneWay(t *testing.T) {
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")
	list.Dir = "../.."
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		deps := strings.Fields(line)
		name := strings.TrimPrefix(deps[0], "slidewise/")
		if layerOf(name) < 0 {
			t.Errorf("%s is in no layer", name)
		}
		for _, dep := range deps[1:] {
			if fault := faultOf(name, dep); fault != "" {
				t.Errorf("%s depends on %s, but %s", name, dep, fault)
				break
			}
		}
	}
}
