package widgets

import (
	"cmp"
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/theme"
)

// Overflow says what a Label does when it is short of width.
type Overflow uint8

// The ways to overflow.
const (
	WholeWidth Overflow = iota // asks for its whole width
	Shrink                     // gives up width, and ends in "…"; its letters keep their size
	Wrap                       // takes more lines
)

// Style is how a Label looks. The zero value is body text in ink.
type Style struct {
	Size      float32
	Bold      bool
	Role      palette.Role
	Align     fyne.TextAlign
	Overflow  Overflow
	MostLines int // unless 0, wrapped text ends in "…" after so many
}

// Label is text without padding, centred in its height.
type Label struct {
	widget.BaseWidget
	text  string
	style Style
	runs  []*canvas.Text

	wrapped    []string
	wrappedFor wrapping
}

// NewLabel returns a label.
func NewLabel(text string, style Style) *Label {
	l := &Label{text: text, style: style}
	l.ExtendBaseWidget(l)
	return l
}

// Text returns the whole text, whether or not it fits.
func (l *Label) Text() string { return l.text }

// SetText changes the text.
func (l *Label) SetText(text string) { l.Set(text, l.style.Role, l.style.Bold) }

// Set changes the text and its emphasis.
func (l *Label) Set(text string, role palette.Role, bold bool) {
	if text != l.text || role != l.style.Role || bold != l.style.Bold {
		l.text, l.style.Role, l.style.Bold = text, role, bold
		l.Refresh()
	}
}

// CreateRenderer is for Fyne.
func (l *Label) CreateRenderer() fyne.WidgetRenderer { return NewRenderer(l) }

func (l *Label) textSize() float32 {
	size := cmp.Or(l.style.Size, theme.Body)
	if l.style.Overflow == Wrap && l.style.MostLines == 0 { // any other has a fixed room
		size = theme.Readable(size)
	}
	return theme.Px(size)
}

func (l *Label) lineHeight() float32 { return l.textSize() * 1.35 }

func (l *Label) width(text string, size float32) float32 {
	return Measure(text, size, l.style.Bold).Width
}

func (l *Label) LeastSize() fyne.Size {
	switch l.style.Overflow {
	case Shrink:
		return fyne.NewSize(0, l.lineHeight())
	case Wrap:
		return fyne.NewSize(0, l.lineHeight()*float32(len(l.wrap(l.Size().Width))))
	}
	return fyne.NewSize(l.width(l.text, l.textSize()), l.lineHeight())
}

func (l *Label) Arrange(size fyne.Size) []fyne.CanvasObject {
	lines, textSize := []string{l.text}, l.textSize()
	switch l.style.Overflow {
	case Shrink:
		lines[0] = shortened(l.text, size.Width, textSize, l.style.Bold)
	case Wrap:
		lines = l.wrap(size.Width)
	}
	var objects []fyne.CanvasObject
	top := (size.Height - l.lineHeight()*float32(len(lines))) / 2
	for i, line := range lines {
		runs := palette.Runs(line, cmp.Or(l.style.Role, palette.Ink))
		var x float32
		if len(runs) > 1 { // the runs of a line stand end to end, so it is aligned here
			x = (size.Width - l.width(line, textSize)) * float32(l.style.Align) / float32(fyne.TextAlignTrailing)
		}
		for _, run := range runs {
			if len(objects) == len(l.runs) {
				l.runs = append(l.runs, &canvas.Text{Alignment: l.style.Align})
			}
			text, width := l.runs[len(objects)], size.Width
			if len(runs) > 1 {
				width = l.width(run.Text, textSize)
			}
			Write(text, run.Text, textSize, l.style.Bold, run.Role)
			Place(text, x, top+l.lineHeight()*float32(i), width, l.lineHeight())
			objects, x = append(objects, text), x+width
		}
	}
	return objects
}

// shortened returns a text whole if it fits a width, and otherwise its beginning with "…".
func shortened(text string, width, size float32, bold bool) string {
	runes := []rune(text)
	runes = runes[:min(len(runes), 400)] // more fit on no screen, and would be slow to measure
	if Measure(string(runes), size, bold).Width <= width+0.5 {
		return string(runes)
	}
	fit := sort.Search(len(runes), func(n int) bool { return Measure(string(runes[:n+1])+"…", size, bold).Width > width })
	return string(runes[:fit]) + "…"
}

// wrapping is all that decides where a label's lines break.
type wrapping struct {
	text        string
	width, size float32
	bold        bool
}

// wrap keeps its last answer, since every layout asks for it several times.
func (l *Label) wrap(width float32) []string {
	if width <= 0 { // the label has not been laid out yet
		return strings.Split(l.text, "\n")
	}
	if now := (wrapping{l.text, width, l.textSize(), l.style.Bold}); now != l.wrappedFor {
		l.wrappedFor = now
		l.wrapped = typeface.Wrap(l.text, float64(width),
			func(line string) float64 { return float64(l.width(line, now.size)) })
		if most := l.style.MostLines; most > 0 && len(l.wrapped) > most {
			l.wrapped = append(l.wrapped[:most-1], l.wrapped[most-1]+"…")
		}
	}
	return l.wrapped
}
