package exact

import (
	"encoding"
	"reflect"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// key is one that a document may have.
type key struct {
	table, name string
	// path has every table above it, as in vehicle.mount.
	path  string
	holds reflect.Type
}

// keysOf lists the keys of a table and of those within it.
func keysOf(path string, t reflect.Type) (keys []key) {
	if t = itemOf(t); t.Kind() != reflect.Struct || isText(t) {
		return nil
	}
	for _, field := range reflect.VisibleFields(t) {
		if name := field.Tag.Get("toml"); name != "" && name != "-" {
			k := key{path[strings.LastIndex(path, ".")+1:], name, strings.TrimPrefix(path+"."+name, "."), field.Type}
			keys = append(append(keys, k), keysOf(k.path, field.Type)...)
		}
	}
	return keys
}

// itemOf looks through pointers and lists.
func itemOf(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Array {
		t = t.Elem()
	}
	return t
}

func isText(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// nearest finds the key most like the end of a path, in the same table if there is a choice, and reports
// whether it is like enough to be what was meant.
func nearest(keys []key, path []string) (found key, alike bool) {
	if len(path) == 0 {
		return key{}, false
	}
	name, table := strings.ToLower(path[len(path)-1]), ""
	if len(path) > 1 {
		table = path[len(path)-2]
	}
	least := 2 * (2 + len(name)/4)
	for _, k := range keys {
		cost := 2 * levenshtein.ComputeDistance(name, k.name)
		if strings.HasPrefix(k.name, name+"_") { // its unit was left out
			cost = 2
		}
		if k.table != table {
			cost++
		}
		if cost < least {
			found, alike, least = k, true, cost
		}
	}
	return found, alike
}

// form shows how a key is written, and where.
func (k key) form() string {
	list, value := k.holds.Kind() == reflect.Slice, "one value"
	switch table := len(keysOf(k.name, k.holds)) > 0; {
	case table && list:
		return "[[" + k.path + "]] above each one"
	case table:
		return "[" + k.path + "], once, above its keys"
	case list:
		value = "[a list]"
	case k.holds.Kind() == reflect.Bool:
		value = "true or false"
	}
	if k.table == "" {
		return k.name + " = " + value + ", above the first table"
	}
	return k.name + " = " + value + ", in the " + k.table + " table"
}

func takesTruth(keys []key, name string) bool {
	return slices.ContainsFunc(keys, func(k key) bool { return strings.EqualFold(k.name, name) && k.holds.Kind() == reflect.Bool })
}
