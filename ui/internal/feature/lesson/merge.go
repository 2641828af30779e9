package lesson

import (
	"reflect"
	"slices"
)

// Same reports whether two scenes show the same, however they were written.
func (s Scene) Same(other Scene) bool {
	s.text, other.text = "", ""
	return reflect.DeepEqual(s, other)
}

// Same reports whether two lessons are written as the same text.
func (l Lesson) Same(other Lesson) bool {
	text, err := l.Text()
	otherText, otherErr := other.Text()
	return err == nil && otherErr == nil && text == otherText
}

// Merge joins the changes that two windows made to one lesson. If both changed a scene, both versions stay.
func Merge(base, ours, theirs Lesson) Lesson {
	// Theirs may have been through a file, which changes a scene's text. In ours, a new text is a change.
	identical := func(a, b Scene) bool { return a.text == b.text && a.Same(b) }
	first, second := revisionOf(base.Scenes, theirs.Scenes, Scene.Same), revisionOf(base.Scenes, ours.Scenes, identical)
	if second.reordered() {
		first, second = second, first
	}
	return Lesson{
		Title: newer(base.Title, ours.Title, theirs.Title), File: newer(base.File, ours.File, theirs.File),
		head: newer(base.head, ours.head, theirs.head), Unread: newer(base.Unread, ours.Unread, theirs.Unread),
		Scenes: first.with(second, len(base.Scenes)),
	}
}

// newer returns ours, unless that is still the base.
func newer[T any](base, ours, theirs T) T {
	if reflect.DeepEqual(base, ours) {
		return theirs
	}
	return ours
}

// revision is one window's scenes, and the place that each had in the base, or -1 if it is new.
type revision struct {
	scenes []Scene
	was    []int
}

func revisionOf(base, scenes []Scene, equal func(a, b Scene) bool) revision {
	r, taken := revision{scenes, slices.Repeat([]int{-1}, len(scenes))}, make([]bool, len(base))
	for i, scene := range scenes {
		for at, old := range base {
			if !taken[at] && equal(scene, old) {
				r.was[i], taken[at] = at, true
				break
			}
		}
	}
	return r
}

func isOld(was int) bool { return was >= 0 }

func (r revision) reordered() bool {
	return !slices.IsSorted(slices.DeleteFunc(slices.Clone(r.was), func(was int) bool { return !isOld(was) }))
}

// with returns the scenes in this revision's order, less those that the other removed, and with those that it added.
func (r revision) with(other revision, baseLength int) (scenes []Scene) {
	for i, scene := range r.scenes {
		if !isOld(r.was[i]) || slices.Contains(other.was, r.was[i]) {
			scenes = append(scenes, scene)
		}
	}
	for i, scene := range other.scenes {
		switch {
		case isOld(other.was[i]):
		case i >= baseLength && !slices.ContainsFunc(other.was[i:], isOld):
			scenes = append(scenes, scene)
		default:
			scenes = slices.Insert(scenes, min(i, len(scenes)), scene)
		}
	}
	return scenes
}
