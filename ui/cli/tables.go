package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"slidewise/solver/tables"
	"slidewise/ui/internal/words"
)

func tablesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tables",
		Short: "Build, list or clear the pattern databases",
		Long: `The small tables (pdb) are built when first needed. The large ones (pdb-large, for 4x4) are saved only by "tables build".
Without them, --algo auto builds them in memory each time that a search runs long.
All are a cache: they can be cleared at any time. With no command, they are listed.`,
		Example: `  slidewise-cli tables build --goal first
  slidewise-cli tables list`,
		Args: cobra.NoArgs,
		RunE: listTables,
	}
	cmd.AddCommand(buildTablesCommand(),
		&cobra.Command{Use: "list", Short: "List and check the files", Args: cobra.NoArgs, RunE: listTables},
		&cobra.Command{Use: "clear", Short: "Remove the files", Args: cobra.NoArgs,
			RunE: func(*cobra.Command, []string) error { return tables.Clear() }})
	return cmd
}

func buildTablesCommand() *cobra.Command {
	var flags goalFlags
	cmd := &cobra.Command{
		Use:   "build",
		Short: "Build the large tables for a 4x4 goal",
		Long:  words.LargeTables + "\nCtrl+C cancels the build, and leaves nothing behind.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			goal, err := flags.read(cmd)
			if err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
			defer stop()
			bar := newProgress(cmd, "Building")
			err = tables.Build(ctx, goal, bar.show)
			bar.clear()
			if err != nil && ctx.Err() != nil {
				cmd.PrintErrln("the build was cancelled")
				return errStopped
			}
			if err == nil {
				cmd.PrintErrln("The large tables are ready. --algo auto now uses them.")
			}
			return err
		},
	}
	flags.register(cmd, "4x4")
	return cmd
}

func listTables(cmd *cobra.Command, _ []string) error {
	files, err := tables.List()
	if err != nil {
		return err
	}
	if len(files) == 0 {
		cmd.PrintErrln("There are no tables yet.")
	}
	var rows [][]string
	for _, file := range files {
		state := "unusable"
		if file.Sound {
			state = "sound"
		} else {
			cmd.PrintErrln(file.Problem)
		}
		rows = append(rows, []string{state, humanize.Bytes(uint64(file.Bytes)), file.Path})
	}
	return writeTable(cmd.OutOrStdout(), rows)
}

// withTablesAdvice says how to get the tables that an error misses.
func withTablesAdvice(err error) error {
	switch {
	case errors.Is(err, tables.ErrNotBuilt) && errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%w: allow it to be read, or use --heuristic pdb", err)
	case errors.Is(err, tables.ErrNotBuilt):
		return fmt.Errorf(`%w: run "slidewise-cli tables build" with the same --goal, or use --heuristic pdb`, err)
	}
	return err
}
