package ui

import (
	"cmp"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/lesson"
	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// controlsStay is how long the stage's controls outlast the pointer's last move.
const controlsStay = 2500 * time.Millisecond

// stage is the window on a projector: a title, the tab in view, and a sentence.
// Its controls lie over it while the pointer moves.
type stage struct {
	*window
	post func(func())

	title, corner, sentence *widgets.Label
	top, controls           fyne.CanvasObject // the header, and the playback's
	text                    *views.FigureView // of a scene that has nothing else
	middle, footer          fyne.CanvasObject
	pointer                 fyne.Position
	movedAt                 time.Time
	controlled              bool // the controls are in view
}

func newStage(w *window, post func(func())) *stage {
	return &stage{
		window: w, post: post, text: views.NewFigureView(),
		title:    widgets.NewLabel("", widgets.Style{Size: 26, Bold: true, Overflow: widgets.Shrink}),
		corner:   widgets.NewLabel("", widgets.Style{Size: theme.Large, Role: palette.Muted}),
		sentence: widgets.NewLabel("", widgets.Style{Size: 19, Role: palette.InkTerms, Overflow: widgets.Wrap, MostLines: 8}),
	}
}

// arrange lays the window's parts out for the stage.
func (s *stage) arrange() []fyne.CanvasObject {
	s.controlled, s.pointer = false, fyne.Position{}
	s.top = s.header.forStage()
	s.controls = widgets.Sized(0, 0, widgets.NewSurface(palette.Card, palette.Border, 0),
		widgets.Inset(20, 4, widgets.FixedHeight(32, s.playback.forStage())))
	heading := widgets.Inset(20, 0, widgets.FixedHeight(42, widgets.Row(20, widgets.Grow(1, s.title), s.corner)))
	// The footer has room for two lines, and takes more from the picture for a longer note.
	s.footer = widgets.Sized(0, 62, widgets.NewSurface(palette.Well, "", 0), widgets.Inset(20, 4, s.sentence))
	s.middle = &fyne.Container{Layout: split{s.ws}, Objects: []fyne.CanvasObject{s.board.Content, s.tabs.body}}
	return []fyne.CanvasObject{
		widgets.NewSurface(palette.Card, "", 0), widgets.NewPointerWatch(s.pointerMoved),
		widgets.Column(0, heading, widgets.Grow(1, widgets.Inset(12, 2, s.middle, s.text)), s.footer),
		widgets.Column(0, s.top, s.controls),
	}
}

func (s *stage) refresh() {
	ws, talk := s.ws, s.lessons.Talk
	method := words.Method(ws.Options().Algorithm, ws.Options().Heuristic, ws.Options().Weight)
	title, corner := talk.Title(), []string{}
	searches := s.shown.Search.InView() || ws.Page() == practice.Page
	if round := s.shown.Practice.Round(); title == "" && !talk.ShowsText() {
		title = lesson.SceneTitle(s.shown.Scene())
		if ws.Page() == practice.Page && (round == nil || round.Record == nil) { // no search is being carried out
			title = "Practice"
		}
	} else if searches && !talk.ShowsText() && !strings.HasSuffix(method, "…") { // half a formula tells nothing
		corner = append(corner, method)
	}
	if talk.Begun() {
		corner = append(corner, talk.Place())
	} else {
		corner = append(corner, "Move the pointer for the controls. Esc leaves.")
	}
	s.title.SetText(title)
	s.corner.SetText(strings.Join(corner, "  ·  "))
	note, isText := talk.Note(), talk.ShowsText()
	if isText {
		s.text.Set(func(view figure.Point) figure.Figure { return lesson.TextFigure(note, view) }, 0)
		s.sentence.SetText(ws.News())
	} else {
		s.sentence.SetText(cmp.Or(ws.News(), note, ws.Sentence()))
	}
	widgets.SetVisible(isText, s.text)
	widgets.SetVisible(!isText, s.middle)
	widgets.SetVisible(!isText || ws.News() != "", s.footer)
	widgets.SetVisible(s.controlled, s.top)
	widgets.SetVisible(s.controlled && s.showsPlayback() && !isText, s.controls)
}

func (s *stage) pointerMoved(to fyne.Position) {
	first := s.pointer == fyne.Position{} // going full screen moves the window under a pointer that is at rest
	moved := to != s.pointer
	s.pointer = to
	if first || !moved {
		return
	}
	s.movedAt = time.Now()
	if !s.controlled {
		s.controlled = true
		s.window.refresh()
		s.hideLater()
	}
}

func (s *stage) hideLater() {
	time.AfterFunc(controlsStay/5, func() { s.post(func() { s.hideIfAtRest(time.Now()) }) })
}

// hideIfAtRest leaves the controls while they are being used.
func (s *stage) hideIfAtRest(now time.Time) {
	c := s.frame.Canvas()
	overControls := s.pointer.Y < s.top.Size().Height+s.controls.Size().Height
	switch {
	case !s.ws.OnStage() || !s.controlled:
	case now.Sub(s.movedAt) < controlsStay || overControls || c.Overlays().Top() != nil || c.Focused() != nil:
		s.hideLater()
	default:
		s.controlled = false
		s.window.refresh()
	}
}
