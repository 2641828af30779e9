package ui

import (
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
)

// folder is where the user last opened or saved a file.
type folder struct{ last string }

// path falls back on the home folder, since the last one may have been on a memory stick.
func (f *folder) path() string {
	if _, err := os.Stat(f.last); err == nil {
		return f.last
	}
	home, _ := os.UserHomeDir() // without one, the working folder serves
	return home
}

func (f *folder) follow(file string) {
	if dir, err := filepath.Abs(filepath.Dir(file)); err == nil {
		f.last = dir
	}
}

// show opens a chooser on the folder.
func (f *folder) show(chooser *dialog.FileDialog, frame fyne.Window) {
	if location, err := storage.ListerForURI(storage.NewFileURI(f.path())); err == nil {
		chooser.SetLocation(location)
	}
	chooser.Show()
	size := frame.Canvas().Size()
	chooser.Resize(fyne.NewSize(0.7*size.Width, 0.8*size.Height))
}
