package words

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// skips says that second copies left the frontier before this step's node did. It ends in a space, or is empty.
func skips(f *trace.Frame) string {
	switch count := f.Skips(); count {
	case 0:
		return ""
	case 1:
		return "First, a copy of an expanded board is skipped. "
	default:
		return fmt.Sprintf("First, %s copies of expanded boards are skipped. ", Number(count))
	}
}

// repeats says that the current board has been expanded before. It begins with a space, or is empty.
func repeats(f *trace.Frame) string {
	if step := f.Repeats(f.CurrentNode()); step > 0 {
		return fmt.Sprintf(" It repeats expansion %s.", Number(step))
	}
	return ""
}

// CopyNote says in a few words what becomes of a node whose board another node has too. It is empty for any other node.
func CopyNote(f *trace.Frame, id trace.ID) string {
	switch step := f.Repeats(id); {
	case f.State(id) == trace.Skipped:
		return "skipped"
	case step > 0 && f.Expanded(id):
		return "repeats #" + Number(step)
	case step > 0:
		return "copy of #" + Number(step)
	case f.IsCopy(id):
		return "a copy"
	}
	return ""
}

// whyCopy explains a copy that is skipped, or is bound to be. It is empty for any other node.
func whyCopy(f *trace.Frame, id trace.ID) string {
	switch state := f.State(id); {
	case state == trace.Skipped:
		return fmt.Sprintf("It was skipped, since expansion %s took another copy of its board while it waited.",
			Number(f.Repeats(id)))
	case state == trace.Waiting && f.WillBeSkipped(id) && !f.Closing():
		return fmt.Sprintf("It is waiting, but will be skipped, since expansion %s took another copy of its board.",
			Number(f.Repeats(id)))
	}
	return ""
}

// whyRanAway names the rule that let a search go on until a limit stopped it. It is empty if no rule did.
func whyRanAway(result solver.Result, options solver.Options) string {
	if !options.RanAway(result) {
		return ""
	}
	return fmt.Sprintf("the rule “%s” lets it expand the same boards over and over",
		RuleSetting(solver.DuplicatesRule, string(options.Duplicates)))
}
