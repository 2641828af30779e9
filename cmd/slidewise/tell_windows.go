package main

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

// tell prints a text, or shows it in a dialog: a program that is linked as a window has no console to print to.
func tell(out *os.File, text string) {
	if _, err := fmt.Fprintln(out, text); err == nil {
		return
	}
	icon := uint32(windows.MB_ICONINFORMATION)
	if out == os.Stderr {
		icon = windows.MB_ICONERROR
	}
	text = strings.ReplaceAll(text, "\x00", "")                                                                 // which Windows cannot take
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr(metadata.Name), icon) // there is no other way left to tell
}
