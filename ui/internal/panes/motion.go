package panes

import (
	"time"

	"slidewise/ui/internal/workspace/player"
)

const slideTime = 180 * time.Millisecond

// MotionTime is how long a slide or a pan may take: always less than a step,
// and nothing when steps come too fast to follow.
func MotionTime(p *player.Player) time.Duration {
	switch {
	case !p.Playing():
		return slideTime
	case p.StepTime() < 60*time.Millisecond:
		return 0
	}
	return min(slideTime, p.StepTime()*3/4)
}
