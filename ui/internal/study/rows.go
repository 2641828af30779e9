package study

import (
	"fmt"
	"strconv"

	"slidewise/model"
)

// The rows below are what CSV files and JSON lines hold. Their columns are a promise to other programs.

// Field is a named value. A nil value is one that the row does not have.
type Field struct {
	Name  string
	Value any
}

// Row is a record for other programs.
type Row []Field

// Cells writes rows as text, under a row of their names.
func Cells(rows []Row) [][]string {
	if len(rows) == 0 {
		return nil
	}
	cells := make([][]string, len(rows)+1)
	for _, field := range rows[0] {
		cells[0] = append(cells[0], field.Name)
	}
	for i, row := range rows {
		for _, field := range row {
			var text string
			switch value := field.Value.(type) {
			case nil:
			case float64:
				text = strconv.FormatFloat(value, 'f', -1, 64)
			default:
				text = fmt.Sprint(value)
			}
			cells[i+1] = append(cells[i+1], text)
		}
	}
	return cells
}

// Optional is the value of a field that only some rows have.
func Optional(has bool, value any) any {
	if has {
		return value
	}
	return nil
}

// Rounded keeps that many decimal places, so that a row shows no more.
func Rounded(value float64, places int) float64 {
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'f', places, 64), 64)
	return value
}

// WithCost adds a last column named cost, unless every move costs 1.
func (r Row) WithCost(cost model.Cost, value any) Row {
	if cost == model.UnitCost {
		return r
	}
	return append(r, Row{{Name: "cost", Value: value}}...)
}
