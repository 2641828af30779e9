package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
)

// Table shows a few rows of text under a row of headings. Short of width, it shortens its first column.
type Table struct {
	widget.BaseWidget
	// ValueRole, if set, colours every column but the first.
	ValueRole palette.Role

	tapped  func(row int) // nil if rows cannot be clicked
	rows    [][]string
	marked  int
	hovered int
	cursor  rowCursor

	pitch, top  float32
	texts       []*canvas.Text
	mark, rule  canvas.Rectangle
	hover, ring canvas.Rectangle
}

const (
	tablePitch = 1.6 // of the text size
	tableGap   = 0.9
)

// NewTable returns an empty table. Rows are numbered from 0, without the headings.
func NewTable(tapped func(row int)) *Table {
	t := &Table{tapped: tapped, marked: -1, hovered: -1}
	t.ExtendBaseWidget(t)
	return t
}

// Rows returns what is shown.
func (t *Table) Rows() [][]string { return t.rows }

// Set shows rows, the headings first. A heading may have two lines, with a line end between. A mark of -1 is none.
func (t *Table) Set(rows [][]string, marked int) {
	if marked != t.marked || !slices.EqualFunc(rows, t.rows, slices.Equal) {
		t.rows, t.marked = rows, marked
		t.Refresh()
	}
}

func (t *Table) rowAt(at fyne.Position) int {
	if row := int((at.Y - t.top) / t.pitch); t.tapped != nil && at.Y >= t.top && row < len(t.rows)-1 {
		return row
	}
	return -1
}

func (t *Table) Tapped(at *fyne.PointEvent) {
	if row := t.rowAt(at.Position); row >= 0 {
		t.tapped(row)
	}
}

func (t *Table) MouseIn(at *desktop.MouseEvent)    { t.setHovered(t.rowAt(at.Position)) }
func (t *Table) MouseMoved(at *desktop.MouseEvent) { t.setHovered(t.rowAt(at.Position)) }
func (t *Table) MouseOut()                         { t.setHovered(-1) }

func (t *Table) setHovered(row int) {
	if row != t.hovered {
		t.hovered = row
		t.Refresh()
	}
}

// Enable, Disable and Disabled let Tab pass over a table whose rows open nothing.
func (t *Table) Enable()        {}
func (t *Table) Disable()       {}
func (t *Table) Disabled() bool { return t.tapped == nil }

func (t *Table) FocusGained() {
	t.cursor = rowCursor{true, max(t.marked, 0)}
	t.Refresh()
}

func (t *Table) FocusLost() {
	t.cursor.focused = false
	t.Refresh()
}

func (t *Table) TypedRune(rune) {}

// TypedKey moves over the rows and opens one, and passes on the other keys.
func (t *Table) TypedKey(key *fyne.KeyEvent) {
	switch rows := len(t.rows) - 1; {
	case t.cursor.move(key, rows):
		t.Refresh()
	case t.cursor.opens(key, rows):
		t.tapped(t.cursor.row)
	default:
		PassKey(t, key)
	}
}

// CreateRenderer is for Fyne.
func (t *Table) CreateRenderer() fyne.WidgetRenderer { return NewRenderer(t) }

// lines counts the rows' heights, where a heading's second line needs less than a row.
func (t *Table) lines() float32 {
	if len(t.rows) > 0 && slices.ContainsFunc(t.rows[0], func(heading string) bool { return strings.Contains(heading, "\n") }) {
		return float32(len(t.rows)) + 0.65
	}
	return float32(len(t.rows))
}

// widths returns what each column needs, and their sum. It allows for bold text, so that the mark moves no column.
func (t *Table) widths() (widths []float32, sum float32) {
	for r, row := range t.rows {
		if r == 0 {
			widths = make([]float32, len(row))
		}
		for column, cell := range row {
			for line := range strings.SplitSeq(cell, "\n") {
				widths[column] = max(widths[column],
					Measure(line, sizeOfRow(r), true).Width+theme.Px(theme.Readable(theme.Body)*tableGap))
			}
		}
	}
	for _, width := range widths {
		sum += width
	}
	return widths, sum
}

func (t *Table) LeastSize() fyne.Size {
	_, width := t.widths()
	return fyne.NewSize(width, theme.Px(theme.Readable(theme.Body)*tablePitch*t.lines()))
}

func (t *Table) Arrange(space fyne.Size) []fyne.CanvasObject {
	if len(t.rows) == 0 {
		return nil
	}
	size := theme.Px(theme.Readable(theme.Body))
	widths, needed := t.widths()
	if lack := needed - space.Width; lack > 0 {
		widths[0], needed = max(widths[0]-lack, 4*size), space.Width
	}
	t.pitch = min(size*tablePitch*1.25, space.Height/t.lines())
	t.top = t.pitch * (t.lines() - float32(len(t.rows)-1))

	Paint(&t.rule, palette.Border, "", 0, 0)
	Place(&t.rule, 0, t.top-1, space.Width, 1)
	objects := []fyne.CanvasObject{&t.rule}
	highlight := func(shape *canvas.Rectangle, row int, fill, edge palette.Role) {
		if row >= 0 {
			Paint(shape, fill, edge, 1, theme.Px(7))
			Place(shape, 0, t.top+float32(row)*t.pitch, space.Width, t.pitch)
			objects = append(objects, shape)
		}
	}
	highlight(&t.mark, t.marked, palette.AccentWash, "")
	highlight(&t.hover, t.hovered, palette.Hover, "")
	if t.cursor.focused {
		highlight(&t.ring, t.cursor.row, "", palette.Ink)
	}

	used, x := 0, float32(0)
	for column, width := range widths {
		width += (space.Width - needed) / float32(len(widths))
		align := fyne.TextAlignTrailing
		if column == 0 {
			align = fyne.TextAlignLeading
		}
		for r, row := range t.rows {
			ink := palette.Ink
			if column > 0 && t.ValueRole != "" {
				ink = t.ValueRole
			} else if r == 0 {
				ink = palette.Muted
			}
			lines := strings.Split(row[column], "\n")
			for l, line := range lines {
				if used == len(t.texts) {
					t.texts = append(t.texts, new(canvas.Text))
				}
				text := t.texts[used]
				bold := r == 0 || r-1 == t.marked
				Write(text, shortened(line, width-size*tableGap, sizeOfRow(r), bold), sizeOfRow(r), bold, ink)
				text.Alignment = align
				y := t.top + (float32(r-1)-0.65*float32(len(lines)-1-l))*t.pitch
				Place(text, x+size*tableGap/2, y, width-size*tableGap, t.pitch)
				objects, used = append(objects, text), used+1
			}
		}
		x += width
	}
	return objects
}

func sizeOfRow(row int) float32 {
	if row == 0 {
		return theme.Px(theme.Readable(theme.Small))
	}
	return theme.Px(theme.Readable(theme.Body))
}
