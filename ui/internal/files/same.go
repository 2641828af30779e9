package files

import (
	"os"
	"path/filepath"
	"strings"
)

// Same reports whether two names lead to one file, through links or otherwise, even if it is not there yet.
// New names that differ only in letter case count as one, as they do on Windows and macOS.
func Same(a, b string) bool {
	if sameOnDisk(a, b) {
		return true
	}
	a, oldA, errA := destination(a)
	b, oldB, errB := destination(b)
	folderA, nameA := filepath.Split(a)
	folderB, nameB := filepath.Split(b)
	return errA == nil && errB == nil && oldA == nil && oldB == nil &&
		nameA != "" && strings.EqualFold(nameA, nameB) && sameOnDisk(folderA+".", folderB+".")
}

func sameOnDisk(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
