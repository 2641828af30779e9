// Package export makes the files that users take away: figures, animations and tables. It needs no display.
package export

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/ui/internal/files"
)

// Format is a file's ending.
type Format string

// The formats.
const (
	PNG  Format = ".png"
	SVG  Format = ".svg"
	PDF  Format = ".pdf"
	TeX  Format = ".tex" // PGF
	GIF  Format = ".gif"
	CSV  Format = ".csv"
	Text Format = ".txt"
)

// The formats of any figure, and of a solution.
var (
	PageFormats     = []Format{PNG, SVG, PDF, TeX}
	SolutionFormats = []Format{PNG, SVG, PDF, TeX, GIF}
)

// Item is something to export. It holds only values that never change, so any goroutine may encode it.
type Item struct {
	Name    string   // for its file, without an ending
	Formats []Format // the usual one first
	encode  func(Format) ([]byte, error)
}

// FormatOf returns the format that a file's name asks for, if it is one of those given.
func FormatOf(path string, formats []Format) (Format, error) {
	if format := Format(strings.ToLower(filepath.Ext(path))); slices.Contains(formats, format) {
		return format, nil
	}
	endings := make([]string, len(formats))
	for i, format := range formats {
		endings[i] = string(format)
	}
	return "", fmt.Errorf("the name %q must end in %s", filepath.Base(path), strings.Join(endings, " or "))
}

// Save writes the item in the format of the file's ending. After an error the file is as it was.
func (item Item) Save(path string) error {
	format, err := FormatOf(path, item.Formats)
	if err != nil {
		return err
	}
	data, err := item.encode(format)
	if err != nil {
		return err
	}
	return files.Write(path, data)
}

// Puzzle is the start and the goal, as text that the reader takes back.
func Puzzle(puzzle model.Puzzle) Item {
	return Item{"puzzle", []Format{Text}, func(Format) ([]byte, error) { return []byte(notation.FormatPuzzle(puzzle)), nil }}
}

// Table is rows of cells, which are made only if they are wanted.
func Table(name string, cells func() [][]string) Item {
	return Item{name, []Format{CSV}, func(Format) ([]byte, error) {
		var data bytes.Buffer
		err := csv.NewWriter(&data).WriteAll(cells())
		return data.Bytes(), err
	}}
}
