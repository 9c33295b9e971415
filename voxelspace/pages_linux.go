package voxelspace

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// makeLarge is make for a large grid that is read out of order. It asks for huge pages, since with small ones nearly
// every step north or south misses the TLB. T's size is a power of two.
func makeLarge[T any](count int) []T {
	const page = 2 << 20
	var one T
	size := int(unsafe.Sizeof(one))
	if count*size < page {
		return make([]T, count)
	}
	// What is never touched of the spare pages takes no memory.
	grid := make([]T, count+page/size)
	grid = grid[-uintptr(unsafe.Pointer(&grid[0]))%page/uintptr(size):][:count:count]
	_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&grid[0])), count*size), unix.MADV_HUGEPAGE) // only advice
	return grid
}
