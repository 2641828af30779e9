// Package words puts the facts of a search or a study into the sentences that both programs show.
// It has a file for each topic.
package words

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

// Number writes 10021 as "10,021".
func Number[N int | int32 | int64](n N) string { return humanize.Comma(int64(n)) }

// ParseNumber reads a whole number, with or without separators between its thousands.
func ParseNumber(text string) (int64, error) {
	text = strings.TrimSpace(text)
	digits := text
	if thousands.MatchString(text) {
		digits = strings.NewReplacer(",", "", ".", "", " ", "").Replace(text)
	}
	n, err := strconv.ParseUint(digits, 10, 62)
	if err != nil {
		return 0, fmt.Errorf("%.20q is not a whole number", text)
	}
	return int64(n), nil
}

var thousands = regexp.MustCompile(`^\d{1,3}([,. ]\d{3})+$`)

// Count writes "1 move" or "19 moves", given "move".
func Count[N int | int32 | int64](n N, noun string) string {
	switch {
	case n == 1:
	case noun == "search":
		noun = "searches"
	case noun == "child":
		noun = "children"
	default:
		noun += "s"
	}
	return Number(n) + " " + noun
}

// CompactNumber writes a number in at most four characters, as "6.7k".
func CompactNumber(n int) string {
	value, units := float64(n), []string{"", "k", "M", "G"}
	for value >= 999.5 && len(units) > 1 {
		value, units = value/1000, units[1:]
	}
	if value < 9.95 {
		return strings.TrimSuffix(fmt.Sprintf("%.1f", value), ".0") + units[0]
	}
	return fmt.Sprintf("%.0f%s", value, units[0])
}

// Bytes writes a size as "256 MiB".
func Bytes(n int64) string { return strings.Replace(humanize.IBytes(uint64(n)), ".0 ", " ", 1) }

// Duration writes a time to two or three figures.
func Duration(d time.Duration) string {
	switch ms := d.Seconds() * 1000; {
	case ms < 0.1:
		return "<0.1 ms"
	case ms < 10:
		return fmt.Sprintf("%.1f ms", ms)
	case ms < 1000:
		return fmt.Sprintf("%.0f ms", ms)
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}

// Sentence gives a clause its capital and its full stop. Errors from Windows have the full stop already.
func Sentence(clause string) string {
	return strings.TrimSuffix(Capital(clause), ".") + "."
}

// Capital gives a clause its capital.
func Capital(clause string) string {
	if clause != "" && clause[0] >= 'a' && clause[0] <= 'z' {
		return strings.ToUpper(clause[:1]) + clause[1:]
	}
	return clause
}
