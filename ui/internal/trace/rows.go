package trace

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
)

// Row is one expansion. Its JSON keys are a promise to other programs.
type Row struct {
	Step  int      `json:"step"`
	Side  string   `json:"side"`
	Bound *float64 `json:"bound,omitempty"`
	// A search that backs values up has a limit below the root, and may have backed a value up just before.
	Limit    *float64 `json:"limit,omitempty"`
	BackedUp *float64 `json:"backed_up,omitempty"`
	rowNode
	Kept    []rowChild `json:"kept"`
	Dropped []rowChild `json:"dropped"`
	Met     *rowChild  `json:"met,omitempty"`
	// Skipped has the boards of the second copies that left the frontier just before this node.
	Skipped []string `json:"skipped,omitempty"`
}

type rowNode struct {
	Board string  `json:"board"`
	G     int32   `json:"g"`
	H     float64 `json:"h"`
	F     float64 `json:"f"`
}

type rowChild struct {
	Move string `json:"move"`
	rowNode
	Replaces bool `json:"replaces,omitempty"`
	Copy     bool `json:"copy,omitempty"` // another node with its board is waiting
}

// Rows yields each expansion in order.
func (r *Record) Rows() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		cursors := [...]*cursor{r.newCursor(solver.FromStart), r.newCursor(solver.FromGoal)}
		skipped := map[int][]ID{}
		for _, id := range r.queue {
			if int(id) < len(r.nodes) && r.nodes[id].skipped != never { // a hidden record has only the first nodes
				step := int(r.nodes[id].skipped)
				skipped[step] = append(skipped[step], id)
			}
		}
		for step := 1; step <= r.Expansions(); step++ {
			id := r.Current(step)
			cursor := cursors[r.nodes[id].Side]
			row := r.row(step, cursor.moveTo(id))
			for _, id := range skipped[step] {
				row.Skipped = append(row.Skipped, cursor.moveTo(id).String())
			}
			if !yield(row) {
				return
			}
		}
	}
}

func (r *Record) row(step int, board model.Board) Row {
	id := r.Current(step)
	node := r.Node(id)
	row := Row{
		Step: step, Side: [...]string{"start", "goal"}[node.Side],
		rowNode: rowNode{board.String(), node.G, node.H, node.Priority},
		Kept:    []rowChild{}, Dropped: []rowChild{},
	}
	if r.Traits.Rounds {
		_, bound := r.Round(id)
		row.Bound = &bound
	}
	if r.Traits.Family == solver.RecursiveFamily && node.Parent != None {
		limit := r.Limit(id)
		row.Limit = &limit
	}
	if backup, ok := r.BackupBefore(step); ok {
		value := r.nodes[backup.Node].Priority
		row.BackedUp = &value
	}
	for _, e := range r.Children(id) {
		after, _ := board.Move(e.Move)
		child := rowChild{notation.FormatMoves([]model.Move{e.Move}), rowNode{after.String(), e.G, e.H, e.Priority},
			e.Kind == solver.Replaced, e.Node != None && r.IsCopy(e.Node)}
		switch e.Kind {
		case solver.Dropped, solver.CutOff:
			row.Dropped = append(row.Dropped, child)
		case solver.Met:
			row.Met = &child
		default:
			row.Kept = append(row.Kept, child)
		}
	}
	return row
}

// Cells yields the headings, and then each expansion as text. The headings are CSV columns, and so a promise too.
func (r *Record) Cells() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		cells := []string{"step", "side", "board", "g", "h", "f", "kept", "dropped"}
		if r.Traits.Rounds {
			cells[1], cells[7] = "bound", "cut off"
			if r.Traits.Priority == solver.PriorityDepth {
				cells[1] = "limit"
			}
		}
		if r.Traits.Family == solver.RecursiveFamily {
			cells[1], cells[7] = "limit", "backed up"
		}
		if !yield(cells) {
			return
		}
		for row := range r.Rows() {
			if row.Bound != nil {
				row.Side = fmt.Sprint(*row.Bound)
			}
			cells = []string{
				strconv.Itoa(row.Step), row.Side, row.Board, fmt.Sprint(row.G), fmt.Sprint(row.H), fmt.Sprint(row.F),
				listChildren(row.Kept, row.Met, r.Informed()), listChildren(row.Dropped, nil, r.Informed()),
			}
			if r.Traits.Family == solver.RecursiveFamily {
				cells[1], cells[7] = numberOrNothing(row.Limit), numberOrNothing(row.BackedUp)
			}
			if !yield(cells) {
				return
			}
		}
	}
}

func numberOrNothing(number *float64) string {
	if number == nil {
		return ""
	}
	return fmt.Sprint(*number)
}

func listChildren(children []rowChild, met *rowChild, withF bool) string {
	var names []string
	for _, child := range children {
		name := child.Move
		if withF {
			name += fmt.Sprintf("(f=%g)", child.F)
		}
		if child.Replaces {
			name += "*"
		}
		if child.Copy {
			name += "+"
		}
		names = append(names, name)
	}
	if met != nil {
		names = append(names, met.Move+"!")
	}
	return strings.Join(names, " ")
}
