package cache

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slidewise/solver/internal/pdb"
	"slidewise/solver/internal/sandbox"
)

func TestTroubleWithTheLargeTablesNamesItsCause(t *testing.T) {
	large := pdb.Key{Size: pdb.LargeSize, Large: true}
	troubles := map[string]func(path string) error{
		"have not been built":          func(string) error { return nil },
		"is damaged: it ends too soon": func(path string) error { return os.WriteFile(path, []byte("pdb"), 0o600) },
		"is a directory":               func(path string) error { return os.Mkdir(path, 0o700) },
	}
	if os.Geteuid() > 0 { // permissions do not stop root
		troubles["permission denied"] = func(path string) error { return os.WriteFile(path, nil, 0) }
	}
	for want, cause := range troubles {
		sandbox.Enter(t)
		path, err := pathOf(large)
		check(t, err)
		check(t, os.MkdirAll(filepath.Dir(path), 0o700))
		check(t, cause(path))
		for range 2 { // the second time, the file is not read again
			if _, err := Get(t.Context(), large); !errors.Is(err, ErrNotBuilt) || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}
