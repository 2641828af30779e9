package compare

import (
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/player"
)

// racePage steps through the clock of expansions that the racers share.
type racePage struct{ *State }

func (p racePage) Ready() bool {
	race, _ := p.Race()
	return race != nil
}

func (p racePage) Preparing() bool                { return p.race.InProgress() }
func (p racePage) Prepare()                       { p.raceIfWanted() }
func (p racePage) Position() int                  { return min(p.step, p.Length()) }
func (p racePage) UsualRate() player.Rate         { return player.SpeedingUp }
func (p racePage) NextStage(by int) int           { return p.race.Value.NextFinish(p.step, by) }
func (p racePage) Shown() (workspace.Shown, bool) { return workspace.Shown{}, false }

func (p racePage) MoveTo(step int) {
	p.step = step
	p.ws.ShowPage()
}

func (p racePage) Length() int {
	if !p.Ready() {
		return 0
	}
	return p.race.Value.Length()
}

func (p racePage) Sentence() string {
	switch {
	case p.Ready():
		return RaceStep(p.race.Value, p.Position())
	case p.Preparing():
		return "Getting the race ready…"
	}
	return p.ws.Moves().Sentence()
}

func (p racePage) Playback() workspace.Playback {
	playback := workspace.Playback{
		Playable: p.Ready() || p.Preparing(), Stage: "finish",
		Rates: []player.Rate{player.SpeedingUp, 10, 100, 1000, 10_000, player.AllInTenSeconds},
	}
	if playback.Playable {
		playback.Place = "Expansion " + words.Number(p.Position())
	}
	return playback
}
