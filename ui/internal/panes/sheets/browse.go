package sheets

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace/runner"
)

// browser is the sheet that picks a file or a folder. Fyne's own dialog cannot be worked by keyboard.
type browser struct {
	*Sheets
	foldersOnly bool
	picked      func(path string)

	path    *widgets.Field
	list    *widgets.List
	answer  panes.Status
	listing runner.Task[listing]
	shown   listing
	marked  int
}

// listing is what a path leads to.
type listing struct {
	path    string
	isFile  bool
	entries []entry // folders first
}

type entry struct {
	name, path string
	isFolder   bool
}

// pickFolder lets the user choose a folder, and then goes back to the sheet that asked.
func (s *Sheets) pickFolder(back func()) {
	b := &browser{Sheets: s, foldersOnly: true, picked: func(path string) {
		s.Folder = path
		back()
	}}
	b.present("Choose a folder", "Use this folder", back)
}

func (b *browser) present(title, verb string, back func()) {
	b.answer, b.path = panes.NewStatus(b.Fit), widgets.NewField("", b.submit)
	b.path.OnArrow = func(by int) { b.mark(max(0, min(b.marked+by, len(b.shown.entries)-1))) }
	b.list = widgets.NewList(b.newRow, b.tapped)
	buttons := widgets.Row(8)
	for _, place := range places() {
		buttons.Add(widgets.LinkButton(place.name, func() { b.visit(place.path) }))
	}
	buttons.Add(widgets.Grow(1))
	if back != nil {
		buttons.Add(widgets.TextButton("Back", back))
	}
	buttons.Add(widgets.Sized(100, 0, widgets.PrimaryButton(verb, func() {
		if b.foldersOnly && b.path.Text == b.shown.path {
			b.pick(b.shown.path)
		} else {
			b.submit()
		}
	})))
	b.Show(panes.Sheet{
		Title: title, Size: fyne.NewSize(760, 560), Focus: b.path, Closed: b.listing.Clear,
		Content: widgets.Column(8, b.path, b.answer.Label, widgets.Grow(1, b.list), widgets.Rule(), buttons),
	})
	b.visit(b.folder())
}

func (b *browser) newRow() (fyne.CanvasObject, func(int)) {
	name := widgets.NewLabel("", widgets.Style{Size: 16, Overflow: widgets.Shrink})
	return widgets.Inset(10, 3, name), func(i int) {
		if e := b.shown.entries[i]; e.isFolder {
			name.Set(e.name+string(filepath.Separator), palette.Accent, true)
		} else {
			name.Set(e.name, palette.Ink, false)
		}
	}
}

// tapped enters a folder at once. A file is first marked, and opened by a second click or by Enter.
func (b *browser) tapped(i int) {
	if e := b.shown.entries[i]; e.isFolder || i == b.marked || b.frame.Canvas().Focused() == b.list {
		b.visit(e.path)
	} else {
		b.mark(i)
	}
}

func (b *browser) mark(i int) {
	if i < len(b.shown.entries) {
		b.marked = i
		b.list.Set(len(b.shown.entries), i)
		b.showPath(b.shown.entries[i].path)
	}
}

func (b *browser) showPath(path string) {
	b.path.SetText(path)
	b.frame.Canvas().Focus(b.path)
	b.path.TypedShortcut(&fyne.ShortcutSelectAll{}) // so that a typed name replaces it
}

func (b *browser) submit() {
	switch path := strings.TrimSpace(b.path.Text); {
	case b.foldersOnly && path == b.shown.path:
		b.pick(path)
	case filepath.IsAbs(path):
		b.visit(path)
	default:
		b.visit(filepath.Join(b.shown.path, path))
	}
}

func (b *browser) pick(path string) {
	if !b.foldersOnly {
		b.rememberFolderOf(path)
	}
	b.Close()
	b.picked(path)
}

// visit lists a folder, or picks a file. A slow drive must not hold up the window.
func (b *browser) visit(path string) {
	foldersOnly := b.foldersOnly
	b.listing.Start(b.ws.Runner, runner.Job[listing]{
		Work: func(context.Context, runner.Run[listing]) (listing, error) { return list(path, foldersOnly) },
		Done: func(found listing, err error) {
			switch {
			case err != nil:
				b.answer.Fail(err)
			case found.isFile:
				b.pick(found.path)
			default:
				b.answer.Say("")
				b.shown, b.marked = found, -1
				b.list.Restart(len(found.entries), -1)
				b.showPath(found.path)
			}
		},
	})
}

func list(path string, foldersOnly bool) (listing, error) {
	found := listing{path: filepath.Clean(path)}
	if info, err := os.Stat(path); err == nil && !info.IsDir() && !foldersOnly {
		found.isFile = true
		return found, nil
	}
	children, err := os.ReadDir(path)
	for _, child := range children {
		e := entry{name: child.Name(), path: filepath.Join(path, child.Name()), isFolder: child.IsDir()}
		if !child.Type().IsRegular() {
			e.isFolder = isFolder(e.path) // through a link
		}
		if !strings.HasPrefix(e.name, ".") && (e.isFolder || !foldersOnly) {
			found.entries = append(found.entries, e)
		}
	}
	slices.SortFunc(found.entries, func(a, b entry) int {
		switch {
		case a.isFolder == b.isFolder:
			return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name))
		case a.isFolder:
			return -1
		}
		return 1
	})
	if parent := filepath.Dir(found.path); parent != found.path {
		found.entries = slices.Insert(found.entries, 0, entry{"..", parent, true})
	} else {
		found.entries = append(drives(), found.entries...)
	}
	return found, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// drives lists those of Windows, which have no folder above them.
func drives() (found []entry) {
	for letter := 'A'; letter <= 'Z' && runtime.GOOS == "windows"; letter++ {
		if name := string(letter) + ":"; isFolder(name + `\`) {
			found = append(found, entry{name, name + `\`, true})
		}
	}
	return found
}

// places lists the usual folders that this user has.
func places() []entry {
	xdg.Reload()
	found := []entry{{name: "Home", path: xdg.Home}}
	for _, path := range []string{xdg.UserDirs.Desktop, xdg.UserDirs.Documents, xdg.UserDirs.Download} {
		if path != xdg.Home { // which is how a system says that it has no such folder
			found = append(found, entry{name: filepath.Base(path), path: path})
		}
	}
	return slices.DeleteFunc(found, func(e entry) bool { return !isFolder(e.path) })
}
