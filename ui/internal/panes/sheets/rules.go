package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// ruledSearch is the search whose rules a sheet changes.
type ruledSearch struct {
	name    string
	options func() solver.Options
	choose  func(change func(*solver.Options))
	effect  func() string // says what the rules do to its counts
	done    func()
	chosen  bool // it is the window's own, so the sheet has its heuristic and depth limit too
}

// Rules offers the rules that bear on the chosen algorithm, and shows what they do to its counts.
func (s *Sheets) Rules() {
	s.showRules(ruledSearch{s.ws.Options().Algorithm.Name(), s.ws.Options, s.ws.Choose, s.effectOfRules, s.Close, true})
}

func (s *Sheets) effectOfRules() string {
	switch ws, counts := s.ws, s.ws.Progress().Counts; {
	case ws.Searching():
		return "Searching…"
	case ws.Outcome().SolvedBySearch():
		return fmt.Sprintf("%s expanded, %s generated", words.Number(counts.Expanded), words.Number(counts.Generated))
	case ws.Outcome() != nil && ws.Options().RanAway(ws.Outcome().Result):
		return "It ran away under this rule, and was stopped at a limit."
	}
	return ""
}

// MethodRules edits the weight and rules of a method that is not the chosen one, and then goes back.
func (s *Sheets) MethodRules(method study.Method, changed func(study.Method), back func()) {
	options := method.Options()
	s.showRules(ruledSearch{
		name:    words.Method(method.Algorithm, method.Heuristic, 0),
		options: func() solver.Options { return options },
		choose: func(change func(*solver.Options)) {
			change(&options)
			changed(study.MethodOf(options))
			s.Refresh()
		},
		effect: func() string { return "" }, done: back,
	})
}

func (s *Sheets) showRules(ruled ruledSearch) {
	algorithm, rows := ruled.options().Algorithm, widgets.Column(8)
	addRow := func(name, topic string, control fyne.CanvasObject) {
		rows.Add(widgets.Row(12, widgets.Grow(1, widgets.Column(0,
			widgets.NewLabel(name, widgets.Style{Bold: true}), widgets.NewLabel(topic,
				widgets.WrappedNote))), widgets.Sized(236, 0, control)))
	}
	var fault error
	depth := newDepthBox(s.ws, func(err error) {
		fault = err
		s.Refresh()
	})
	heuristic := widgets.NewPickerButton(func() []widgets.Choice {
		return panes.HeuristicChoices(s.ws, s.ws.Options().Heuristic,
			func(h solver.Heuristic) { panes.ChooseHeuristic(s.ws, s, h) })
	})
	if ruled.chosen && algorithm.Informed() {
		addRow("Heuristic", "How it estimates the way that is left", heuristic)
	}
	if ruled.chosen && algorithm.TakesDepthLimit() {
		addRow("Depth limit", "The most moves that it looks ahead", depth.field)
	}
	buttons := map[solver.Rule]*widgets.Button{}
	for _, rule := range solver.AllRules() {
		if algorithm.Follows(rule) {
			buttons[rule] = ruleButton(ruled, rule)
			addRow(words.RuleName(rule), words.Capital(words.RuleTopic(rule)), buttons[rule])
		}
	}

	weight := widgets.NewField("1", func() {})
	if chosen := cmp.Or(ruled.options().Weight, 1); chosen != 1 {
		weight.Text = fmt.Sprint(chosen)
	}
	weight.OnChanged = func(text string) {
		var value float64
		value, fault = parseWeight(text, algorithm)
		if fault != nil {
			s.Refresh()
			return
		}
		ruled.choose(func(o *solver.Options) { o.Weight = value })
	}
	if algorithm.Weighted() {
		addRow("Weight", "w in f = g + w·h; above 1 may not be "+words.Best(s.ws.Puzzle().Cost), weight)
	}

	answer := panes.NewStatus(s.Fit)
	reset := widgets.TextButton("Back to the defaults", func() {
		weight.SetText("")
		ruled.choose(func(o *solver.Options) { o.Rules, o.Weight = solver.Rules{}, 0 })
	})
	s.Show(panes.Sheet{
		Title: "Settings of " + ruled.name, Size: fyne.NewSize(660, 0),
		Content: widgets.Column(12, rows, widgets.Rule(), widgets.Row(12, widgets.Grow(1, answer.Label), reset, widgets.PrimaryButton("Done", ruled.done))),
		Refresh: func() {
			heuristic.SetText(words.Heuristic(ruled.options().Heuristic))
			depth.refresh()
			for rule, b := range buttons {
				b.SetText(words.RuleValue(ruled.options().Value(rule)))
			}
			reset.SetEnabled(words.ChangedRules(ruled.options()) != "" || fault != nil)
			if fault != nil {
				answer.Fail(fault)
			} else {
				answer.Say(ruled.effect())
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
func ruleButton(ruled ruledSearch, rule solver.Rule) *widgets.Button {
	if rule == solver.OrderRule {
		return widgets.NewMenuButton("", func() []*fyne.MenuItem { return orderMenu(ruled) })
	}
	return widgets.NewPickerButton(func() []widgets.Choice {
		var choices []widgets.Choice
		for _, value := range ruled.options().Algorithm.Values(rule) {
			choices = append(choices, widgets.Choice{
				Name: words.RuleValue(value), Summary: words.RuleProgram(value), Current: value == ruled.options().Value(rule),
				Choose: func() { ruled.choose(func(o *solver.Options) { o.SetRule(rule, value) }) },
			})
		}
		return choices
	})
}

// orderMenu groups the 24 move orders by their first move.
func orderMenu(ruled ruledSearch) []*fyne.MenuItem {
	const rule = solver.OrderRule
	current := ruled.options().Rule(rule)
	items := widgets.MenuOf(rule.Values(), current, words.RuleValue, func(value string) {
		ruled.choose(func(o *solver.Options) { o.SetRule(rule, value) })
	})
	var groups []*fyne.MenuItem
	for i, first := range []string{"Up", "Down", "Left", "Right"} {
		groups = append(groups, &fyne.MenuItem{
			Label: first + " first", Checked: strings.EqualFold(current[:1], first[:1]), ChildMenu: fyne.NewMenu("", items[6*i:6*i+6]...),
		})
	}
	return groups
}
