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

// openLink reports whether the link was good.
func (w *window) openLink(fragment string) bool {
	w.sheets.Close()
	l, err := link.Parse(fragment)
	if err != nil {
		w.sheets.Fail("This link cannot be opened", fmt.Errorf("%w. Nothing has changed", err))
		return false
	}
	w.linked = append(w.linked, l.Scene.Puzzle)
	l.Open(w.shown)
	return true
}
