package sheets

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"slidewise/ui/internal/platform"
)

// folder falls back on the Documents folder, since the last one may have been on a memory stick.
func (s *Sheets) folder() string {
	if platform.Downloads != "" {
		return platform.Downloads
	}
	if _, err := os.Stat(s.Folder); err == nil {
		return s.Folder
	}
	xdg.Reload()
	if isFolder(xdg.UserDirs.Documents) {
		return xdg.UserDirs.Documents
	}
	return xdg.Home
}

func (s *Sheets) rememberFolderOf(file string) {
	if dir, err := filepath.Abs(filepath.Dir(file)); err == nil {
		s.Folder = dir
	}
}
