package trace

import (
	"math"
	"slices"

	"slidewise/solver"
)

// Meeting is a board that both sides hold, in a search that goes on past its first.
type Meeting struct {
	Step   int   // that found it
	Nodes  [2]ID // by side
	Length int   // of the path through it
}

// StopsAtBound reports whether the search goes on after its sides meet, until no path can be shorter.
func (r *Record) StopsAtBound() bool { return r.Traits.Family == solver.BestMeetingFamily }

// Twin returns the node that had a node's board on the other side when it was made, or None.
func (r *Record) Twin(id ID) ID {
	if twin, has := r.twins[id]; has {
		return twin
	}
	return None
}

// noteMeeting looks whether the other side holds a new node's board. It keeps a meeting that beats all before it.
func (r *recorder) noteMeeting(e solver.Event) {
	twin := e.Other
	if e.Kind == solver.Replaced {
		var bothHeld bool
		twin, bothHeld = r.latestTwins[e.Other]
		if !bothHeld {
			return
		}
	}
	if twin == None {
		return
	}
	if r.twins == nil {
		r.twins, r.latestTwins = map[ID]ID{}, map[ID]ID{}
	}
	r.twins[e.Node], r.latestTwins[e.Node], r.latestTwins[twin] = twin, twin, e.Node
	m := Meeting{Step: r.Expansions(), Length: int(e.Depth + r.nodes[twin].Depth)}
	m.Nodes[e.Side], m.Nodes[1-e.Side] = e.Node, twin
	if len(r.meetings) == 0 || m.Length < r.meetings[len(r.meetings)-1].Length {
		r.meetings = append(r.meetings, m)
	}
}

// Meetings returns the first meeting, and each shorter one found by now. The last is the best.
func (f *Frame) Meetings() []Meeting {
	found := 0
	for found < len(f.meetings) && f.State(slices.Max(f.meetings[found].Nodes[:])) != Unborn {
		found++
	}
	return f.meetings[:found]
}

// Frontiers is where the two sides of a bidirectional A* stand.
type Frontiers struct {
	Waiting [2]int
	Next    [2]ID      // None for a side on which nothing waits
	Least   [2]float64 // the priority of Next
	Bound   int        // no path that is yet to be found is shorter
}

// Frontiers returns where the sides stand. If the future is hidden, Next is None.
func (f *Frame) Frontiers() Frontiers {
	s := Frontiers{Next: [2]ID{None, None}}
	for _, id := range f.Frontier {
		node := &f.nodes[id]
		s.Waiting[node.Side]++
		if s.Next[node.Side] == None || node.Priority < s.Least[node.Side] {
			s.Next[node.Side], s.Least[node.Side] = id, node.Priority
		}
	}
	if f.SubstepsLeft() > 0 { // the current node holds the bound down until all its children are made
		node := &f.nodes[f.CurrentNode()]
		s.Next[node.Side], s.Least[node.Side] = f.CurrentNode(), node.Priority
	}
	if f.FutureHidden {
		s.Next = [2]ID{None, None}
	}
	bound := min(s.Least[0], s.Least[1])
	if f.Options.Priority == solver.BAE {
		bound = (s.Least[0] + s.Least[1]) / 2
	}
	const floatError = 1e-9
	s.Bound = int(math.Ceil(bound - floatError))
	return s
}

// AllMeetings returns the Meetings of the record's last step.
func (r *Record) AllMeetings() []Meeting { return r.meetings }
