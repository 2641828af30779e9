// Package sandbox keeps tests out of the user's own cache folder.
package sandbox

import (
	"os"
	"testing"
)

// variables name that folder, on one system or another.
var variables = []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"}

// Enter gives one test an empty folder.
func Enter(t testing.TB) {
	dir := t.TempDir()
	for _, name := range variables {
		t.Setenv(name, dir)
	}
}

// Run runs a package's tests in one folder, so that they build each table once.
func Run(m *testing.M) {
	dir, err := os.MkdirTemp("", "slidewise")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }() // the system sweeps up what is left
	for _, name := range variables {
		if err := os.Setenv(name, dir); err != nil {
			panic(err)
		}
	}
	m.Run()
}
