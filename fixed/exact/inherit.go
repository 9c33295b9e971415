package exact

import (
	"reflect"
	"strings"
)

// Inherit gives the table at a path a copy of each field of another that its document left out. It goes table by
// table, but a list is taken whole or not at all. Fields tagged `inherit:"no"` are taken only if all are wanted.
func Inherit[T any](x *Index, path string, heir, from *T, all bool) {
	x.inherit(path, reflect.ValueOf(heir).Elem(), reflect.ValueOf(from).Elem(), all)
}

func (x *Index) inherit(path string, heir, from reflect.Value, all bool) {
	for field, value := range heir.Fields() {
		name := field.Tag.Get("toml")
		if name == "-" || !field.IsExported() || !all && field.Tag.Get("inherit") == "no" {
			continue
		}
		inner, other := strings.TrimSuffix(path+"."+name, "."), from.FieldByIndex(field.Index)
		if !x.Has(inner) {
			value.Set(cloned(other))
		} else if value, other = reflect.Indirect(value), reflect.Indirect(other); other.Kind() == reflect.Struct && !isText(other.Type()) {
			x.inherit(inner, value, other, all)
		}
	}
}

// cloned returns a copy that shares no list or table with its original.
func cloned(value reflect.Value) reflect.Value {
	twin := reflect.New(value.Type()).Elem()
	twin.Set(value)
	switch {
	case value.IsZero():
	case value.Kind() == reflect.Pointer:
		twin.Set(cloned(value.Elem()).Addr())
	case value.Kind() == reflect.Slice:
		twin.Set(reflect.MakeSlice(value.Type(), value.Len(), value.Len()))
		for i := range value.Len() {
			twin.Index(i).Set(cloned(value.Index(i)))
		}
	case value.Kind() == reflect.Struct:
		for field, member := range twin.Fields() {
			if field.IsExported() {
				member.Set(cloned(member))
			}
		}
	}
	return twin
}
