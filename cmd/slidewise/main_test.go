package main

import (
	"os"
	"reflect"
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
