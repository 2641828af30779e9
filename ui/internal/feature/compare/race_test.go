package compare

import (
	"errors"
	"image"
	"slices"
	"testing"

	"slidewise/model"
	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/raster"
	"slidewise/ui/internal/trace/tracetest"
)

func usualRace(t testing.TB, start, goal string) *Race {
	race, err := RunRace(t.Context(), tracetest.Puzzle(t, [2]string{start, goal}), DefaultMethods(model.UnitCost), 0)
	if err != nil {
		t.Fatal(err)
	}
	return race
}

func paintRace(p *raster.Painter, race *Race, step int, scale float64) {
	stage := figure.Point{X: 1106, Y: 511}
	f := RaceFigure(race, step, stage)
	pixels := image.Pt(int(stage.X*scale), int(stage.Y*scale))
	p.Paint(&f, figure.Camera{Centre: f.Drawn.Centre(), Scale: scale}, palette.Light, pixels)
}

func BenchmarkRace(b *testing.B) {
	race := usualRace(b, "7 2 4/5 0 6/8 3 1", "first")
	b.Run("ready", func(b *testing.B) {
		for b.Loop() {
			usualRace(b, "7 2 4/5 0 6/8 3 1", "first")
		}
	})
	for screen, scale := range map[string]float64{"720p": 1.125, "1080p": 1.6875} {
		// Playing goes forwards through the crowded end. Seeking goes backwards, which begins the dots afresh.
		for name, by := range map[string]int{"frame": 300, "seek": -1} {
			b.Run(name+"/"+screen, func(b *testing.B) {
				var painter raster.Painter
				step := 100_000
				paintRace(&painter, race, step, scale)
				for b.Loop() {
					step += by
					if step > race.Length() || step < 100_000 {
						step = 100_000 + max(0, -by)*(race.Length()-100_000)
					}
					paintRace(&painter, race, step, scale)
				}
			})
		}
	}
}

func TestTheUsualRaceTellsItsStoryInNumbers(t *testing.T) {
	race := usualRace(t, "4 5 0/1 2 3", "last")
	for step, want := range map[int][]string{
		149: nil,
		160: {"Layers grow, so halves are cheap: 11 + 10 moves deep takes 150 expansions, and 21 deep takes more than 160."},
		359: {
			"Layers grow, so halves are cheap: 11 + 10 moves deep takes 150 expansions, and 21 deep takes 359.",
			"The heuristic decides how much is searched: Manhattan (h = 5 here) takes 170 expansions, and misplaced tiles (h = 5) takes 282.",
		},
	} {
		if got := raceFindings(race, step); !slices.Equal(got, want) {
			t.Errorf("at %d: got %q", step, got)
		}
	}
}

func TestAnUnsolvablePuzzleHasNoRace(t *testing.T) {
	if _, err := RunRace(t.Context(), tracetest.Puzzle(t, [2]string{"2 1 3/4 5 0", "last"}), DefaultMethods(model.UnitCost), 0); !errors.Is(err, atlas.ErrUnsolvable) {
		t.Errorf("got %v", err)
	}
}
