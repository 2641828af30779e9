package words

import "slidewise/solver"

var rulePrograms = map[string]string{
	string(solver.LowH):       "A tuned program, which prefers the node that looks nearest the goal.",
	string(solver.Oldest):     "A heap of (f, counter, node), or a list that is scanned for its first minimum.",
	string(solver.Newest):     "A heap whose counter runs down, or a stack for each priority.",
	string(solver.LowBoard):   "Python’s heap of (f, board): dictionary order, with the blank as 0.",
	string(solver.LowG):       "Python’s heap of (f, g, board).",
	string(solver.PythonHeap): "Python’s heapq or GCC’s priority_queue, with nodes compared by priority alone.",
	string(solver.JavaHeap):   "Java’s PriorityQueue, with nodes compared by priority alone.",

	string(solver.OnExpand):   "A program that tests each node as it leaves the frontier.",
	string(solver.OnGenerate): "A program that tests each child at once, as the textbook’s BFS does.",
	string(solver.ByLayer):    "A program that finishes a layer on the side with the smaller frontier.",
	string(solver.ByNode):     "A program that takes one node from each side in turn.",

	string(solver.GraphSearch): "A program that looks up each child among all the boards that it has reached.",
	string(solver.TreeSearch):  "A program with no visited set, which only avoids undoing the last move.",
	string(solver.FirstSeen):   "A program that marks boards as it pushes them, and so misses cheaper paths.",
	string(solver.Closed):      "A program that marks boards as it pops them, and skips one already marked.",
	string(solver.ClosedAgain): "A program that marks boards as it pops them, but checks only the children.",
	string(solver.OnPath):      "A program that follows the parents back to look for a cycle.",
	string(solver.KeepAll):     "A program with no check at all, which even undoes the last move.",
}

// RuleProgram describes the kind of program that has a rule's value. It is empty for a move order.
func RuleProgram(value string) string { return rulePrograms[value] }
