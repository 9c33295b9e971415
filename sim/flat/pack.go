package flat

import (
	"fmt"
	"reflect"
	"slices"
)

// PackedBytes is how many bytes [Layout.Pack] makes of each value.
func (l *Layout[T]) PackedBytes() int { return len(l.filled) }

// Pack appends a list in columns: the first byte of every value, then the second of every value, and so on. Like
// lies beside like, which is what a compressor needs.
func (l *Layout[T]) Pack(dst []byte, list []T) []byte {
	from, each := memory(list)
	start, size := len(dst), len(list)*len(l.filled)
	dst = slices.Grow(dst, size)[:start+size]
	for c, offset := range l.filled {
		column := dst[start+c*len(list):][:len(list)]
		for i := range column {
			column[i] = from[i*each+offset]
		}
	}
	return dst
}

// Unpack returns the list that Pack made some bytes of. It refuses part of a value, and a bool that is not 0 or 1.
func (l *Layout[T]) Unpack(packed []byte) ([]T, error) {
	if len(packed)%len(l.filled) != 0 {
		return nil, fmt.Errorf("%d bytes are not a whole number of values of %d", len(packed), len(l.filled))
	}
	list := make([]T, len(packed)/len(l.filled))
	to, each := memory(list)
	for c, offset := range l.filled {
		for i, b := range packed[c*len(list):][:len(list)] {
			to[i*each+offset] = b
		}
	}
	for _, f := range l.fields {
		for i := 0; f.of.Kind() == reflect.Bool && i < len(list); i++ {
			if b := to[i*each+f.offset]; b > 1 {
				return nil, fmt.Errorf("[%d]%s is %d, which is neither true nor false", i, f.path, b)
			}
		}
	}
	return list, nil
}
