package pane

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/worksheet"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace/runner"
)

// classList is the part of the form that takes a roster, and says what it found there.
type classList struct {
	form    *form
	content fyne.CanvasObject
	text    *widgets.Field
	found   panes.Status
	chooser *fyne.Container // in view only when the headings leave something to choose
	menus   [3]*widgets.Button
	headed  *widgets.Button

	file    runner.Task[string]
	parsing runner.Task[*worksheet.List]

	columns     [3]int // the user's choice, in the order of columnNames; 0 is none
	hasHeadings bool
	roster      worksheet.Roster
	fault       error
}

var columnNames = [3]string{"Name", "Last name", "ID"}

func newClassList(v *form) *classList {
	c := &classList{form: v, found: panes.NewStatus(v.Fit), chooser: row("Columns")}
	c.text = widgets.NewField("Optional: paste a roster, or a name on each line", v.goOn)
	c.text.OnChanged = func(string) { c.parse() }
	for i := range c.menus {
		c.menus[i] = widgets.NewMenuButton("", func() []*fyne.MenuItem { return c.menu(i) })
		c.chooser.Add(c.menus[i])
	}
	c.headed = widgets.TextButton("Has headings", func() {
		c.hasHeadings = !c.hasHeadings
		c.read()
	})
	c.chooser.Add(c.headed)
	c.chooser.Hide()
	pick := widgets.LinkButton("From a file…", func() {
		v.leaveFor(func() { v.PickFile("Choose a class list", c.open) })
	})
	c.content = widgets.Column(8, row("Class list", widgets.Grow(1, c.text), pick), c.chooser, c.found.Label)
	return c
}

func (c *classList) dropped(paths []string) bool {
	c.open(paths[0])
	return true
}

func (c *classList) open(path string) {
	c.file.Start(c.form.ws.Runner, runner.Job[string]{
		Work: func(context.Context, runner.Run[string]) (string, error) { return worksheet.ReadList(path) },
		Done: func(text string, err error) {
			if err != nil {
				c.form.answer.Fail(err)
				return
			}
			c.text.Hold(text)
		},
	})
}

// parse follows a change to the text, which may be a gradebook of some megabytes.
func (c *classList) parse() {
	c.columns, c.hasHeadings = [3]int{}, true
	c.parsing.Clear()
	c.read()
	if text := c.text.Value(); strings.TrimSpace(text) != "" {
		c.parsing.Start(c.form.ws.Runner, runner.Job[*worksheet.List]{
			Work: func(context.Context, runner.Run[*worksheet.List]) (*worksheet.List, error) {
				return worksheet.ParseList(text), nil
			},
			Done: func(*worksheet.List, error) { c.read() },
		})
	}
}

func (c *classList) label(column int) string {
	if column == 0 {
		return "none"
	}
	return c.parsing.Value.Labels()[column-1]
}

func (c *classList) menu(which int) []*fyne.MenuItem {
	columns := make([]int, len(c.parsing.Value.Labels())+1)
	for i := range columns {
		columns[i] = i
	}
	return widgets.MenuOf(columns, c.columns[which], c.label, func(column int) {
		c.columns[which] = column
		c.read()
	})
}

func (c *classList) choice() (choice worksheet.Choice) {
	for _, column := range c.columns[:2] {
		if column > 0 {
			choice.Names = append(choice.Names, strconv.Itoa(column))
		}
	}
	if id := c.columns[2]; id > 0 {
		choice.ID = strconv.Itoa(id)
	}
	choice.Headed = c.hasHeadings && c.parsing.Value.MayHaveHeadings()
	return choice
}

// read finds the students anew, and shows what it found.
func (c *classList) read() {
	const usualCount, mostNamed = 30, 15
	list, count := c.parsing.Value, usualCount
	c.roster, c.fault = worksheet.Roster{}, nil
	if list != nil {
		c.roster, c.fault = list.Roster(c.choice())
	}
	for i, menu := range c.menus {
		menu.SetText(columnNames[i] + ": " + c.label(c.columns[i]))
	}
	c.headed.SetChosen(c.hasHeadings)
	widgets.SetVisible(list != nil && list.MayHaveHeadings(), c.headed)
	widgets.SetVisible(list != nil && list.NeedsColumns(), c.menus[0], c.menus[1])
	widgets.SetVisible(list != nil && (list.NeedsColumns() || list.LacksIDs()), c.chooser)
	switch {
	case list == nil:
		c.found.Say("")
	case errors.Is(c.fault, worksheet.ErrChooseColumns):
		c.fault = worksheet.ErrChooseColumns
		c.found.SayIn("No heading says where the names are, so choose their column.", palette.Second)
	case c.fault != nil:
		c.found.Fail(c.fault)
		c.fault = errors.New("the class list has to be mended first")
	default:
		count = len(c.roster.Students)
		c.found.SayIn(c.roster.Summary(mostNamed), palette.Muted)
	}
	c.form.count.SetPlaceHolder(strconv.Itoa(count))
	c.form.forget()
}

// unready returns the reason why no sheets can be made from the list, if there is one.
func (c *classList) unready() error {
	if c.file.InProgress() || c.parsing.InProgress() {
		return errors.New("the class list is still being read")
	}
	return c.fault
}
