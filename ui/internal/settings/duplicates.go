package settings

import (
	"maps"

	"slidewise/solver"
)

// The file has A*'s rule for duplicates among its "rules", where the first release put it.
// Those of the other algorithms are under "duplicates".

func (f *file) setDuplicates(rules map[solver.Algorithm]solver.Duplicates) {
	delete(f.Rules, solver.DuplicatesRule)
	if rule, ok := rules[solver.AStar]; ok {
		f.Rules[solver.DuplicatesRule] = string(rule)
	}
	f.Duplicates = maps.Clone(rules)
	delete(f.Duplicates, solver.AStar)
}

func (f *file) duplicates() (map[solver.Algorithm]solver.Duplicates, error) {
	rules := map[solver.Algorithm]solver.Duplicates{}
	maps.Copy(rules, f.Duplicates)
	if rule := f.Rules[solver.DuplicatesRule]; rule != "" {
		rules[solver.AStar] = solver.Duplicates(rule)
	}
	for algorithm, rule := range rules {
		if err := (solver.Options{Algorithm: algorithm, Rules: solver.Rules{Duplicates: rule}}).Check(); err != nil {
			return nil, err
		}
	}
	return rules, nil
}
