package exact

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Lint collects what is wrong with decoded documents, each fault with its file, line and field. Rules name a field
// by its address, and the lint knows where that was written.
type Lint struct {
	Index
	bounds map[bound]int64
	paths  map[address]fieldPath
	faults []error
	// untold counts those past mostTold.
	untold int
}

// An error tells of mostTold faults, and quotes longestQuoted characters of a key.
const mostTold, longestQuoted = 8, 40

// address has a type, since a struct shares its place with its first field.
type address struct {
	at   uintptr
	kind reflect.Type
}

// fieldPath leads to a field: by keys for people, and by positions for an [Index].
type fieldPath struct {
	named, numbered string
	// keyed says that it ends in its table's key, which may be that of an embedded struct.
	keyed bool
}

// Walk notes where each value of a document is, holds numbers to their `limits` tags, and wants text unless it is
// `optional`. It returns a pointer to every table, each before those that it holds.
func Walk[T any](l *Lint, document *T) (tables []reflect.Value) {
	l.paths, l.bounds = map[address]fieldPath{}, map[bound]int64{}
	return l.walk(nil, fieldPath{}, reflect.ValueOf(document).Elem())
}

// Demand reports a rule against a field that [Walk] has seen, unless it holds.
func Demand[T any](l *Lint, holds bool, field *T, rule string) {
	if !holds {
		Refuse(l, field, errors.New(rule))
	}
}

// Refuse is [Demand] for a cause that may be nil. Its words are asked for only if they are to be told.
func Refuse[T any](l *Lint, field *T, cause error) {
	if cause != nil {
		l.fault(l.paths[address{reflect.ValueOf(field).Pointer(), reflect.TypeFor[T]()}], cause)
	}
}

// OneOf returns which of some words a field holds, and demands that it is one.
func OneOf[T ~string](l *Lint, field *T, words ...T) int {
	index := slices.Index(words, *field)
	Demand(l, index >= 0, field, fmt.Sprintf("must be one of %v", words))
	return max(index, 0)
}

// Err returns the first few faults so far, one a line, or nil.
func (l *Lint) Err() error {
	if l.untold > 0 {
		return fmt.Errorf("%w\nand %d more", errors.Join(l.faults...), l.untold)
	}
	return errors.Join(l.faults...)
}

func (l *Lint) fault(path fieldPath, cause error) {
	if len(l.faults) == mostTold {
		l.untold++
		return
	}
	l.faults = append(l.faults, fmt.Errorf("%s: %s: %.300s", l.Find(path.numbered), Printable(path.named), Printable(cause.Error())))
}

func (l *Lint) walk(tables []reflect.Value, path fieldPath, value reflect.Value) []reflect.Value {
	l.paths[address{value.UnsafeAddr(), value.Type()}] = path
	switch value.Kind() {
	case reflect.Pointer:
		if !value.IsNil() {
			return l.walk(tables, path, value.Elem())
		}
	case reflect.Slice, reflect.Array:
		for i := range value.Len() {
			tables = l.walk(tables, fieldPath{named: path.named, numbered: path.numbered + "." + strconv.Itoa(i)}, value.Index(i))
		}
	case reflect.Struct:
		return l.walkTable(append(tables, value.Addr()), path, value)
	}
	return tables
}

func (l *Lint) walkTable(tables []reflect.Value, path fieldPath, table reflect.Value) []reflect.Value {
	if key := table.FieldByName("Key"); key.IsValid() && key.Len() > 0 && !path.keyed {
		path.named, path.keyed = fmt.Sprintf("%s.%.*s", path.named, longestQuoted, key), true
		l.paths[address{table.UnsafeAddr(), table.Type()}] = path
	}
	for field, member := range table.Fields() {
		name := field.Tag.Get("toml")
		if name == "-" || !field.IsExported() {
			continue
		}
		inner := fieldPath{strings.Trim(path.named+"."+name, "."), strings.Trim(path.numbered+"."+name, "."), path.keyed && field.Anonymous}
		tables = l.walk(tables, inner, member)
		limits := field.Tag.Get("limits")
		if low, high, limited := strings.Cut(limits, " "); limited && (member.Int() < l.limit(field.Type, low) || member.Int() > l.limit(field.Type, high)) {
			l.fault(inner, errors.New("must be from "+low+" to "+high))
		} else if member.Kind() == reflect.String && member.Len() == 0 && limits != "optional" {
			l.fault(inner, errors.New("is missing"))
		}
	}
	return tables
}

// bound is one end of a `limits` tag.
type bound struct {
	kind reflect.Type
	text string
}

// limit reads a bound from a tag, once, as the decoder would read it from the file.
func (l *Lint) limit(kind reflect.Type, text string) int64 {
	n, known := l.bounds[bound{kind, text}]
	if !known {
		value := reflect.New(kind)
		if err := value.Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(text)); err != nil {
			panic(err)
		}
		n = value.Elem().Int()
		l.bounds[bound{kind, text}] = n
	}
	return n
}
