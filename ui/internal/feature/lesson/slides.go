package lesson

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/maps"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/compare"
	"slidewise/ui/internal/feature/heuristic"
	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// sceneMemory is enough for any search of up to nine cells, and small beside the window's own.
const sceneMemory = 128 << 20

// SlidesItem is a PDF with a page for each click of a lesson.
func SlidesItem(l Lesson) export.Item {
	return export.WithParts(export.Parts{Captions: true, Answers: true}, func(omit export.Parts) export.Item {
		return export.Item{Name: "lesson", Formats: []export.Format{export.PDF}, Write: func(ctx context.Context, format export.Format) ([]byte, error) {
			return export.SlidesWithout(omit, cmp.Or(l.Title, "lesson"), slidesOf(ctx, l, omit)).Write(ctx, format)
		}}
	})
}

// reel is a scene made ready: how many steps it has, and the slide of any of them.
type reel struct {
	length int
	at     func(step int) export.Slide
}

func slidesOf(ctx context.Context, l Lesson, omit export.Parts) iter.Seq2[export.Slide, error] {
	return func(yield func(export.Slide, error) bool) {
		for i, scene := range l.Scenes {
			scene.HidesAnswers = scene.HidesAnswers || omit.Answers
			r, err := reelOf(ctx, scene, omit)
			stops := scene.Stops(r.length)
			if err == nil && len(stops) > search.MostSteps+1 {
				err = fmt.Errorf("it takes over %d clicks: give it steps such as 0-end in 10", search.MostSteps)
			}
			if err != nil {
				yield(export.Slide{}, fmt.Errorf("scene %d, “%.60s”: %w", i+1, scene.Title, err))
				return
			}
			for click, step := range stops {
				slide := r.at(step)
				slide.Corner = fmt.Sprintf("Scene %d of %d", i+1, len(l.Scenes))
				if slide.Title != "" {
					slide.Corner = slide.Title + "  ·  " + slide.Corner
				}
				slide.Title = scene.Title
				if click == 0 && scene.Note != "" && scene.View != TextView {
					slide.Caption = scene.Note
				}
				if !yield(slide, nil) {
					return
				}
			}
		}
	}
}

func still(slide export.Slide) reel { return reel{at: func(int) export.Slide { return slide }} }

func reelOf(ctx context.Context, scene Scene, omit export.Parts) (reel, error) {
	puzzle, limits := scene.Puzzle, solver.Options{MaxMemory: sceneMemory}
	if scene.Compared == nil {
		scene.Compared = compare.DefaultMethods(puzzle.Cost)
	}
	switch {
	case scene.View == TextView:
		return still(export.Slide{Picture: func(view figure.Point) figure.Figure { return TextFigure(scene.Note, view) }}), nil
	case scene.View == practice.Page:
		r, err := practiceReel(ctx, scene)
		if omit.Answers {
			r.length = 0 // each later page answers the one before
		}
		return r, err
	case omit.Answers && (!puzzle.Solvable() || !slices.Contains(search.Pages, scene.View)):
		return still(export.Slide{Picture: func(figure.Point) figure.Figure { // without the inversions
			return figure.BoardAndGoal(puzzle.Start, puzzle.Goal, "Start", model.Blank)
		}}), nil
	case scene.View == heuristic.Page && heuristic.CanAudit(puzzle.Goal.Size()):
		slide, err := heuristicSlide(ctx, puzzle, cmp.Or(scene.Method.Heuristic, solver.Manhattan))
		return still(slide), err
	case scene.View == compare.ExperimentPage:
		plan := compare.Plan{
			Goal: puzzle.Goal, Cost: puzzle.Cost, Methods: scene.Compared, Limits: limits,
			Depths: compare.EvenDepths(puzzle.Goal, compare.DefaultDepth), Boards: compare.DefaultBoards, Seed: 1,
		}
		table, err := compare.Experiment(ctx, plan, func(compare.Table) {})
		return still(export.Slide{Chart: compare.MeansChart(table, compare.NodesGenerated)}), err
	case !puzzle.Solvable():
		return still(boardSlide(puzzle, nil, "Start", words.ParityVerdict(puzzle))), nil
	case scene.View == heuristic.Page || scene.HidesAnswers && scene.View == workspace.HomePage:
		return still(boardSlide(puzzle, nil, "Start", "")), nil
	case scene.View == compare.BoardPage:
		runs, err := compare.OnBoard(ctx, puzzle, scene.Compared, limits, func([]compare.Run) {})
		return still(export.Slide{Chart: compare.CostsChart(runs)}), err
	case scene.View == compare.RacePage:
		return raceReel(ctx, scene)
	}
	options := scene.Method.Within(limits)
	result, err := solver.Solve(ctx, puzzle, options)
	if err != nil || scene.View == workspace.HomePage {
		return solutionReel(puzzle, result.Moves), err
	}
	record, err := trace.Replay(ctx, puzzle, options, result)
	if err != nil {
		return reel{}, err
	}
	r, err := searchReel(ctx, scene, record)
	if omit.Answers {
		r.length = search.StepBeforeResult(record)
		if scene.LineByLine {
			r.length = record.LastSubstep(r.length)
		}
	}
	return r, err
}

