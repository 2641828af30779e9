package pane

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"slidewise/ui/internal/feature/lesson"
	"slidewise/ui/internal/files"
)

// fileMark begins a draft's first line, if its lesson has a file of its own.
const fileMark = "# Slidewise's working copy of "

// draft is the file that keeps the user's lesson between runs. All open windows share it.
type draft struct {
	mu     sync.Mutex
	base   lesson.Lesson // this window's lesson, when its changes last went into the file
	text   string        // of the file, as this window last saw it
	stored lesson.Lesson // what that text says
	closed bool
}

// keep adds this window's changes to the file, and returns the lesson that the file then holds.
// After the last call, one that was still on its way does nothing.
func (d *draft) keep(own lesson.Lesson, last bool) (lesson.Lesson, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closed {
		return own, nil
	}
	d.closed = last
	folder, err := os.UserConfigDir()
	if err != nil {
		return own, err
	}
	path := filepath.Join(folder, "slidewise", "lesson.toml")
	changed := own.File != d.base.File || !own.Same(d.base)
	if changed {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return own, err
		}
		defer files.Lock(path)()
	}
	if err := d.read(path); err != nil {
		return own, fmt.Errorf("%s cannot be read, and is left as it is: %w", path, err)
	}
	if changed {
		if err := d.write(path, lesson.Merge(d.base, own, d.stored)); err != nil {
			return own, err
		}
	}
	d.base = own
	return d.stored, nil
}

// rebase is for a window that has taken in what keep returned.
func (d *draft) rebase(stored lesson.Lesson) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.base = stored
}

func (d *draft) read(path string) error {
	text, err := lesson.FileText(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil || text == d.text:
		return err
	}
	first, body, _ := strings.Cut(text, "\n")
	quoted, marked := strings.CutPrefix(strings.TrimSpace(first), fileMark)
	file, err := strconv.Unquote(quoted)
	if !marked || err != nil {
		file, body = "", text
	}
	stored, err := lesson.Read(body)
	if err == nil {
		stored.File = file
		d.text, d.stored = text, stored
	}
	return err
}

func (d *draft) write(path string, l lesson.Lesson) error {
	text, err := l.Text()
	if err != nil {
		return err
	}
	if l.File != "" {
		text = fileMark + strconv.Quote(l.File) + "\n" + text
	}
	if err := files.Write(path, []byte(text)); err != nil {
		return err
	}
	d.text, d.stored = text, l
	return nil
}
