package flat

import (
	"bytes"
	"fmt"
	"reflect"
	"unsafe"
)

// Difference names the first field in which two values differ, as in ".Goal.X: ours 12.5, theirs 12.75". It returns
// "" if they are equal.
func (l *Layout[T]) Difference(ours, theirs *T) string {
	a, _ := memory(One(ours))
	b, _ := memory(One(theirs))
	for _, f := range l.fields {
		if x, y := f.in(a), f.in(b); !bytes.Equal(x, y) {
			return fmt.Sprintf("%s: ours %s, theirs %s", f.path, f.show(x, y), f.show(y, x))
		}
	}
	return ""
}

func (f *field) in(value []byte) []byte { return value[f.offset:][:f.of.Size()] }

// show prints a field as its type does, and adds its bits if the other would look the same.
func (f *field) show(own, other []byte) string {
	text := func(b []byte) string { return fmt.Sprint(reflect.NewAt(f.of, unsafe.Pointer(&b[0])).Elem()) }
	if text(own) != text(other) {
		return text(own)
	}
	var whole [wordBytes]byte
	copy(whole[:], own)
	return fmt.Sprintf("%s (%#x)", text(own), order.Uint64(whole[:]))
}
