package catalogue

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"voxelstrike/fixed/exact"
)

// lint collects what is wrong with a catalogue. Rules name a field by its address, and the lint knows where that
// was written.
type lint struct {
	catalogue *Catalogue
	// vehicle is the one that is being checked, if any.
	vehicle *Vehicle
	index   exact.Index
	paths   map[address]fieldPath
	checks  []func()
	faults  []error
}

// checker is a table with rules between its fields, or with values that follow from them. It is checked only once
// every field of the catalogue is within its limits, and after the tables that hold it.
type checker interface{ check(*lint) }

// address has a type, since a struct shares its place with its first field.
type address struct {
	at   uintptr
	kind reflect.Type
}

// fieldPath leads to a field: by keys for people, and by positions for an [exact.Index].
type fieldPath struct{ named, numbered string }

func (l *lint) run() error {
	l.walk(fieldPath{}, reflect.ValueOf(l.catalogue).Elem(), nil)
	if len(l.faults) == 0 {
		for _, check := range l.checks {
			check()
		}
	}
	return errors.Join(l.faults...)
}

func (l *lint) fault(path fieldPath, rule string) {
	l.faults = append(l.faults, fmt.Errorf("%s: %s: %s", l.index.Find(path.numbered), path.named, rule))
}

// walk notes where each value is, holds numbers to their `limits` tags, and wants text unless it is `optional`.
func (l *lint) walk(path fieldPath, value reflect.Value, within *Vehicle) {
	l.paths[address{value.UnsafeAddr(), value.Type()}] = path
	switch value.Kind() {
	case reflect.Pointer:
		if !value.IsNil() {
			l.walk(path, value.Elem(), within)
		}
	case reflect.Slice, reflect.Array:
		for i := range value.Len() {
			l.walk(fieldPath{path.named, path.numbered + "." + strconv.Itoa(i)}, value.Index(i), within)
		}
	case reflect.Struct:
		l.walkTable(path, value, within)
	}
}

func (l *lint) walkTable(path fieldPath, table reflect.Value, within *Vehicle) {
	if key := table.FieldByName("Key"); key.IsValid() {
		path.named += "." + key.String()
		l.paths[address{table.UnsafeAddr(), table.Type()}] = path
	}
	if vehicle, is := reflect.TypeAssert[*Vehicle](table.Addr()); is {
		within = vehicle
	}
	if c, is := reflect.TypeAssert[checker](table.Addr()); is {
		l.checks = append(l.checks, func() { l.vehicle = within; c.check(l) })
	}
	for field, member := range table.Fields() {
		name := field.Tag.Get("toml")
		if name == "-" || !field.IsExported() {
			continue
		}
		inner := fieldPath{strings.Trim(path.named+"."+name, "."), strings.Trim(path.numbered+"."+name, ".")}
		l.walk(inner, member, within)
		limits := field.Tag.Get("limits")
		if low, high, limited := strings.Cut(limits, " "); limited && (member.Int() < limit(field.Type, low) || member.Int() > limit(field.Type, high)) {
			l.fault(inner, "must be from "+low+" to "+high)
		} else if member.Kind() == reflect.String && member.Len() == 0 && limits != "optional" {
			l.fault(inner, "is missing")
		}
	}
}

// limit reads a bound from a tag as the decoder would read it from the file.
func limit(kind reflect.Type, text string) int64 {
	bound := reflect.New(kind)
	if err := bound.Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(text)); err != nil {
		panic(err)
	}
	return bound.Elem().Int()
}
