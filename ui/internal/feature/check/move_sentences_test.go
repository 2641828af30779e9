package check

import (
	"testing"

	"slidewise/model/notation/answers"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace/tracetest"
)

func TestAVerdictNamesTheRealFault(t *testing.T) {
	const (
		byTile   = "rdluurdlldrrullurrdlldrurd"
		asTiles  = " The moves were read as where the tile goes, which fits them better."
		oneShort = "Every move is legal, but they stop one move short of the goal. The shortest solution takes 26."
	)
	for _, c := range []struct {
		goal, moves string
		letters     study.Letters
		want        string
	}{
		{"first", byTile[:25], study.EitherLetters, oneShort + asTiles},
		{"first", byTile[:25], study.TileLetters, oneShort},
		{"first", byTile[:23], study.EitherLetters, "Every move is legal, but they stop 3 moves short of the goal. The shortest solution takes 26." + asTiles},
		{"first", byTile, study.BlankLetters, "Every move is legal, but after 26 moves the board is not the goal. The shortest solution takes 26. " +
			"Move 1 is the first that leaves every shortest path. Read as where the tile goes, they do reach the goal."},
		{"last", byTile, study.EitherLetters, "Every move is legal, but they reach the goal “Blank, then 1–8”, which is not the one that is set." + asTiles},
	} {
		puzzle := tracetest.Puzzle(t, [2]string{"7 2 4/5 0 6/8 3 1", c.goal})
		answer, err := answers.Parse(c.moves, puzzle)
		if got := MovesVerdict(study.VerifyAnswer(t.Context(), puzzle, answer, c.letters, solver.Options{})); err != nil || got != "Wrong. "+c.want {
			t.Errorf("%s as %s: got %q (%v), want %q", c.moves, c.letters, got, err, c.want)
		}
	}
}
