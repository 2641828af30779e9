package ui

import "testing"

func TestAWrongStepOfATraceIsNamedAndShownWithOneClick(t *testing.T) {
	s := open(t)
	s.tap("File", "Check my work…", "My trace")
	s.answer("123405786¶123456708")
	s.reads("✗ Wrong")
	s.readsLike("No correct .* takes step 2. You took 1 2 3/4 5 6/7 0 8, which is not a child.*")
	s.tap("Show step 2 in the Search tab")
	s.reads("Expansion 2 of 2")
}

func TestCountsAreCalledCorrectOrWrongFirst(t *testing.T) {
	for count, verdict := range map[string]string{"312": "✓ Correct", "2": "✗ Wrong", "433": "? Cannot tell"} {
		s := open(t)
		s.tap("File", "Check my work…", "My counts")
		s.answer(count)
		s.reads(verdict)
	}
}
