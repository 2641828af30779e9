//go:build unix

package files_test

import (
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"

	"slidewise/ui/internal/files"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestANewFileFollowsTheUmaskAndAnOldOneKeepsItsMode(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o027))
	check(t, os.WriteFile("old", nil, 0o600), os.Chmod("old", 0o664))
	for name, want := range map[string]fs.FileMode{"new": 0o640, "old": 0o664} {
		check(t, files.Write(name, []byte("data")))
		info, err := os.Stat(name)
		check(t, err)
		if info.Mode() != want {
			t.Errorf("%s has %v, want %v", name, info.Mode(), want)
		}
	}
}

func TestADanglingLinkIsFollowed(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.MkdirAll("a/b", 0o700), os.Symlink("a/b", "short"), os.Symlink("../target", "a/b/link"), os.Symlink("short/link", "first"))
	check(t, files.Write("first", []byte("data")))
	data, err := os.ReadFile("a/target")
	if link, _ := os.Readlink("first"); err != nil || string(data) != "data" || link != "short/link" {
		t.Errorf("%q, %q, %v", data, link, err)
	}
}

func TestARefusalNamesItsCauseAndChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("kept", []byte("kept"), 0o444), os.Symlink("kept", "link"), os.Symlink("gone/file", "lost"), os.Symlink("loop", "loop"))
	for name, want := range map[string]string{
		"kept": "it is read-only", "link": "it is read-only", "lost": "there is no folder gone", "loop": "circle",
		".": "not an ordinary file", "kept/file": "not a directory",
	} {
		if err := files.Write(name, []byte("new")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
	}
	entries, _ := os.ReadDir(".")
	if data, _ := os.ReadFile("kept"); string(data) != "kept" || len(entries) != 4 {
		t.Errorf("%q, %v", data, entries)
	}
}
