package main

import (
	"os"
	"os/exec"
	"reflect"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

// asApp makes the test binary act as the app, which spares the window test a second link.
const asApp = "SLIDEWISE_TEST_AS_APP"

func TestMain(m *testing.M) {
	if os.Getenv(asApp) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

func TestMetadataAgreesWithFyneApp(t *testing.T) {
	var file struct {
		Details struct {
			Icon, Name, ID, Version string
			Build                   int
		}
		Migrations map[string]bool
	}
	if _, err := toml.DecodeFile("../../FyneApp.toml", &file); err != nil {
		t.Fatal(err)
	}
	icon, err := os.ReadFile("../../" + file.Details.Icon)
	if err != nil {
		t.Fatal(err)
	}
	got := []any{metadata.Name, metadata.ID, metadata.Version, metadata.Build, metadata.Migrations, metadata.Icon.Content()}
	want := []any{file.Details.Name, file.Details.ID, file.Details.Version, file.Details.Build, file.Migrations, icon}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v, and the same icon", got[:5], want[:5])
	}
}

func TestImportsRunOneWay(t *testing.T) {
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")
	list.Dir = "../.."
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	const ours, fyne, app = "slidewise/", "fyne.io/", "fyne.io/fyne/v2/app"
	const words, draw, workspace = ours + "ui/internal/words", ours + "ui/internal/draw", ours + "ui/internal/workspace"
	// The first rule whose prefix fits a package lists what it may not depend on.
	rules := [][]string{
		{"resources", ours, fyne},
		{"model", ours + "solver", ours + "ui", ours + "resources", fyne},
		{"solver", ours + "ui", ours + "resources", fyne},
		{"ui/internal/course", words, draw, workspace, fyne},
		{"ui/internal/words", draw, workspace, fyne},
		{"ui/internal/draw", workspace, fyne},
		{"ui/internal/workspace/", workspace, fyne}, // its three parts know nothing of each other
		{"ui/internal/widgets", workspace, app},
		{"ui/internal/theme", workspace, app},
		{"ui/internal/panes", ours + "ui/internal/panes/", app}, // no pane knows another
		{"ui/", fyne},
		{"ui", app},
		{"cmd/slidewise-cli", fyne},
		{"cmd/slidewise"},
	}
packages:
	for line := range strings.Lines(string(out)) {
		name, deps, _ := strings.Cut(line, " ")
		for _, rule := range rules {
			if strings.HasPrefix(name, ours+rule[0]) {
				for _, barred := range rule[1:] {
					if strings.Contains(" "+deps, " "+barred) {
						t.Errorf("%s depends on %s", name, barred)
					}
				}
				continue packages
			}
		}
		t.Errorf("%s has no rule", name)
	}
}
