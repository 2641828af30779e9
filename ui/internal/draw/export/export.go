// Package export makes the files that users take away: figures, animations and tables. It needs no display.
package export

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"slidewise/model"
	"slidewise/model/notation"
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
	ZIP  Format = ".zip"
	Text Format = ".txt"
	TOML Format = ".toml" // a lesson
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
	Write   func(context.Context, Format) ([]byte, error)

	// Optional says what Without can leave out of it.
	Optional Parts
	// Strips, unless nil, reports whether a file has comments or keys of the user's that the item lacks.
	Strips func(path string) bool
	// Updates, unless nil, reports whether a file is the item's own earlier version, which it may replace unasked.
	Updates  func(path string) bool
	without  func(Parts) Item
	TooLarge func(Format) error // may be nil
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

// Parts names parts of a figure that can be left out.
type Parts struct{ Captions, Answers bool }

// WithParts returns an item whose optional parts the user may leave out. Build makes it without those that it is given.
func WithParts(optional Parts, build func(omit Parts) Item) Item {
	item := build(Parts{})
	item.Optional, item.without = optional, build
	return item
}

// Without returns the item with those parts left out, as far as they are Optional.
func (item Item) Without(omit Parts) Item {
	if item.without == nil {
		return item
	}
	less := item.without(omit)
	less.Name, less.Formats = item.Name, item.Formats
	return less
}

// Keep returns a caption, unless captions are left out.
func (omit Parts) Keep(caption ...string) []string {
	if omit.Captions {
		return nil
	}
	return caption
}

// Refusal returns the error that Encode would give because the item is too large for a format, or nil. It is quick.
func (item Item) Refusal(format Format) error {
	if item.TooLarge == nil {
		return nil
	}
	return item.TooLarge(format)
}

// Encode returns the bytes of the item's file, in one of its Formats. If it is cancelled, it returns the context's error.
func (item Item) Encode(ctx context.Context, format Format) ([]byte, error) {
	if !slices.Contains(item.Formats, format) {
		return nil, fmt.Errorf("the %s cannot be written as %s", item.Name, format)
	}
	if err := item.Refusal(format); err != nil {
		return nil, err
	}
	data, err := item.Write(ctx, format)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	return data, nil
}

// Puzzle is the start and the goal, as text that the reader takes back.
func Puzzle(puzzle model.Puzzle) Item { return Lines("puzzle", notation.FormatPuzzle(puzzle)) }

// Lines is plain text.
func Lines(name, text string) Item {
	return Item{Name: name, Formats: []Format{Text},
		Write: func(context.Context, Format) ([]byte, error) { return []byte(text), nil }}
}

// Table is rows of cells, which are made only as they are written.
func Table(name string, rows iter.Seq[[]string]) Item {
	return Item{Name: name, Formats: []Format{CSV}, Write: func(ctx context.Context, _ Format) ([]byte, error) {
		var data bytes.Buffer
		table := csv.NewWriter(&data)
		for row := range rows {
			if err := cmp.Or(ctx.Err(), table.Write(row)); err != nil {
				return nil, err
			}
		}
		table.Flush()
		return data.Bytes(), table.Error()
	}}
}
