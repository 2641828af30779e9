// Package cli is the command line. It imports nothing that needs a display or cgo.
package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"slidewise/resources"
)

const (
	exitAnswered = 0
	exitStopped  = 1
	exitBadInput = 2
	// exitInterrupted is what a shell reports for any program that Ctrl+C ends.
	exitInterrupted = 130
)

// errStopped ends a command that has already said which searches met a limit.
var errStopped = errors.New("a search was stopped")

// errInterrupted ends a command that Ctrl+C stopped, once it has printed what it had.
var errInterrupted = errors.New("interrupted")

// Run carries out one command and returns its exit status: 0 when every board
// was answered, 1 when a limit stopped one, 2 for bad input or usage, and 130 after Ctrl+C.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:   "slidewise-cli",
		Short: "Solve sliding-tile puzzles, and count the search's work",
		Example: `  slidewise-cli solve --board "2 3 4 1 5 x 7 6 8"
  slidewise-cli trace --board "2 8 3 1 6 4 7 x 5" --goal spiral
  slidewise-cli solve --help`,
		Version:           resources.Release(),
		SilenceUsage:      true,
		SilenceErrors:     true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.AddCommand(solveCommand(), pathsCommand(), traceCommand(), matchCommand(), verifyCommand(), testsetCommand(), shuffleCommand(),
		compareCommand(), experimentCommand(), auditCommand(), exportCommand(), worksheetCommand(), tablesCommand())
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	switch err := root.Execute(); {
	case err == nil:
		return exitAnswered
	case errors.Is(err, errStopped):
		return exitStopped
	case errors.Is(err, errInterrupted):
		return exitInterrupted
	default:
		root.PrintErrln(fmt.Sprintf("%s: %v", root.Name(), withTablesAdvice(err)))
		return exitBadInput
	}
}
