package marking

import (
	"strings"
	"testing"
)

func TestAWrongAnswerIsToldBesideARightOne(t *testing.T) {
	key := keyOf(t, "1 2 3/0 4 5")
	for answer, want := range map[string]string{
		"rrr":  "In the answer “rrr”, move 3 cannot be made.",
		"rlrr": "The answer “rlrr” reaches the goal, but takes 4 moves.",
		"r":    "The moves in “r” are legal, but do not end on the goal.",
		"Right\nUp": "The moves on lines 1 to 2 are legal, but do not end on the goal. " +
			"The legal moves were read as “ru”.",
		"unsolvable": "The program calls it unsolvable, but it can be solved.",
	} {
		want = "number 1: 1 2 3 / x 4 5\n" + want + "\nA right answer is “rr”, with 2 moves."
		if got := strings.Join(MarksInFull(marksOf(t, key, answer)), "\n"); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASpreadsheetTakesNoNameOrAnswerForAFormula(t *testing.T) {
	key := keyOf(t, "1 2 3/0 4 5")
	for _, text := range []string{"=A1", "+A1", "-A1", "@A1"} {
		marks := marksOf(t, key, text)
		marks.Name = " " + text
		if row := MarksCSV([]Marks{marks})[1]; row[0] != "' "+text || row[5] != "'"+text {
			t.Errorf("%q", row)
		}
	}
}

func TestNoSeparatorMakesAFormulaAndAccentsGetAByteOrderMark(t *testing.T) {
	rows := MarksCSV([]Marks{{Name: `Zoë;=1+1;"@A1`}})
	if rows[0][0] != "\uFEFFfile" || rows[1][0] != `Zoë;'=1+1;'"@A1` {
		t.Errorf("%q", rows)
	}
}
