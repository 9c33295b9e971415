package gpu

import (
	"unsafe"

	"voxelstrike/gpu/vulkan"
)

// The types that go through these functions hold no pointers, and are laid out as the shaders' are.

func sizeOf[T any]() int {
	var value T
	return int(unsafe.Sizeof(value))
}

// as sees aligned memory as a list of values.
func as[T any](memory []byte) []T {
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(memory))), len(memory)/sizeOf[T]())
}

// stageList gives room for the first count values of a buffer, or for as many as it holds.
func stageList[T any](c *vulkan.Commands, b *vulkan.Buffer, count int) []T {
	return as[T](c.StageBuffer(b, 0, min(count, b.Bytes/sizeOf[T]())*sizeOf[T]()))
}

// stage uploads as many values as the buffer holds, and says how many that is.
func stage[T any](c *vulkan.Commands, b *vulkan.Buffer, values []T) int {
	return copy(stageList[T](c, b, len(values)), values)
}

func stageOne[T any](c *vulkan.Commands, b *vulkan.Buffer, value *T) {
	stageList[T](c, b, 1)[0] = *value
}

// groups is the number of workgroups of a size that cover some items.
func groups(items, size int) int { return (items + size - 1) / size }

// flag is a bool as a shader's block holds it.
func flag(set bool) uint32 {
	if set {
		return 1
	}
	return 0
}
