package workspace

import (
	"slices"

	"slidewise/ui/internal/course/study"
)

// Picture is one of the ways in which a tab can show its subject. Lessons store these words.
type Picture string

// The pictures.
const (
	SolutionPicture   Picture = "solution"
	TreePicture       Picture = "tree"
	TablePicture      Picture = "table"
	MapPicture        Picture = "map"
	ComparisonPicture Picture = "comparison"
	RacePicture       Picture = "race"
	ExperimentPicture Picture = "experiment"
	HeuristicPicture  Picture = "heuristic"
	PracticePicture   Picture = "practice"
)

// picturesOf lists each tab's pictures. It opens on the first.
var picturesOf = [...][]Picture{
	SolutionTab:  {SolutionPicture},
	SearchTab:    {TreePicture, TablePicture, MapPicture},
	CompareTab:   {ComparisonPicture, RacePicture, ExperimentPicture},
	HeuristicTab: {HeuristicPicture},
	PracticeTab:  {PracticePicture},
}

// Picture returns what the tab in view shows.
func (w *Workspace) Picture() Picture { return picturesOf[w.tab][w.pictures[w.tab]] }

// SetPicture brings a picture into view, with its tab.
func (w *Workspace) SetPicture(picture Picture) {
	for tab, pictures := range picturesOf {
		if at := slices.Index(pictures, picture); at >= 0 {
			w.pictures[tab] = at
			w.SetTab(Tab(tab))
		}
	}
}

// OnStage reports whether the window fills a projector. The tab in view then has all of it but a title and a sentence.
func (w *Workspace) OnStage() bool { return w.onStage }

// SetOnStage changes that.
func (w *Workspace) SetOnStage(on bool) { w.update(func() { w.onStage = on }) }

// Compared returns the methods of the Compare tab. The caller must not change the slice.
func (w *Workspace) Compared() []study.Method { return w.compared }

// SetCompared replaces them.
func (w *Workspace) SetCompared(methods []study.Method) { w.update(func() { w.compared = methods }) }
