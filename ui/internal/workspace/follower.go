package workspace

// Follower is how a feature keeps its own state in step with the workspace. Any of its functions may be nil.
type Follower struct {
	// CatchUp comes after every change and before the window hears of it. It asks for the work that the feature needs.
	CatchUp func()
	// Reset is called when the result has gone, and with it every position in it.
	Reset func()
	// Bookmark is called before the puzzle changes. If Undo or Redo comes back to it, restore is called after Reset.
	Bookmark func() (restore func())
	// Asking reports whether the feature waits for the answer to a question.
	Asking func() bool
}

// Follow adds a follower. Followers are called in the order in which they were added.
func (w *Workspace) Follow(f Follower) { w.followers = append(w.followers, f) }

func (w *Workspace) catchFollowersUp() {
	for _, f := range w.followers {
		if f.CatchUp != nil {
			f.CatchUp()
		}
	}
}

func (w *Workspace) resetFollowers() {
	for _, f := range w.followers {
		if f.Reset != nil {
			f.Reset()
		}
	}
}
