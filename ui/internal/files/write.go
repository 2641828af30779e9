package files

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/natefinch/atomic"

	"slidewise/ui/internal/platform"
)

// mostLinks ends a chain of links that goes round in a circle.
const mostLinks = 40

// Write replaces a file in one step, so that a failure or a kill leaves it as it was. Otherwise it acts as
// a plain write does: it follows links, refuses a read-only file, keeps a file's mode, and obeys the umask.
func Write(path string, data []byte) error {
	target, old, err := destination(path)
	if err == nil {
		err = replace(target, old, data)
	}
	return cannotWrite(path, err)
}

// Check returns the error that Write is sure to give, so that no slow work is done in vain.
func Check(path string) error {
	_, _, err := destination(path)
	return cannotWrite(path, err)
}

// cannotWrite names the user's file in an error, in place of the temporary one.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if platform.Downloads != "" && errors.Is(err, syscall.ENOSPC) { // where the path means nothing to the user
		return errors.New("this browser’s storage for the site is full")
	}
	return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}

// destination follows links to the file that is to be written. Old is nil if that file is not there yet.
func destination(path string) (target string, old fs.FileInfo, err error) {
	for range mostLinks {
		folder, _ := filepath.Split(path) // not Dir or Join, which would take a ".." back over a link
		old, err = os.Lstat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			if _, err := os.Stat(folder + "."); err != nil {
				return "", nil, fmt.Errorf("there is no folder %s", filepath.Dir(path))
			}
			return path, nil, nil
		case err != nil:
			return "", nil, err
		case old.Mode()&fs.ModeSymlink == 0:
			return path, old, checkWritable(path, old)
		}
		path, err = os.Readlink(path)
		if err != nil {
			return "", nil, err
		}
		if !filepath.IsAbs(path) {
			path = folder + path
		}
	}
	return "", nil, errors.New("its links go round in a circle")
}

// checkWritable asks what a rename would not: that needs only the folder's permission.
func checkWritable(path string, old fs.FileInfo) error {
	switch {
	case !old.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case old.Mode().Perm()&0o222 == 0:
		return errors.New("it is read-only")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

func replace(target string, old fs.FileInfo, data []byte) error {
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	folder, _ := filepath.Split(target)
	file, err := os.OpenFile(folder+".slidewise-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(mode) // the umask is not for an old file; a memory stick may have no modes
	}
	_, err = file.Write(data)
	err = cmp.Or(err, file.Sync(), file.Close())
	if err == nil {
		err = atomic.ReplaceFile(file.Name(), target)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the first error is the one to tell
	}
	return err
}
