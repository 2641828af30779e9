package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// Rules offers the rules that bear on the chosen algorithm, and shows what they do to its counts.
func (s *Sheets) Rules() {
	ws := s.ws
	algorithm, rows := ws.Options().Algorithm, widgets.Column(8)
	addRow := func(name, topic string, control fyne.CanvasObject) {
		rows.Add(widgets.Row(12, widgets.Grow(1, widgets.Column(0,
			widgets.NewLabel(name, widgets.Style{Bold: true}), widgets.NewLabel(topic, widgets.Footnote))), widgets.Sized(236, 0, control)))
	}
	buttons := map[solver.Rule]*widgets.Button{}
	for _, rule := range solver.AllRules() {
		if algorithm.Follows(rule) {
			buttons[rule] = ruleButton(ws, rule)
			addRow(words.RuleName(rule), words.RuleTopic(rule), buttons[rule])
		}
	}

	var fault error
	weight := widgets.NewField("1", func() {})
	if chosen := cmp.Or(ws.Options().Weight, 1); chosen != 1 {
		weight.Text = fmt.Sprint(chosen)
	}
	weight.OnChanged = func(text string) {
		var value float64
		value, fault = parseWeight(text, algorithm)
		if fault != nil {
			s.Refresh()
			return
		}
		ws.Choose(func(o *solver.Options) { o.Weight = value })
	}
	if algorithm.Weighted() {
		addRow("Weight", "w in f = g + w·h; above 1 may not be shortest", weight)
	}

	answer := s.newStatus()
	reset := widgets.TextButton("Back to the defaults", func() {
		weight.SetText("")
		ws.Choose(func(o *solver.Options) { o.Rules, o.Weight = solver.Rules{}, 0 })
	})
	s.show(sheet{
		title: "Counting rules for " + algorithm.Name(), size: fyne.NewSize(620, 0),
		content: widgets.Column(12, rows, widgets.Rule(), widgets.Row(12, widgets.Grow(1, answer.Label), reset)),
		refresh: func() {
			for rule, b := range buttons {
				b.SetText(words.RuleValue(ws.Options().Value(rule)))
			}
			reset.SetEnabled(words.ChangedRules(ws.Options()) != "" || fault != nil)
			switch counts := ws.Progress().Counts; {
			case fault != nil:
				answer.fail(fault)
			case ws.HidesAnswers() || ws.Outcome() == nil && !ws.Searching():
				answer.say("")
			case ws.Searching():
				answer.say("Searching…")
			case ws.Outcome().SolvedBySearch():
				answer.say(fmt.Sprintf("%s expanded, %s generated", words.Number(counts.Expanded), words.Number(counts.Generated)))
			case ws.Outcome() != nil && ws.Options().RanAway(ws.Outcome().Result):
				answer.say("It ran away under this rule, and was stopped at a limit.")
			default:
				answer.say("")
			}
		},
	})
}

// parseWeight takes a decimal comma too, and an empty box as 1.
func parseWeight(text string, algorithm solver.Algorithm) (float64, error) {
	value, err := strconv.ParseFloat(cmp.Or(strings.Replace(strings.TrimSpace(text), ",", ".", 1), "1"), 64)
	if err != nil || value <= 0 {
		return 0, errors.New("the weight must be a number above 0, such as 1.5")
	}
	return value, solver.Options{Algorithm: algorithm, Weight: value}.Check()
}

// ruleButton offers the values that the algorithm takes, each with the kind of program that has it.
func ruleButton(ws *workspace.Workspace, rule solver.Rule) *widgets.Button {
	if rule == solver.OrderRule {
		return widgets.NewMenuButton("", func() []*fyne.MenuItem { return orderMenu(ws) })
	}
	return widgets.NewPickerButton(func() []widgets.Choice {
		var choices []widgets.Choice
		for _, value := range ws.Options().Algorithm.Values(rule) {
			choices = append(choices, widgets.Choice{
				Name: words.RuleValue(value), Summary: words.RuleProgram(value), Current: value == ws.Options().Value(rule),
				Choose: func() { ws.Choose(func(o *solver.Options) { o.SetRule(rule, value) }) },
			})
		}
		return choices
	})
}

// orderMenu groups the 24 move orders by their first move.
func orderMenu(ws *workspace.Workspace) []*fyne.MenuItem {
	const rule = solver.OrderRule
	current := ws.Options().Rule(rule)
	items := widgets.MenuOf(rule.Values(), current, words.RuleValue, func(value string) {
		ws.Choose(func(o *solver.Options) { o.SetRule(rule, value) })
	})
	var groups []*fyne.MenuItem
	for i, first := range []string{"Up", "Down", "Left", "Right"} {
		groups = append(groups, &fyne.MenuItem{
			Label: first + " first", Checked: strings.EqualFold(current[:1], first[:1]), ChildMenu: fyne.NewMenu("", items[6*i:6*i+6]...),
		})
	}
	return groups
}
