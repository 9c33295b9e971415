package world

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// MakeLarge is make for a large table that is read out of order. It asks for huge pages, since with small ones nearly
// every such read misses the TLB, and filling the table takes a fault for each 4 KB.
func MakeLarge[T any](count int) []T {
	const page = 2 << 20
	var one T
	size := int(unsafe.Sizeof(one))
	if count*size < page {
		return make([]T, count)
	}
	var table []T
	if page%size == 0 { // It can begin where a page does. What is never touched of the spare page takes no memory.
		table = make([]T, count+page/size)
		table = table[-uintptr(unsafe.Pointer(&table[0]))%page/uintptr(size):][:count:count]
	} else {
		table = make([]T, count)
	}
	_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&table[0])), count*size), unix.MADV_HUGEPAGE) // only advice
	return table
}
