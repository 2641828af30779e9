// Package words puts numbers, moves and verdicts into the sentences that both programs show.
package words

import (
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

// Number writes 10021 as "10,021".
func Number[N int | int32 | int64](n N) string { return humanize.Comma(int64(n)) }

// Count writes "1 move" or "19 moves", given "move".
func Count[N int | int32 | int64](n N, noun string) string {
	switch {
	case n == 1:
	case noun == "child":
		noun = "children"
	default:
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Rough writes a number in at most four characters, as "6.7k".
func Rough(n int) string {
	switch {
	case n < 1000:
		return Number(n)
	case n < 9950:
		return fmt.Sprintf("%.1fk", float64(n)/1000)
	}
	return fmt.Sprintf("%.0fk", float64(n)/1000)
}

// Bytes writes a size as "256 MiB".
func Bytes(n int64) string { return strings.Replace(humanize.IBytes(uint64(n)), ".0 ", " ", 1) }

// Duration writes a time to two or three figures.
func Duration(d time.Duration) string {
	switch ms := d.Seconds() * 1000; {
	case ms < 0.1:
		return "under 0.1 ms"
	case ms < 10:
		return fmt.Sprintf("%.1f ms", ms)
	case ms < 1000:
		return fmt.Sprintf("%.0f ms", ms)
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}

// Sentence gives a clause its capital and its full stop.
func Sentence(clause string) string {
	if clause != "" && clause[0] >= 'a' && clause[0] <= 'z' {
		clause = strings.ToUpper(clause[:1]) + clause[1:]
	}
	return clause + "."
}
