package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"slidewise/ui/internal/files"
)

// checkOutput refuses a file that cannot be written, or that is one of the command's inputs, standard input included.
func checkOutput(cmd *cobra.Command, flag, path string, inputs ...string) error {
	for _, input := range inputs {
		if files.Same(path, input) {
			return fmt.Errorf("%s would replace the input %s: choose another name", flag, input)
		}
	}
	if isStream(path, cmd.InOrStdin()) {
		return fmt.Errorf("%s would replace %s, which is the standard input: choose another name", flag, path)
	}
	return files.Check(path)
}

// isStream reports whether the shell has joined a standard stream to the file.
func isStream(path string, stream any) bool {
	file, isFile := stream.(*os.File)
	if !isFile {
		return false
	}
	joined, joinedErr := file.Stat()
	named, err := os.Stat(path)
	return joinedErr == nil && err == nil && os.SameFile(joined, named)
}

// writeJSON writes one object to a line.
func writeJSON[T any](w io.Writer, objects ...T) error {
	out := bufio.NewWriter(w)
	encoder := json.NewEncoder(out)
	for _, object := range objects {
		if err := encoder.Encode(object); err != nil {
			return err
		}
	}
	return out.Flush()
}

func writeTable(w io.Writer, rows [][]string) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		if _, err := fmt.Fprintln(table, strings.Join(row, "\t")); err != nil {
			return err
		}
	}
	return table.Flush()
}
