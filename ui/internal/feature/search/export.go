package search

import (
	"context"
	"fmt"
	"sync"

	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/maps"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// MostSteps is the longest search that is made into slides.
const MostSteps = 200

// A whole tree is for a page that is read closely, so it may be wider than other figures.
const mostWholeExpansions, mostWholeWidth = 100, 4000

// TreeItem is a search at one step.
// It is whole if it is of a textbook's size, and otherwise folded to the way to the current node.
func TreeItem(frame *trace.Frame, options figure.Options) export.Item {
	return export.WithParts(export.Parts{Captions: true, Answers: !frame.FutureHidden || tellsResult(frame)},
		func(omit export.Parts) export.Item {
			frame := withoutAnswers(omit, frame)
			layout := sync.OnceValues(func() (treePicture, error) { return layOutTree(frame, options) })
			refusal := func(export.Format) error {
				_, err := layout()
				return err
			}
			return export.Item{Name: "tree", Formats: export.PageFormats, TooLarge: refusal,
				Write: func(_ context.Context, format export.Format) ([]byte, error) {
					tree, err := layout()
					if err != nil {
						return nil, err
					}
					title := words.StepCaption(frame) + ". " + words.Step(frame)
					return export.EncodeFigure(format, tree.Figure,
						omit.Keep(title, words.SettingCaption(frame.Puzzle, frame.Options), tree.legend)...)
				}}
		})
}

// withoutAnswers hides a frame's future if answers are left out, and steps back from a frame that tells the result.
func withoutAnswers(omit export.Parts, frame *trace.Frame) *trace.Frame {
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
		if tree := draw(whole); tree.Drawn.Size().X <= mostWholeWidth && tree.Drawn.Size().Y <= export.MostHeight {
			return tree, nil
		}
	}
	for _, options := range []figure.Options{options, folded} {
		if tree := draw(options); !export.TooLarge(tree.Figure) {
			return tree, nil
		}
	}
	return treePicture{}, fmt.Errorf("this tree of %v boards would be too small to read: export an earlier step",
		frame.Puzzle.Start.Size())
}

// StepsItem is a slide for each step of a search, up to the step of the frame given.
func StepsItem(last *trace.Frame, options figure.Options) export.Item {
	options.Selected, options.LineByLine = trace.None, false
	return export.WithParts(export.Parts{Captions: true, Answers: !last.FutureHidden || tellsResult(last)},
		func(omit export.Parts) export.Item {
			last := withoutAnswers(omit, last)
			item := export.SlidesWithout(omit, "steps", func(yield func(export.Slide, error) bool) {
				for step := range last.Step + 1 {
					if !yield(StepSlide(last.At(step), options), nil) {
						return
					}
				}
			})
			item.TooLarge = func(export.Format) error {
				if last.Step <= MostSteps {
					return nil
				}
				return fmt.Errorf("slides can show up to %d steps, and this search has more: "+
					"export it up to an earlier step, or choose an easier board", MostSteps)
			}
			return item
		})
}

// HiddenIf hides a frame's future if it is asked to.
func HiddenIf(hidden bool, frame *trace.Frame) *trace.Frame {
	if hidden {
		return frame.HideFuture()
	}
	return frame
}

// StepSlide is a search at one step, as the stage shows it.
func StepSlide(frame *trace.Frame, options figure.Options) export.Slide {
	const stageUnits = 1.25 // to a slide's point, which gives the picture the room that it has on the stage
	return export.Slide{
		Title: words.StepCaption(frame), Corner: words.SettingCaption(frame.Puzzle, frame.Options),
		Caption: words.Step(frame),
		Picture: func(view figure.Point) figure.Figure {
			return figure.Staged(frame, options, figure.Point{X: view.X * stageUnits, Y: view.Y * stageUnits})
		},
	}
}

// MapItem is a search on its map at one step.
// Without answers it is a plot, since a place on the map tells the distance.
func MapItem(frame *trace.Frame) export.Item {
	return export.WithParts(export.Parts{Captions: true, Answers: !frame.FutureHidden || frame.Closing()},
		func(omit export.Parts) export.Item {
			step, spreadOf := frame.Step, atlas.SpreadOf
			options := maps.Options{FutureHidden: frame.FutureHidden || omit.Answers}
			if options.FutureHidden {
				spreadOf = atlas.Plot
			}
			if omit.Answers || !frame.Closing() {
				step = min(step, frame.Expansions()) // the last step draws the solution
			}
			return export.Item{Name: "map",
				Formats: export.MapFormats, Write: func(ctx context.Context, format export.Format) ([]byte, error) {
					s, err := spreadOf(ctx, frame.Record)
					if err != nil {
						return nil, err
					}
					caption := omit.Keep(words.MapCaption(s, step), words.SettingCaption(s.Puzzle, s.Options),
						words.MapLegend(s))
					return export.EncodeFigure(format, maps.Map(s, step, options, figure.Point{X: 900, Y: 480}), caption...)
				}}
		})
}
