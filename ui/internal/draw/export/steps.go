package export

import (
	"context"
	"fmt"
	"sync"

	"slidewise/ui/internal/course/trace"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/words"
)

// MostSteps is the longest search that is made into slides.
const MostSteps = 200

// A whole tree is for a page that is read closely, so it may be wider than other figures.
const mostWholeExpansions, mostWholeWidth = 100, 4000

// Tree is a search at one step. It is whole if it is of a textbook's size, and otherwise folded to the way to the current node.
func Tree(frame *trace.Frame, options figure.Options) Item {
	return WithOptional(Parts{Captions: true, Answers: !frame.FutureHidden || tellsResult(frame)}, func(omit Parts) Item {
		frame := omit.from(frame)
		layout := sync.OnceValues(func() (treePicture, error) { return layOutTree(frame, options) })
		refusal := func(Format) error {
			_, err := layout()
			return err
		}
		return Item{Name: "tree", Formats: PageFormats, TooLarge: refusal, Write: func(_ context.Context, format Format) ([]byte, error) {
			tree, err := layout()
			if err != nil {
				return nil, err
			}
			title := words.StepCaption(frame) + ". " + words.Step(frame)
			return figurePage(tree.Figure, omit.keep(title, words.SettingCaption(frame.Puzzle.Goal, frame.Options), tree.legend)...).encode(format)
		}}
	})
}

// from hides a frame's future if answers are left out, and steps back from a frame that tells the result.
func (omit Parts) from(frame *trace.Frame) *trace.Frame {
	switch {
	case !omit.Answers:
		return frame
	case tellsResult(frame):
		frame = frame.At(StepBeforeResult(frame.Record))
	}
	return frame.HideFuture()
}

func tellsResult(frame *trace.Frame) bool {
	_, met := frame.Met()
	return met || frame.Closing()
}

// StepBeforeResult is the last step at which the picture does not yet hold the whole solution.
func StepBeforeResult(r *trace.Record) int {
	last := r.Expansions()
	if _, met := r.Meeting(); met {
		last--
		if meetings := r.AllMeetings(); len(meetings) > 0 {
			last = meetings[0].Step - 1
		}
	} else if goal := r.Goal(); goal != trace.None && r.Node(goal).Parent != trace.None {
		last = r.Order(r.Node(goal).Parent) - 1
	}
	return max(0, last)
}

type treePicture struct {
	figure.Figure
	legend string
}

// layOutTree returns the fullest picture that is not too large.
func layOutTree(frame *trace.Frame, options figure.Options) (treePicture, error) {
	draw := func(options figure.Options) treePicture {
		return treePicture{figure.Search(frame, options, figure.Point{X: 900, Y: 500}), figure.Legend(frame, options)}
	}
	whole, folded := options, options
	whole.Whole, folded.MostRows = true, max(3, 24/frame.Puzzle.Start.Size().Rows)
	if frame.Step <= mostWholeExpansions {
		if tree := draw(whole); tree.Drawn.Size().X <= mostWholeWidth && tree.Drawn.Size().Y <= mostHeight {
			return tree, nil
		}
	}
	for _, options := range []figure.Options{options, folded} {
		if tree := draw(options); !tooLarge(tree.Figure) {
			return tree, nil
		}
	}
	return treePicture{}, fmt.Errorf("this tree of %v boards would be too small to read: export an earlier step", frame.Puzzle.Start.Size())
}

// Steps is a slide for each step of a search, up to the step of the frame given.
func Steps(last *trace.Frame, options figure.Options) Item {
	options.Selected, options.HoldsStill = trace.None, true
	return WithOptional(Parts{Captions: true, Answers: !last.FutureHidden || tellsResult(last)}, func(omit Parts) Item {
		last := omit.from(last)
		item := SlidesWithout(omit, "steps", func(yield func(Slide, error) bool) {
			for step := range last.Step + 1 {
				if !yield(StepSlide(HiddenIf(last.FutureHidden, last.At(step)), options), nil) {
					return
				}
			}
		})
		item.TooLarge = func(Format) error {
			if last.Step <= MostSteps {
				return nil
			}
			return fmt.Errorf("slides can show up to %d steps, and this search has more: export it up to an earlier step, or choose an easier board", MostSteps)
		}
		return item
	})
}

func HiddenIf(hidden bool, frame *trace.Frame) *trace.Frame {
	if hidden {
		return frame.HideFuture()
	}
	return frame
}

// StepSlide is a search at one step. A tree too large to read on a slide is folded to the last rows of the way to the current node.
func StepSlide(frame *trace.Frame, options figure.Options) Slide {
	options.FromAfar = false
	return Slide{
		Title: words.StepCaption(frame), Corner: words.SettingCaption(frame.Puzzle.Goal, frame.Options), Caption: words.Step(frame),
		Picture: func(view figure.Point) figure.Figure {
			const leastScale = 0.55
			picture, folded := figure.Search(frame, options, view), options
			for folded.MostRows = 4; folded.MostRows > 1 && slideScale(picture, view) < leastScale; folded.MostRows-- {
				picture = figure.Search(frame, folded, view)
			}
			return picture
		},
	}
}
