package sheets

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestDialogsStartInTheSystemsOwnDocumentsFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	t.Setenv("XDG_DOCUMENTS_DIR", "")
	if got := new(Sheets).folder(); got != home {
		t.Errorf("with no such folder: %s", got)
	}
	documents, names := filepath.Join(home, "Dokumente"), []byte(`XDG_DOCUMENTS_DIR="$HOME/Dokumente"`)
	if err := errors.Join(os.Mkdir(documents, 0o700), os.WriteFile(home+"/user-dirs.dirs", names, 0o600)); err != nil {
		t.Fatal(err)
	}
	if got := new(Sheets).folder(); got != documents {
		t.Errorf("got %s, want %s", got, documents)
	}
}
