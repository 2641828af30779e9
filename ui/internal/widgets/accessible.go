package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
)

// iconNames name the buttons that have no text.
var iconNames = map[fyne.ThemeIconName]string{
	fynetheme.IconNameMediaSkipPrevious: "First step",
	fynetheme.IconNameNavigateBack:      "Previous step",
	fynetheme.IconNameNavigateNext:      "Next step",
	fynetheme.IconNameMediaSkipNext:     "Last step",
	fynetheme.IconNameContentUndo:       "Undo",
	fynetheme.IconNameContentRedo:       "Redo",
	fynetheme.IconNameArrowDropDown:     "More choices",
}

// AccessibilityLabel is the button's name for a screen reader.
func (b *Button) AccessibilityLabel() string {
	if b.face.Text == "?" {
		return "Explain"
	}
	return cmp.Or(b.face.Text, iconNames[b.face.Icon])
}

// AccessibilityRole is for Fyne.
func (b *Button) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// AccessibilityLabel is the whole text, whether or not it fits.
func (l *Label) AccessibilityLabel() string { return l.text }

// AccessibilityRole is for Fyne.
func (l *Label) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
