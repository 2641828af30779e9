package pane

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/widgets"
)

// choices are the buttons of a question's answers. The keys move a cursor over them.
type choices struct {
	content *fyne.Container
	buttons []*widgets.Button
	names   []string
	cursor  int    // or -1
	typed   string // the beginning of a name
}

// set offers new answers.
func (c *choices) set(names []string, choose func(name string)) {
	c.names, c.buttons, c.cursor, c.typed, c.content.Objects = names, nil, -1, "", nil
	for i, name := range names {
		width := float32(56)
		if len(name) > 2 || len(names[0]) > 2 { // words, and not the names of nodes
			width = 110
		}
		c.buttons = append(c.buttons, widgets.TextButton(name, func() { choose(name) }))
		c.content.Add(widgets.Sized(width, 0, c.buttons[i]))
	}
}

func (c *choices) moveTo(cursor int) {
	c.cursor = cursor
	for i, button := range c.buttons {
		button.SetChosen(i == cursor)
	}
}

func (c *choices) move(by int) {
	c.typed = ""
	c.moveTo((max(c.cursor, min(0, -by)) + by + len(c.names)) % len(c.names))
}

// spell moves to the name that is being typed, and reports whether there is one.
func (c *choices) spell(letter string) bool {
	for _, typed := range []string{c.typed + letter, letter} {
		at := slices.Index(c.names, typed)
		if at < 0 {
			at = slices.IndexFunc(c.names, func(name string) bool { return strings.HasPrefix(name, typed) })
		}
		if at >= 0 {
			c.typed = typed
			c.moveTo(at)
			return true
		}
	}
	return false
}

// confirm gives the answer under the cursor.
func (c *choices) confirm() {
	c.typed = ""
	if c.cursor >= 0 {
		c.buttons[c.cursor].OnTapped()
	}
}
