package pane

import (
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

const (
	rowLines  = 4   // one for each child
	mostNames = 10  // of a list, in one cell
	mostKept  = 200 // rows in the cache
)

// columnShares divide the width among the node, its children, the frontier and the closed list.
var columnShares = [...]float32{1.15, 2.5, 1.7, 1.15}

var listHeading = widgets.Style{Size: theme.Small, Bold: true, Role: palette.MutedTerms, Overflow: widgets.Wrap}

// stepTable shows the search as a student would write it out, one row for each step.
type stepTable struct {
	ws      *workspace.Workspace
	state   *search.State
	content fyne.CanvasObject

	headings *tableRow
	list     *widgets.List
	frame    *trace.Frame
	record   *trace.Record // only to tell when the search changes
	text     words.StepTable
	written  map[int][][]string // by step, since each row costs a pass over the record
}

type tableRow struct {
	content fyne.CanvasObject
	cells   []*widgets.Label
	columns []fyne.CanvasObject
}

// newTableRow returns a row with a picture after the step's number.
func newTableRow(style widgets.Style, picture fyne.CanvasObject) *tableRow {
	number := widgets.NewLabel("",
		widgets.Style{Size: style.Size, Role: style.Role, Bold: true})
	r := &tableRow{cells: []*widgets.Label{number}, columns: []fyne.CanvasObject{number}}
	row := widgets.Row(10, widgets.Sized(62, 0, number), widgets.Sized(78, 0, picture))
	for _, share := range columnShares {
		cell := widgets.NewLabel("", style)
		column := widgets.Grow(share, cell)
		r.cells, r.columns = append(r.cells, cell), append(r.columns, column)
		row.Add(column)
	}
	r.content = widgets.Inset(8, 0, row)
	return r
}

func (r *tableRow) set(texts []string) {
	for i, cell := range r.cells {
		widgets.SetVisible(i < len(texts), r.columns[i])
		if i < len(texts) {
			cell.SetText(texts[i])
		}
	}
}

func newStepTable(ws *workspace.Workspace, state *search.State) *stepTable {
	t := &stepTable{ws: ws, state: state, headings: newTableRow(listHeading, widgets.NewLabel("Board", listHeading))}
	t.list = widgets.NewList(t.newRow, t.goTo)
	t.content = widgets.Inset(6, 6, widgets.Column(4, t.headings.content, widgets.Rule(), widgets.Grow(1, t.list)))
	return t
}

func (t *stepTable) goTo(step int) { t.ws.Player.Seek(t.state.EndOfStep(step)) }

func (t *stepTable) show(frame *trace.Frame) {
	if t.state.Record() != t.record || frame.FutureHidden != t.frame.FutureHidden || len(t.written) > mostKept ||
		t.ws.Notation() != t.text.Notation {
		t.record, t.written = t.state.Record(), map[int][][]string{}
	}
	t.frame, t.text = frame, words.StepTable{Record: frame.Record, MostNames: mostNames, Unsorted: frame.FutureHidden,
		Notation: t.ws.Notation()}
	t.headings.set(t.text.Headings())
	last := frame.Length()
	if frame.FutureHidden {
		last = frame.Step
	}
	t.list.Set(last+1, frame.Step)
}

func (t *stepTable) cells(step int) [][]string {
	if step == t.frame.Step {
		return t.text.Cells(t.frame) // which may be under way
	}
	if t.written[step] == nil {
		t.written[step] = t.text.Cells(t.frame.At(step))
	}
	return t.written[step]
}

func (t *stepTable) newRow() (fyne.CanvasObject, func(int)) {
	var shown int
	board := views.NewThumbnail(78, func() { t.goTo(shown) })
	row := newTableRow(widgets.Style{Role: palette.InkTerms, Overflow: widgets.Wrap, MostLines: rowLines}, board)
	return widgets.FixedHeight(84, widgets.Inset(0, 2, row.content)), func(step int) {
		shown = step
		var texts []string
		for _, lines := range t.cells(step) {
			texts = append(texts, strings.Join(lines, "\n"))
		}
		row.set(texts)
		board.SetBoard(t.frame.Board(t.frame.Current(step)))
	}
}
