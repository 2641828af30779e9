package words

import (
	"cmp"
	"fmt"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// PriorityName is the letter for what a search orders or bounds its nodes by.
func PriorityName(traits solver.Traits) string {
	switch traits.Priority {
	case solver.PriorityDepth, solver.PriorityG:
		return "g"
	case solver.PriorityByRule:
		return "priority"
	case solver.PriorityH:
		return "h"
	}
	return "f"
}

// boundName is what a search calls the bound of a round.
func boundName(traits solver.Traits) string {
	if traits.Priority == solver.PriorityDepth {
		return "limit"
	}
	return "bound"
}

// PriorityLabel works out a node's priority in little room, as "3+2=5" or "h = 2".
func PriorityLabel(record *trace.Record, id trace.ID) string {
	if record.Traits.Priority == solver.PriorityF {
		return strings.ReplaceAll(prioritySum(record, id), " ", "")
	}
	return PriorityWorking(record, id)
}

// PriorityWorking works out a node's priority for a sentence, as "f = 3 + 2 = 5" or "h = 2".
func PriorityWorking(record *trace.Record, id trace.ID) string {
	switch record.Traits.Priority {
	case solver.PriorityF:
		return "f = " + prioritySum(record, id)
	case solver.PriorityDepth:
		return fmt.Sprintf("g = %d", record.Node(id).G)
	}
	return fmt.Sprintf("%s = %g", PriorityName(record.Traits), record.Node(id).Priority)
}

// prioritySum writes a node's f as "3 + 2 = 5".
func prioritySum(record *trace.Record, id trace.ID) string {
	if _, backedUp := record.BackupOf(id); backedUp || record.Inherits(id) {
		return raisedSum(record, id)
	}
	node := record.Node(id)
	return fmt.Sprintf("%d + %s%g = %g", node.G, weightFactor(record), node.H, node.Priority)
}

// PriorityFormula says what PriorityLabel shows, as "g + h = f".
func PriorityFormula(record *trace.Record) string {
	if record.Traits.Priority == solver.PriorityF {
		return fmt.Sprintf("g + %sh = f", weightFactor(record))
	}
	return PriorityName(record.Traits)
}

// weightFactor is what stands before h: "1.5·", or nothing.
func weightFactor(record *trace.Record) string {
	if weight := cmp.Or(record.Options.Weight, 1); weight != 1 {
		return fmt.Sprintf("%g·", weight)
	}
	return ""
}
