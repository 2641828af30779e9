package worksheet

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAClassListIsReadHoweverItWasSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "class.txt")
	for saved, want := range map[string][]string{
		"Zoë\nAl B\n":                           {"Zoë", "Al B"},
		"\ufeff Zoe\u0308 \r\n\r\n \rAl\t B":    {"Zoë", "Al B"},
		"\xff\xfeZ\x00o\x00\xeb\x00\n\x00A\x00": {"Zoë", "A"},
		"Zo\xeb\n":                              nil,
		strings.Repeat("Al, ", 30):              nil,
	} {
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		var names []string
		list, err := ReadList(path)
		if err == nil {
			names, err = Names(list)
		}
		if !slices.Equal(names, want) || (err != nil) != (want == nil) {
			t.Errorf("%q: got %q, %v", saved, names, err)
		}
	}
}