// boardSlide shows the board that some moves lead to, beside the goal and those moves.
func boardSlide(puzzle model.Puzzle, played []model.Move, label, caption string) export.Slide {
	board, moved := puzzle.Start.Path(played)[len(played)], model.Blank
	if len(played) > 0 {
		move := played[len(played)-1]
		moved, caption = words.MovedTile(board, move), words.Move(board, move)
	}
	return export.Slide{Caption: caption, Picture: func(figure.Point) figure.Figure {
		f := figure.Whole(figure.Point{X: 1100, Y: 510})
		f.Place(figure.Board(board, label, moved, 0), figure.Point{Y: 20}, 1.3)
		f.Place(figure.BesideBoard(puzzle, played, words.AsSeen), figure.Point{X: 500}, 1)
		return f
	}}
}

// heuristicSlide shows what each tile of the start adds to h, beside the plot of every board.
func heuristicSlide(ctx context.Context, puzzle model.Puzzle, h solver.Heuristic) (export.Slide, error) {
	estimator, err := solver.EstimatorFor(ctx, puzzle, h)
	if err != nil {
		return export.Slide{}, err
	}
	report, err := heuristic.Audit(ctx, puzzle, h, func(float64) {})
	if err != nil {
		return export.Slide{}, err
	}
	estimate := estimator.Estimate(puzzle.Start)
	return export.Slide{
		Title: h.Name(), Chart: heuristic.AuditChart(report), Caption: heuristic.Admissibility(report),
		Picture: func(view figure.Point) figure.Figure {
			f := figure.Whole(figure.Point{X: view.X, Y: view.X + 40})
			f.Place(heuristic.Shares(puzzle, estimate, heuristic.NoCell, figure.Point{X: view.X, Y: view.X}),
				figure.Point{}, 1)
			f.Texts = append(f.Texts, figure.Text{At: figure.Point{X: view.X / 2, Y: view.X + 24},
				Text: fmt.Sprintf("h = %.4g", estimate.H), Size: 22, Role: palette.H, Align: figure.Centred, Bold: true})
			return f
		},
	}, nil
}

func solutionReel(puzzle model.Puzzle, moves []model.Move) reel {
	return reel{len(moves), func(made int) export.Slide {
		if made == 0 {
			return boardSlide(puzzle, nil, "Start", "")
		}
		return boardSlide(puzzle, moves[:made], fmt.Sprintf("Move %d of %d", made, len(moves)), "")
	}}
}

// practiceReel has a page for each question, and one for its answer.
func practiceReel(ctx context.Context, scene Scene) (reel, error) {
	round, err := practice.ForClass(ctx, scene.Puzzle, scene.Method)
	if err != nil {
		return reel{}, err
	}
	return reel{round.Length(), func(position int) export.Slide {
		round.MoveTo(position)
		return export.Slide{Title: round.Title, Caption: round.Caption(), Picture: round.Picture().Figure}
	}}, nil
}

func raceReel(ctx context.Context, scene Scene) (reel, error) {
	race, err := compare.RunRace(ctx, scene.Puzzle, compare.Racers(scene.Compared), sceneMemory)
	if err != nil {
		return reel{}, err
	}
	return reel{race.Length(), func(step int) export.Slide {
		return export.Slide{
			Caption: compare.RaceStep(race, step),
			Picture: func(view figure.Point) figure.Figure { return compare.RaceLanes(race, step, view) },
		}
	}}, nil
}

// searchReel shows the map, or else the tree, which stands in for the step table too.
func searchReel(ctx context.Context, scene Scene, record *trace.Record) (reel, error) {
	length, frameAt := record.Length(), record.At
	if scene.LineByLine {
		length, frameAt = record.LastSubstep(length), record.AtSubstep
	}
	r := reel{length, func(step int) export.Slide {
		frame := search.HiddenIf(scene.HidesAnswers, frameAt(step))
		slide := search.StepSlide(frame, figure.Options{Selected: trace.None, LineByLine: scene.LineByLine})
		slide.Title = words.Method(scene.Method.Algorithm, scene.Method.Heuristic, scene.Method.Weight) +
			"  ·  " + slide.Title
		if scene.LineByLine {
			slide.Caption = words.Substep(frame)
		}
		return slide
	}}
	if scene.View != search.MapPage {
		return r, nil
	}
	spreadOf := atlas.SpreadOf
	if scene.HidesAnswers {
		spreadOf = atlas.Plot // a place on the map tells the distance to the goal
	}
	spread, err := spreadOf(ctx, record)
	r.at = func(position int) export.Slide {
		step := frameAt(position).Step
		return export.Slide{Caption: words.MapCaption(spread, step), Picture: func(view figure.Point) figure.Figure {
			return maps.Map(spread, step, maps.Options{FutureHidden: scene.HidesAnswers}, view)
		}}
	}
	return r, err
}
