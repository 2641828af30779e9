package study

// Mistake names a known way to go wrong. Its values are a promise to other programs.
type Mistake string

// The known mistakes.
const (
	LettersOfTiles Mistake = "tile-letters"
	Backwards      Mistake = "backwards"
	OtherGoal      Mistake = "other-goal"
	LengthOnly     Mistake = "length-only"
	NoParityTest   Mistake = "no-parity-test"
	NoBlankRow     Mistake = "parity-without-blank-row"
	SolvedStart    Mistake = "solved-start"
	IgnoresCosts   Mistake = "ignores-costs"
	PaysForTiles   Mistake = "tile-costs"

	CountsBlank      Mistake = "counts-blank"
	KeepsFirstPath   Mistake = "keeps-first-path"
	BlankAndFirst    Mistake = "counts-blank-and-keeps-first-path"
	PairwiseConflict Mistake = "pairwise-conflict"
	ByIndex          Mistake = "manhattan-by-index"
	NodeByNode       Mistake = "node-by-node"
	Weighted         Mistake = "weighted"
	Greedy           Mistake = "greedy"
	DepthFirst       Mistake = "depth-first"
)
