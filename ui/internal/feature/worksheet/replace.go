package worksheet

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"os"
	"regexp"
	"strings"
)

// A key's PDF has a keyword with a checksum of each sheet's puzzle, by which a later run knows its boards.
const keywordStart = "slidewise-key"

var keywordPattern = regexp.MustCompile(keywordStart + `(-[0-9a-f]{8})+`)

func (s *Set) keyword() string {
	word := []byte(keywordStart)
	for _, sheet := range s.Sheets {
		puzzle := fmt.Append(nil, sheet.Search.Puzzle.Start, sheet.Search.Puzzle.Goal)
		word = fmt.Appendf(word, "-%08x", crc32.ChecksumIEEE(puzzle))
	}
	return string(word)
}

// CheckKey refuses a file that may be the key to boards that are not in this set.
func (s *Set) CheckKey(path string) error {
	old, _ := os.ReadFile(path) // a file that is not there holds no key
	switch word := keywordPattern.Find(old); {
	case word == nil && bytes.HasPrefix(old, []byte("%PDF")):
		return fmt.Errorf("%s may be the key to other boards", path)
	case !strings.HasPrefix(s.keyword(), string(word)):
		return fmt.Errorf("%s is the key to other boards", path)
	}
	return nil
}
