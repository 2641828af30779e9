package study

// Grade is the word with which every verdict on a user's work leads. Its values are a promise to other programs.
type Grade string

// The grades.
const (
	Correct    Grade = "correct"
	Wrong      Grade = "wrong"
	CannotTell Grade = "cannot tell"
)

// Grade says whether the answer is right: a shortest solution, or "unsolvable" for a board that is so.
func (v Verdict) Grade() Grade {
	switch {
	case v.SaysUnsolvable && !v.Solvable, !v.SaysUnsolvable && v.Shortest():
		return Correct
	case !v.SaysUnsolvable && v.Reaches && v.Least == Unknown:
		return CannotTell
	}
	return Wrong
}
