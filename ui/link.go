package ui

import (
	"fmt"

	"slidewise/ui/internal/feature/link"
	linkpane "slidewise/ui/internal/feature/link/pane"
	"slidewise/ui/internal/platform"
)

func (w *window) copyLink() {
	fragment := link.To(w.shown).Fragment()
	if site := platform.Site(); site != "" {
		w.copyText("the link", site+"#"+fragment)
		return
	}
	linkpane.AskSite(w.sheets, w.site, func(site string) {
		w.site = site
		w.copyText("the link", site+"#"+fragment)
	})
}

// openIfLink reports whether a text that the user gave is a link, good or bad, and so has been dealt with.
func (w *window) openIfLink(text string) bool {
	fragment, isLink := link.FragmentOf(text)
	if isLink {
		w.openLink(fragment)
	}
	return isLink
}

// openLink reports whether the link was good.
func (w *window) openLink(fragment string) bool {
	w.sheets.Close()
	l, err := link.Parse(fragment)
	if err != nil {
		platform.SetLink("")
		w.sheets.Fail("This link cannot be opened", fmt.Errorf("%w. Nothing has changed", err))
		return false
	}
	platform.SetLink(fragment)
	w.linked, w.linkInView = append(w.linked, l.Scene.Puzzle), l.InView(w.shown)
	l.Open(w.shown)
	return true
}

// dropLeftLink takes a link out of the address once the user has moved on, so that a reload finds their own work.
func (w *window) dropLeftLink() {
	if w.linkInView != nil && !w.linkInView() {
		w.linkInView = nil
		platform.SetLink("")
	}
}
