// Package pane is the Solution tab, the first screen: the answer, a card for each algorithm, and the strip of moves.
package pane

import (
	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/solution"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

type tab struct {
	ws      *workspace.Workspace
	state   *solution.State
	content fyne.CanvasObject

	lead                                 *lead
	cards                                [solution.MostCards]*card
	details                              *details
	notice                               *panes.Notice
	solving, cardList, footnote, nothing fyne.CanvasObject
	beside                               *views.FigureView // all that the stage shows
	showDetails                          *widgets.Button
	detailed                             bool

	strip     solution.Strip
	stripView *views.TappedFigure
	tryIt     *widgets.Button
}

// New returns the tab.
func New(ws *workspace.Workspace, state *solution.State, sheets panes.Sheets, clipboard fyne.Clipboard,
	links panes.Links) panes.Tab {
	t := &tab{
		ws: ws, state: state, lead: newLead(ws, state),
		details: newDetails(ws, state, clipboard, links), notice: panes.NewNotice(ws, sheets, links),
	}
	t.showDetails = widgets.TextButton("Details", func() { ws.Change(func() { t.detailed = !t.detailed }) })
	more := panes.NewMethodButton(ws, sheets, links)
	more.SetText("More")
	cards := widgets.Column(10)
	for i := range t.cards {
		t.cards[i] = newCard(ws, state, sheets, links)
		cards.Add(t.cards[i].content)
	}
	t.footnote = widgets.Inset(2, 0, widgets.NewLabel(solution.WhatExpandedMeans, widgets.WrappedNote))
	t.cardList = widgets.Column(6, widgets.Grow(1, cards), t.footnote)
	buttons := widgets.Column(0, widgets.Row(8, more, t.showDetails))
	t.solving = widgets.Column(6, widgets.Row(12, widgets.Grow(1, t.lead.content), buttons),
		widgets.Grow(1, t.cardList, t.details.content))
	t.nothing = widgets.Sized(0, 0, widgets.NewSurface(palette.Card, palette.Border, cardRadius), t.notice.Content)
	t.beside = views.NewFigureView()
	t.content = widgets.Sized(0, 0, t.solving, t.nothing, t.beside)

	t.stripView = views.NewTappedFigure(func(at figure.Point) { ws.Player.Seek(t.strip.MoveAt(at)) })
	t.tryIt = widgets.LinkButton("Try it myself", links.TryIt)
	return panes.Tab{
		Name: "Solution", Pages: []workspace.PageName{workspace.HomePage}, GivesAnswers: true, Bare: true,
		Content: t.content, Tools: widgets.Row(6, t.tryIt, widgets.LinkButton("Solve my real puzzle", links.RealPuzzle)),
		Strip: widgets.Sized(0, 0, t.stripView), Refresh: t.refresh, Exports: t.exports,
	}
}

func (t *tab) refresh() {
	ws, answer := t.ws, t.ws.Answer()
	searched := ws.NeedsMoves() || answer != nil && answer.Checked != nil
	widgets.SetVisible(searched && !ws.OnStage(), t.solving)
	widgets.SetVisible(!searched && !ws.OnStage(), t.nothing)
	widgets.SetVisible(ws.OnStage(), t.beside)
	widgets.SetVisible(!t.detailed, t.cardList)
	widgets.SetVisible(t.detailed, t.details.content)
	widgets.SetVisible(answer != nil && searched, t.stripView)
	t.showDetails.SetChosen(t.detailed)
	t.lead.refresh()
	switch {
	case ws.OnStage():
		var played []model.Move
		if answer != nil && ws.View() == workspace.OfPage {
			played = answer.Moves[:ws.MovesPlayed()]
		}
		puzzle, notation := ws.Puzzle(), ws.Notation()
		t.beside.Set(func(figure.Point) figure.Figure { return figure.BesideBoard(puzzle, played, notation) }, 0)
	case !searched:
		t.notice.Refresh()
	case t.detailed:
		t.details.refresh()
	default:
		cards := t.state.Cards()
		widgets.SetVisible(len(cards) < solution.MostCards, t.footnote) // whose room a third card needs
		for i, card := range t.cards {
			card.refresh(cards, i)
		}
	}
	if answer != nil && (answer != t.strip.Answer || ws.MovesPlayed() != t.strip.Move) {
		t.strip.Answer, t.strip.Move = answer, ws.MovesPlayed()
		t.stripView.Set(t.strip.Figure, 0)
	}
}

func (t *tab) exports() []panes.Export {
	answer := t.ws.Answer()
	if answer == nil || len(answer.Moves) == 0 {
		return nil
	}
	title, picture := solution.PathChart(answer.Result, answer.H, answer.Distances)
	caption := append([]string{title}, t.ws.AnswerCaption()...)
	return []panes.Export{{Label: "The chart", Item: export.Chart("chart", picture, caption...)}}
}
