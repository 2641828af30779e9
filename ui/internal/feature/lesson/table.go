package lesson

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// table hands out the values of a TOML table, and notes every key that is not understood.
type table struct {
	left   map[string]any // the keys that have not been taken
	path   string         // such as "method."
	faults *[]string      // shared with the tables inside it
}

func newTable(keys map[string]any) table { return table{left: maps.Clone(keys), faults: new([]string)} }

// find returns a key as the user spelled it, in any letter case and with _ for -, or "" if it is not there.
func (t table) find(key string) (found string) {
	for name := range t.left {
		if strings.EqualFold(strings.ReplaceAll(name, "_", "-"), key) {
			found = max(found, name) // of two spellings, always the same one
		}
	}
	return found
}

func (t table) take(key string) any {
	name := t.find(key)
	if name == "" {
		return nil
	}
	defer delete(t.left, name)
	return t.left[name]
}

func (t table) fault(key, cause string) {
	*t.faults = append(*t.faults, fmt.Sprintf("%.40q %s", t.path+key, cause))
}

// value takes a key's value, which is zero if the key is not there. Kind says what a T is.
func value[T any](t table, key, kind string) T {
	held := t.take(key)
	v, ok := held.(T)
	if !ok && held != nil {
		t.fault(key, "must be "+kind)
	}
	return v
}

// text takes a whole number too, as in steps = 3.
func (t table) text(key string) string {
	if _, whole := t.left[t.find(key)].(int64); whole {
		return strconv.FormatInt(value[int64](t, key, ""), 10)
	}
	return strings.ReplaceAll(value[string](t, key, "text in quotes"), "\r\n", "\n")
}

func (t table) word(key string) string { return strings.ToLower(t.text(key)) }

func (t table) number(key string) float64 {
	if _, whole := t.left[t.find(key)].(int64); whole {
		return float64(value[int64](t, key, ""))
	}
	return value[float64](t, key, "a number")
}

func (t table) inner(key string, keys map[string]any) table {
	return table{maps.Clone(keys), t.path + key + ".", t.faults}
}

func (t table) table(key string) table {
	return t.inner(key, value[map[string]any](t, key, "keys in braces"))
}

func (t table) tables(key string) (tables []table) {
	held := t.take(key)
	if held != nil && tablesOf(held) == nil {
		t.fault(key, "must be a list of keys in braces")
	}
	for _, keys := range tablesOf(held) {
		tables = append(tables, t.inner(key, keys))
	}
	return tables
}

// tablesOf returns the tables that a value holds, in any of TOML's ways to write them, or nil if it holds other things.
func tablesOf(held any) []map[string]any {
	switch held := held.(type) {
	case []map[string]any:
		return held
	case map[string]any:
		return []map[string]any{held}
	case []any:
		tables := []map[string]any{}
		for _, one := range held {
			keys, ok := one.(map[string]any)
			if !ok {
				return nil
			}
			tables = append(tables, keys)
		}
		return tables
	}
	return nil
}

// finish notes the keys that nobody took.
func (t table) finish() {
	for _, key := range slices.Sorted(maps.Keys(t.left)) {
		t.fault(key, "is not understood")
	}
}

func (t table) err() error {
	if len(*t.faults) == 0 {
		return nil
	}
	return errors.New(strings.Join(*t.faults, ", and "))
}
