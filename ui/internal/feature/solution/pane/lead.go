package pane

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"slidewise/solver/tables"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/solution"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// lead is the answer, above one sentence. It offers to improve an answer that is not known to be shortest.
type lead struct {
	ws      *workspace.Workspace
	state   *solution.State
	content fyne.CanvasObject

	answer, remark, sentence *widgets.Label
	shorten, stop            *widgets.Button
	meter                    *widgets.Meter
}

func newLead(ws *workspace.Workspace, state *solution.State) *lead {
	l := &lead{
		ws: ws, state: state, meter: widgets.NewMeter(),
		answer:   widgets.NewLabel("", widgets.Style{Size: 22, Bold: true}),
		remark:   widgets.NewLabel("", widgets.Style{Size: theme.Large}),
		sentence: widgets.NewLabel("", widgets.Style{Size: 16, Overflow: widgets.Wrap}),
		shorten:  widgets.LinkButton("Look for a shorter one", state.Shorten),
	}
	l.stop = widgets.LinkButton("Stop", func() {
		if state.Shortening().Running {
			state.StopShortening()
		} else {
			ws.Stop()
		}
	})
	l.content = widgets.Inset(2, 0, widgets.Column(0,
		widgets.Row(10, l.answer, widgets.Column(0, widgets.Sized(0, 3), widgets.Grow(1, l.remark)), l.meter),
		widgets.Sized(0, 26, widgets.Row(0, widgets.Grow(1, l.sentence), l.shorten, l.stop))))
	return l
}

func (l *lead) refresh() {
	ws, shortening := l.ws, l.state.Shortening()
	answer, remark := l.state.Headline()
	role := palette.Second
	if o := ws.Answer(); o.IsShortest() || o != nil && o.Checked != nil && o.Checked.Shortest() {
		role = palette.Good
	}
	l.answer.SetText(answer)
	l.remark.Set(remark, role, false)

	sentence := l.state.Comparison()
	done, building := tables.AutoProgress()
	switch {
	case building:
		sentence = words.BuildingTables(done)
	case shortening.Running:
		sentence = fmt.Sprintf("%s Looking for %.0f s…", words.BestSoFar(shortening.Best),
			time.Since(shortening.Began).Seconds())
	case shortening.Err != nil:
		sentence = words.Sentence(shortening.Err.Error())
	case shortening.From > 0:
		sentence = words.Shortened(shortening.From, len(shortening.Best.Moves))
	}
	l.sentence.SetText(sentence)
	l.meter.Set(done)
	widgets.SetVisible(building, l.meter)
	l.shorten.SetEnabled(!shortening.Running)
	widgets.SetVisible(l.state.CanShorten(), l.shorten)
	widgets.SetVisible(shortening.Running || ws.AutomaticIsWorking() && !ws.Searching(), l.stop)
}
