package ui

import (
	"strings"
	"testing"

	"slidewise/ui/internal/words"
)

func TestAProgramsOutputIsMarkedAndItsFailingBoardOpens(t *testing.T) {
	s := open(t)
	s.enter("1 2/3 x")
	s.tap("File", "Check my work…", "My program")
	s.readsLike(`Run your program on the test set: 24 boards.*`)
	s.dropFile("Segmentation fault\n")
	s.reads("week 3.txt", "✗ 0 of 24")
	s.readsLike(`(?s).*The line “Segmentation fault” is neither moves.*`)
	for _, text := range s.texts() {
		if board, isFault := strings.CutPrefix(text, "Open "); isFault {
			s.tap(text)
			s.expect(words.AbridgedBoard(s.ws.Puzzle().Start), board)
			s.tap("File", "Check my work…", "My program")
			s.reads("✗ 0 of 24")
			return
		}
	}
	t.Error("no failing board is offered")
}
