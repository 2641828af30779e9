package panes

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/words"
)

// gaveUp says that a search was stuck or cut off, and offers one that will get further.
func (n *Notice) gaveUp(result solver.Result) (string, []offer) {
	const deeperBy = 5
	ws := n.ws
	text := words.WhyStopped(result, ws.Options()) + ". " + words.WhatToTry(result)
	if result.Cause == solver.Stuck {
		return text, []offer{{first, "Try Greedy", func() { ChooseAlgorithm(ws, solver.Greedy) }}}
	}
	offers := []offer{{second, "Try iterative deepening", func() { ChooseAlgorithm(ws, solver.IterativeDeepening) }}}
	if deeper := ws.Options().Depth() + deeperBy; deeper <= solver.MaxDepthLimit {
		raise := func() { ws.Choose(func(o *solver.Options) { o.DepthLimit = deeper }) }
		offers = append([]offer{{first, fmt.Sprintf("Raise the limit to %d", deeper), raise}}, offers...)
	}
	return text, offers
}
