package notation

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

// ReadFiles reads each file with read, and returns those that hold starts. One of several files is the goal of the
// others if its name calls it so, as goal.txt does, or if it holds only a goal.
func ReadFiles(paths []string, read func(path string) (Document, error)) ([]Document, error) {
	var starts []Document
	var goal, goalPath string
	for _, path := range paths {
		document, err := read(path)
		document.Path = path
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		only, isGoal := errors.AsType[OnlyGoalError](err)
		calledGoal := len(paths) > 1 && !document.GivesGoal() && (roleOf(name) == goalRole || mentionsGoal(name))
		switch {
		case err != nil && (!isGoal || len(paths) == 1):
			return nil, err
		case !isGoal && !calledGoal:
			starts = append(starts, document)
			continue
		case !isGoal && len(document.Boards) > 1:
			return nil, fmt.Errorf("%s is named as the goal, but holds %d boards", path, len(document.Boards))
		case !isGoal:
			only.Goal = document.Boards[0].String()
		}
		if goal != "" && goal != only.Goal {
			return nil, fmt.Errorf("%s and %s give different goals: take one at a time", goalPath, path)
		}
		goal, goalPath = only.Goal, path
	}
	if len(starts) == 0 {
		return nil, OnlyGoalError{goal}
	}
	for i := 0; i < len(starts) && goal != ""; i++ {
		if starts[i].GivesGoal() && starts[i].Goal != goal {
			return nil, fmt.Errorf("%s and %s give different goals: take one at a time", starts[i].Path, goalPath)
		}
		starts[i].Goal = goal
	}
	return starts, nil
}
