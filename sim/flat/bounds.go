package flat

import (
	"fmt"
	"reflect"
)

// Bounds are the least and the most that a field of each type may hold.
type Bounds map[reflect.Type][2]int64

// Bound sets those of a type.
func Bound[F ~int8 | ~int32 | ~int64 | ~uint8](b Bounds, least, most F) {
	b[reflect.TypeFor[F]()] = [2]int64{int64(least), int64(most)}
}

// Check names a field of a list that is out of the bounds of its type, if there is one.
func (l *Layout[T]) Check(list []T, b Bounds) error {
	all, each := memory(list)
	for _, f := range l.fields {
		bounds, bounded := b[f.of]
		for i := 0; bounded && i < len(list); i++ {
			if n := f.number(all[i*each:]); n < bounds[0] || n > bounds[1] {
				return fmt.Errorf("[%d]%s is %d, and must be from %d to %d", i, f.path, n, bounds[0], bounds[1])
			}
		}
	}
	return nil
}

func (f *field) number(value []byte) int64 {
	switch bytes := value[f.offset:]; f.of.Kind() {
	case reflect.Int64:
		return int64(order.Uint64(bytes))
	case reflect.Int32:
		return int64(int32(order.Uint32(bytes)))
	case reflect.Int8:
		return int64(int8(bytes[0]))
	default:
		return int64(bytes[0])
	}
}
