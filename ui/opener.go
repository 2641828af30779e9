package ui

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

const pasted = "the pasted text"

// opener takes boards from files and from the clipboard. It reads them off the window's goroutine.
type opener struct {
	ws     *workspace.Workspace
	sheets *sheets
	frame  fyne.Window
	folder *folder

	task   workspace.Task[[]model.Puzzle]
	source string // names what is being read

	list     []model.Puzzle // of the last source that had several
	listedAs string
}

func (o *opener) browse() {
	chooser := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			o.sheets.show(messageSheet("Cannot open the file", err, o.sheets))
		} else if file != nil {
			_ = file.Close() // it has not been read
			o.openFiles(file.URI().Path())
		}
	}, o.frame)
	chooser.SetView(dialog.ListView)
	o.folder.show(chooser, o.frame)
}

// drop takes what the user has let go over the window.
func (o *opener) drop(_ fyne.Position, dropped []fyne.URI) {
	var paths []string
	for _, uri := range dropped {
		if uri.Scheme() != "file" {
			o.sheets.show(messageSheet("Nothing was opened", errors.New("only files can be dropped here"), o.sheets))
			return
		}
		paths = append(paths, uri.Path())
	}
	o.openFiles(paths...)
}

func (o *opener) openFiles(paths ...string) {
	if len(paths) == 0 {
		return
	}
	if o.source = filepath.Base(paths[0]); len(paths) > 1 {
		o.source = words.Count(len(paths), "file")
	}
	o.sheets.close()
	o.folder.follow(paths[0])
	o.ws.ReadFiles(&o.task, paths)
	o.ws.Announce("Reading " + o.source + "…")
}

func (o *opener) paste(text string) {
	o.source = pasted
	o.sheets.close()
	o.ws.ReadText(&o.task, text)
	o.ws.Announce("Reading " + o.source + "…")
}

// refresh acts on a reading that has ended.
func (o *opener) refresh() {
	if !o.task.Done {
		return
	}
	puzzles, err := o.task.Value, o.task.Err
	o.task.Clear()
	o.ws.Announce("")
	if err != nil {
		o.sheets.show(messageSheet("Cannot read "+o.source, fmt.Errorf("%w. The board is unchanged", err), o.sheets))
	} else {
		o.take(o.source, puzzles)
	}
}

// take loads one puzzle, and lists several.
func (o *opener) take(source string, puzzles []model.Puzzle) {
	if len(puzzles) == 1 {
		o.ws.Load(puzzles[0])
		return
	}
	o.list, o.listedAs = puzzles, source
	o.showList()
}

func (o *opener) showList() {
	puzzles := o.list
	list := widgets.NewList(func() (fyne.CanvasObject, func(int)) {
		number := widgets.NewLabel("", widgets.Style{Role: palette.Muted, Align: fyne.TextAlignTrailing, Overflow: widgets.Shrink})
		board, verdict := widgets.NewLabel("", widgets.Style{Size: 16, Overflow: widgets.Shrink}), widgets.NewLabel("", quiet)
		return widgets.Inset(8, 4, widgets.Row(14, widgets.Sized(56, 0, number), widgets.Grow(1, board), widgets.Sized(130, 0, verdict))), func(i int) {
			number.SetText(words.Number(i + 1))
			board.SetText(words.AbridgedBoard(puzzles[i].Start))
			verdict.SetText(puzzles[i].Start.Size().String() + map[bool]string{false: ", unsolvable"}[puzzles[i].Solvable()])
		}
	}, func(i int) {
		o.sheets.close()
		o.ws.Load(puzzles[i])
	})
	o.sheets.show(sheet{
		title: words.Count(len(puzzles), "board") + " in " + o.listedAs, size: fyne.NewSize(720, min(540, 170+36*float32(len(puzzles)))),
		content: widgets.Column(8, o.listPrompt(), widgets.Grow(1, list)),
	})
	list.Set(len(puzzles), slices.Index(puzzles, o.ws.Puzzle()))
}

// listPrompt points out a collection that seems to be meant for another goal, and leaves the choice to the user.
func (o *opener) listPrompt() fyne.CanvasObject {
	const sample, telling = 200, 5
	first := o.list[:min(len(o.list), sample)]
	reaches := func(goal model.Goal) bool {
		return !slices.ContainsFunc(first, func(p model.Puzzle) bool {
			return !model.Puzzle{Start: p.Start, Goal: goal.Board(p.Start.Size())}.Solvable()
		})
	}
	other := slices.IndexFunc(model.Goals(), reaches)
	if len(first) < telling || other < 0 || slices.ContainsFunc(first, model.Puzzle.Solvable) {
		return widgets.NewLabel("Click one to open it. The File menu brings this list back.", paragraph)
	}
	goal := model.Goals()[other]
	return widgets.Row(10, widgets.Grow(1, widgets.NewLabel("These boards seem to be meant for another goal.", paragraph)),
		primaryButton(fmt.Sprintf("Use the goal “%s”", words.Goal(goal)), func() {
			for i, puzzle := range o.list {
				o.list[i].Goal = goal.Board(puzzle.Start.Size())
			}
			o.showList()
		}))
}
