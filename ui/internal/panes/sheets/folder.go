package sheets

import (
	"os"
	"path/filepath"
)

// folder falls back on the home folder, since the last one may have been on a memory stick.
func (s *Sheets) folder() string {
	if _, err := os.Stat(s.Folder); err == nil {
		return s.Folder
	}
	home, _ := os.UserHomeDir() // without one, the working folder serves
	return home
}

func (s *Sheets) rememberFolderOf(file string) {
	if dir, err := filepath.Abs(filepath.Dir(file)); err == nil {
		s.Folder = dir
	}
}
