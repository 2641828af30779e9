package workspace

import (
	"fmt"
	"strings"

	"slidewise/model"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/player"
)

// MovesPerSecond is the usual pace of a solution.
const MovesPerSecond player.Rate = 1.5

// Moves returns the page that plays the moves of the result. Any feature with no steps of its own may use it.
func (w *Workspace) Moves() Page { return movesPage{w} }

// MovesPlayed returns how far into the result's moves the playback stands, whichever page is in view.
func (w *Workspace) MovesPlayed() int { return w.move }

type movesPage struct{ w *Workspace }

func (p movesPage) Ready() bool { return p.w.Answer() != nil }
func (p movesPage) Preparing() bool {
	return !p.Ready() && (p.w.Searching() || p.w.AutomaticIsWorking())
}
func (p movesPage) Position() int          { return p.w.move }
func (p movesPage) UsualRate() player.Rate { return MovesPerSecond }
func (p movesPage) MoveTo(move int)        { p.w.move, p.w.view = move, OfPage }

func (p movesPage) Prepare() {
	if !p.w.HidesAnswers() {
		p.w.Solve()
	}
}

func (p movesPage) Length() int {
	if !p.Ready() {
		return 0
	}
	return len(p.w.Answer().Moves)
}

func (p movesPage) Shown() (Shown, bool) {
	made := p.w.move
	if made == 0 || !p.Ready() {
		return Shown{}, false
	}
	board := p.w.Answer().Path[made]
	return Shown{Board: board, Caption: p.place(), Tile: words.MovedTile(board, p.w.Answer().Moves[made-1])}, true
}

func (p movesPage) place() string {
	switch {
	case p.Length() == 0:
		return ""
	case p.w.move == 0 && p.w.Answer().Stuck():
		return words.Count(p.Length(), "move") + " until it is stuck"
	case p.w.move == 0:
		return words.Count(p.Length(), "move") + " to go"
	}
	place := fmt.Sprintf("Move %s of %s", words.Number(p.w.move), words.Number(p.Length()))
	if p.w.puzzle.Cost == model.TileCost {
		place += ", cost " + words.Number(p.w.Answer().G[p.w.move])
	}
	return place
}

func (p movesPage) headline() string {
	if p.w.View() != OfPage {
		return p.w.Shown().Caption
	}
	made, answer := p.w.move, p.w.Answer()
	return strings.TrimSuffix(words.Move(answer.Path[made], answer.Moves[made-1]), ".")
}

func (p movesPage) Playback() Playback {
	const usual = MovesPerSecond
	gaveUp := p.w.Outcome() != nil && p.w.Outcome().GaveUp() // so solving again would bring no moves either
	return Playback{
		Headline: p.headline(),
		Place:    p.place(),
		Playable: p.Length() > 0 || p.w.NeedsMoves() && !p.w.HidesAnswers() && !gaveUp,
		Rates:    []player.Rate{usual / 2, usual, 2 * usual, 4 * usual, 8 * usual, player.AllInTenSeconds},

		RelativeRates: true,
	}
}

func (p movesPage) Sentence() string {
	switch w, outcome := p.w, p.w.Answer(); {
	case w.View() == OfPage:
		return outcome.describeMove(w.move)
	case w.HidesAnswers():
		return "The solution is hidden. The Search tab steps through the search without giving it away."
	case outcome.HasPath() && outcome.Checked != nil && w.move == 0:
		return "Press Play or → to replay your moves."
	case outcome.Stuck():
		return w.Invitation("see how far the climb gets")
	}
	return p.w.Invitation("see the solution")
}

func (o *Outcome) describeMove(made int) string {
	sentence := words.Move(o.Path[made], o.Moves[made-1])
	if o.Puzzle.Cost == model.TileCost {
		sentence += fmt.Sprintf(" That costs %d, for %s in all.", o.G[made]-o.G[made-1], words.Number(o.G[made]))
	}
	if o.MeetsAt(made) {
		sentence += " The two searches met on this board."
	}
	if o.Checked != nil && o.Checked.Astray == made {
		sentence += " No " + words.Best(o.Puzzle.Cost) + " path makes this move."
	}
	switch left := len(o.Moves) - made; {
	case o.Stuck() && left == 0:
		return sentence + " No child of this board has a lower h, so the climb is stuck."
	case o.Stuck():
		return sentence + " That lowers h."
	case left > 0:
		return fmt.Sprintf("%s %s to go.", sentence, words.Count(left, "move"))
	case o.Checked != nil && o.Checked.Illegal > 0:
		return sentence + " The next move would take the blank off the board."
	case o.Checked != nil && !o.Checked.Reaches:
		return sentence + " Your moves end here, and this is not the goal."
	}
	return sentence + " That is the goal."
}

// AnswerCaption captions the result's moves, for an export. There must be some.
func (w *Workspace) AnswerCaption() []string {
	outcome := w.Answer()
	if outcome.Checked == nil {
		return words.AnswerCaption(w.puzzle, w.Options(), outcome.Result)
	}
	return []string{
		fmt.Sprintf("Your %s: %s.", words.Count(len(outcome.Moves), "move"), words.VerdictInBrief(*outcome.Checked)),
		words.PuzzleCaption(w.puzzle),
	}
}
