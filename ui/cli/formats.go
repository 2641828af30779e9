package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"slidewise/ui/internal/study"
)

// formatFlags choose how a table is printed.
type formatFlags struct{ csv, json bool }

func (f *formatFlags) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.csv, "csv", false, "print CSV, with a row of names first")
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object for each row")
	cmd.MarkFlagsMutuallyExclusive("csv", "json")
}

// write prints rows for other programs, or else what forPeople writes.
func (f *formatFlags) write(w io.Writer, rows []study.Row, forPeople func() error) error {
	switch {
	case f.csv:
		return csv.NewWriter(w).WriteAll(study.Cells(rows))
	case !f.json:
		return forPeople()
	}
	objects := make([]json.RawMessage, len(rows))
	for i, row := range rows {
		var members []string
		for _, field := range row {
			value, err := json.Marshal(field.Value)
			if err != nil {
				return err
			}
			if field.Value != nil {
				members = append(members, fmt.Sprintf("%q:%s", field.Name, value))
			}
		}
		objects[i] = json.RawMessage("{" + strings.Join(members, ",") + "}")
	}
	return writeJSON(w, objects...)
}
