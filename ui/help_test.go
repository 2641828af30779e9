package ui

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestHelpFitsASmallScreen(t *testing.T) {
	open(t).press(fyne.KeyF1)
	windows := fyne.CurrentApp().Driver().AllWindows()
	if least := windows[len(windows)-1].Content().MinSize(); least.Width > 1000 || least.Height > 640 {
		t.Errorf("help needs %v", least)
	}
}
