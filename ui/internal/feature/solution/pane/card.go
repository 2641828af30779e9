package pane

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/solution"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

const cardRadius = 12

// card shows one method on this board: its counts at the left, and its bars, or why it has none, at the right.
type card struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject
	shown   solution.Card

	frame                                   *widgets.RadioCard
	name, changes, summary, count, unit, of *widgets.Label
	watch, change, remove                   *widgets.Button
	bars                                    *views.FigureView
	drawn                                   drawnBars
	notice                                  *panes.Notice  // for the chosen method
	status                                  *widgets.Label // for another
	solve                                   *widgets.Button
	margins                                 [2]fyne.CanvasObject // which three cards do without
	offer                                   fyne.CanvasObject
}

// drawnBars is all that the bars depend on.
type drawnBars struct {
	outcome *workspace.Outcome
	tallest int64
	lit     int
}

func newCard(ws *workspace.Workspace, state *solution.State, sheets panes.Sheets, links panes.Links) *card {
	c := &card{
		ws: ws, bars: views.NewFigureView(), margins: [2]fyne.CanvasObject{widgets.Sized(0, 3), widgets.Sized(0, 4)},
		notice:  panes.NewCardNotice(ws, sheets, links),
		name:    widgets.NewLabel("", widgets.Style{Size: 20, Bold: true}),
		summary: widgets.NewLabel("", widgets.Style{Role: palette.Muted, Overflow: widgets.Wrap, MostLines: 2}),
		changes: widgets.NewLabel("", widgets.Style{Role: palette.Second, Overflow: widgets.Wrap, MostLines: 1}),
		count:   widgets.NewLabel("", widgets.Style{Size: 32, Bold: true}),
		unit:    widgets.NewLabel("", widgets.Style{}),
		of:      widgets.NewLabel("", widgets.Quiet),
		status:  widgets.NewLabel("", widgets.Style{Align: fyne.TextAlignCenter, Overflow: widgets.Wrap}),
	}
	chosenThen := func(act func()) func() {
		return func() {
			ws.Change(func() {
				state.Choose(c.shown)
				act()
			})
		}
	}
	c.watch, c.solve = widgets.LinkButton("Watch it search", chosenThen(links.WatchSearch)),
		widgets.TextButton(panes.RunAnyway, chosenThen(ws.Solve))
	c.change, c.remove = widgets.LinkButton("Change…", chosenThen(sheets.Rules)), widgets.LinkButton("×", state.RemoveThird)
	c.offer = widgets.Column(6, widgets.Grow(1), c.status, widgets.Row(0, widgets.Grow(1), c.solve, widgets.Grow(1)),
		widgets.Grow(1))

	heading := widgets.Row(0, widgets.Sized(widgets.RadioRoom, 0), c.name, widgets.Sized(12, 0),
		widgets.Grow(1, c.changes), c.change, c.watch, c.remove)
	unit := widgets.Column(0, widgets.Grow(1), c.unit, widgets.Sized(0, 5))
	facts := widgets.Column(0, c.summary, widgets.Grow(1), widgets.Row(8, c.count, unit), c.of)
	body := widgets.Row(20, widgets.Sized(262, 0, facts), widgets.Grow(1, c.bars, c.notice.Content, c.offer))
	c.frame = widgets.NewRadioCard(cardRadius, widgets.Inset(18, 8, widgets.Column(0, heading, c.margins[0], widgets.Grow(1, body), c.margins[1])),
		func() { state.Choose(c.shown) })
	c.content = widgets.Grow(1, c.frame)
	return c
}

// refresh shows one of the cards, or hides if there are not so many.
func (c *card) refresh(cards []solution.Card, i int) {
	widgets.SetVisible(i < len(cards), c.content)
	if i >= len(cards) {
		return
	}
	card, isThird := cards[i], i == solution.MostCards-1
	c.shown = card
	c.frame.SetChosen(card.Chosen)
	c.name.SetText(card.Name())
	c.summary.SetText(card.Summary())
	c.changes.SetText(words.ChangedRules(card.Method.Options()))
	widgets.SetVisible(len(cards) < solution.MostCards, c.summary, c.margins[0], c.margins[1])
	widgets.SetVisible(isThird, c.change)
	widgets.SetVisible(card.Removable, c.remove)
	widgets.SetVisible(card.Outcome != nil && card.Outcome.Err == nil && trace.CanReplay(card.Outcome.Result), c.watch)
	c.showCounts(card)

	widgets.SetVisible(card.HasBars(), c.bars)
	noticed := card.Chosen && !card.Trying && !card.HasBars() && !card.Outcome.HasPath()
	widgets.SetVisible(noticed, c.notice.Content)
	quick := card.Trying && c.ws.Puzzle().Start.Size().Cells() <= 9 // so a word about it would only flash
	widgets.SetVisible(!noticed && !quick && !card.HasBars(), c.offer)
	switch {
	case card.HasBars():
		c.showBars(card, solution.TallestBar(cards))
	case noticed:
		c.notice.Refresh()
	default:
		c.showOffer(card)
	}
	widgets.Reflow(c.frame.Content)
}

func (c *card) showCounts(card solution.Card) {
	count, unit, of := "", "boards expanded", ""
	switch progress := c.ws.Progress(); {
	case card.Chosen && c.ws.Searching() && !card.Trying:
		count, of = words.CompactNumber(int(progress.Expanded)), "so far"
	case card.Outcome == nil && !card.Trying:
		count, of = words.CompactNumber(workspace.InstantExpansions)+"+", "and no answer yet"
	case card.Outcome == nil || card.Outcome.Err != nil:
		unit = ""
	case card.Outcome.Expanded >= 1_000_000:
		count, of = words.CompactNumber(int(card.Outcome.Expanded)), card.Result()
	default:
		count, of = words.Number(card.Outcome.Expanded), card.Result()
	}
	if count == "1" {
		unit = "board expanded"
	}
	c.count.SetText(count)
	c.unit.SetText(unit)
	c.of.SetText(of)
}

func (c *card) showBars(card solution.Card, tallest int64) {
	now := drawnBars{card.Outcome, tallest, 0}
	if card.Chosen && c.ws.Answer().Original() == card.Outcome {
		now.lit = c.ws.MovesPlayed()
	}
	if now != c.drawn {
		c.drawn = now
		c.bars.Set(func(view figure.Point) figure.Figure {
			return solution.Bars(now.outcome.Result, tallest, now.lit, view)
		}, 0)
	}
}

func (c *card) showOffer(card solution.Card) {
	status := panes.TooLongUnasked
	switch o := card.Outcome; {
	case card.Trying:
		status = "Searching…"
	case o.HasPath():
		status = "This method does not count its boards depth by depth."
	case o != nil && o.Err != nil:
		status = words.Sentence(o.Err.Error())
	case o != nil:
		status = o.WhyStopped(card.Method.Options())
	}
	c.status.SetText(status)
	widgets.SetVisible(card.Outcome == nil && !card.Trying, c.solve)
}
