package worksheet

import (
	"fmt"
	"os"
	"strings"
	"unicode/utf8"

	"slidewise/ui/internal/files"

	"golang.org/x/text/unicode/norm"
)

const (
	longestName = 100     // characters
	longestList = 1 << 20 // bytes
)

// ReadList returns the text of a class list's file.
func ReadList(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	text, err := files.ReadText(file, longestList+1)
	switch {
	case err != nil:
		return "", err
	case len(text) > longestList:
		return "", fmt.Errorf("%s is too long for a class list", path)
	case !utf8.Valid(text):
		return "", fmt.Errorf("%s is not UTF-8 text: save the class list as UTF-8, with a name on each line", path)
	}
	return string(text), nil
}

// Names returns a name for each line of a class list that is not empty.
func Names(list string) (names []string, err error) {
	for line := range strings.FieldsFuncSeq(norm.NFC.String(list), func(r rune) bool { return r == '\n' || r == '\r' }) {
		name := strings.Join(strings.Fields(line), " ")
		if utf8.RuneCountInString(name) > longestName {
			return nil, fmt.Errorf("the name that begins %.20q has over %d characters: put each name on a line of its own",
				name, longestName)
		}
		if name != "" {
			names = append(names, name)
		}
	}
	return names, nil
}
