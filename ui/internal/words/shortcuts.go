package words

import "strings"

// Shortcuts writes the window's shortcuts in a text as the keyboard of that system, a runtime.GOOS, has them.
func Shortcuts(text, system string) string {
	if system == "darwin" {
		return strings.ReplaceAll(text, "Ctrl+", "Cmd+")
	}
	return text
}
