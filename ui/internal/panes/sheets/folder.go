package sheets

import (
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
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

// showChooser opens a chooser on the folder.
func (s *Sheets) showChooser(chooser *dialog.FileDialog) {
	if location, err := storage.ListerForURI(storage.NewFileURI(s.folder())); err == nil {
		chooser.SetLocation(location)
	}
	chooser.Show()
	size := s.frame.Canvas().Size()
	chooser.Resize(fyne.NewSize(0.7*size.Width, 0.8*size.Height))
}
