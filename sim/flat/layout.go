// Package flat hashes, packs and compares lists of flat values: structs and arrays of sized integers and bools. It
// works out a type's layout once, by reflection, so no field can be left out, and then runs at the speed of memory.
// Padding never shows in a result, and results are the same on every 64-bit little-endian machine.
package flat

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"unsafe"
)

// Layout says where the fields of a T lie. It may be shared between goroutines.
type Layout[T any] struct {
	fields []field
	// filled has the offset of each byte that is not padding.
	filled []int
	// padded has each word that holds some padding.
	padded []word
}

// field is an integer or a bool, with a path such as .Mounts[2].Yaw.
type field struct {
	path   string
	offset int
	of     reflect.Type
}

// word is eight bytes of a value, and the bits in them that belong to fields.
type word struct {
	offset int
	mask   uint64
}

const wordBytes = 8

var order = binary.LittleEndian

// Of returns the layout of a type. It panics unless the type is flat and fills a whole number of words.
func Of[T any]() *Layout[T] {
	of := reflect.TypeFor[T]()
	if unsafe.Alignof(uint64(0)) != wordBytes || binary.NativeEndian.Uint16([]byte{1, 0}) != 1 {
		panic("flat: this machine is not 64-bit and little-endian")
	}
	if of.Size() == 0 || of.Size()%wordBytes != 0 {
		panic(fmt.Sprintf("flat: %v does not fill a whole number of words", of))
	}
	l := &Layout[T]{fields: appendFields(nil, field{of: of})}
	mask := make([]byte, of.Size())
	for _, f := range l.fields {
		for at := f.offset; at < f.offset+int(f.of.Size()); at++ {
			l.filled, mask[at] = append(l.filled, at), 0xff
		}
	}
	for at := 0; at < len(mask); at += wordBytes {
		if bits := order.Uint64(mask[at:]); ^bits != 0 {
			l.padded = append(l.padded, word{at, bits})
		}
	}
	return l
}

func appendFields(dst []field, whole field) []field {
	switch kind := whole.of.Kind(); {
	case kind == reflect.Struct:
		for f := range whole.of.Fields() {
			path := whole.path
			if !f.Anonymous {
				path += "." + f.Name
			}
			dst = appendFields(dst, field{path, whole.offset + int(f.Offset), f.Type})
		}
	case kind == reflect.Array:
		for i, each := 0, whole.of.Elem(); i < whole.of.Len(); i++ {
			dst = appendFields(dst, field{fmt.Sprintf("%s[%d]", whole.path, i), whole.offset + i*int(each.Size()), each})
		}
	case kind == reflect.Bool, reflect.Int8 <= kind && kind <= reflect.Int64, reflect.Uint8 <= kind && kind <= reflect.Uint64:
		dst = append(dst, whole)
	default:
		panic(fmt.Sprintf("flat: %s is a %v, which is not flat", whole.path, whole.of))
	}
	return dst
}

// memory returns the bytes of a list, and how many each value takes.
func memory[T any](list []T) (all []byte, each int) {
	each = int(unsafe.Sizeof(list[0]))
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(list))), len(list)*each), each
}

// One returns a list that is the value itself, not a copy.
func One[T any](value *T) []T { return unsafe.Slice(value, 1) }
