package files

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var errNotText = errors.New("this is not text in UTF-8: if it is text, save it as UTF-8")

// ReadText returns at most limit bytes of a text, decoded as its byte order mark says if it has one.
// It refuses a file with a zero byte near its start, such as a picture or a Word document.
func ReadText(r io.Reader, limit int64) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), limit))
	if bytes.IndexByte(text[:min(len(text), 8000)], 0) >= 0 {
		return nil, errNotText
	}
	return text, err
}
