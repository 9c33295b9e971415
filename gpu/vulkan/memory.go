package vulkan

import (
	"fmt"
	"slices"
	"unsafe"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

const (
	coherent = vk.MemoryPropertyHostCoherent
	cached   = vk.MemoryPropertyHostCached
	// plainMemory is all that an ordinary type may be. Others are protected, lazy, or AMD's slow ones for debugging.
	plainMemory = vk.MemoryPropertyDeviceLocal | vk.MemoryPropertyHostVisible | coherent | cached
)

// place is where memory must be, and where it had best be.
type place struct{ must, best vk.MemoryPropertyFlags }

var (
	onDevice   = place{best: vk.MemoryPropertyDeviceLocal}
	forUploads = place{must: vk.MemoryPropertyHostVisible, best: coherent}
	forReading = place{must: vk.MemoryPropertyHostVisible, best: cached}
)

// among lists the memory types that will do, the best first.
func (p place) among(types []vk.MemoryType, allowed uint32) []int {
	var best, rest []int
	for i, kind := range types {
		switch flags := kind.PropertyFlags; {
		case allowed&(1<<i) == 0 || flags&p.must != p.must || flags&^plainMemory != 0:
		case flags&p.best == p.best:
			best = append(best, i)
		default:
			rest = append(rest, i)
		}
	}
	return slices.Concat(best, rest)
}

// block is the memory of one resource; there are only a few dozen.
type block struct {
	memory vk.DeviceMemory
	flags  vk.MemoryPropertyFlags
}

// allocate goes on to the next type when one is full, so a card that is out of its own memory draws from the system's.
func (d *Device) allocate(owner *undo, needs *vk.MemoryRequirements, where place) (block, error) {
	var err error = OutOfDeviceMemory
	for _, i := range where.among(d.hardware.MemoryTypes, needs.MemoryTypeBits) {
		if err = d.fake.failure(CallAllocate); err != nil {
			continue
		}
		memory, outcome, failed := d.vk.AllocateMemory(nil, vk.MemoryAllocateInfo{AllocationSize: needs.Size, MemoryTypeIndex: i})
		if err = typed(outcome, failed); err == nil {
			owner.push(func() { d.vk.FreeMemory(memory, nil) })
			return block{memory, d.hardware.MemoryTypes[i].PropertyFlags}, nil
		}
	}
	return block{}, fmt.Errorf("%s has no room for %d MB more (%w); close other programs, or try a smaller size", d.Info.Name, needs.Size>>20+1, err)
}

// hostBuffer is mapped for as long as it lives.
type hostBuffer struct {
	buffer vk.Buffer
	memory []byte
	whole  []vk.MappedMemoryRange // empty if it is coherent. Being whole, it is aligned as any device wants.
}

func (d *Device) newHostBuffer(owner *undo, bytes int, where place) (hostBuffer, error) {
	buffer, b, err := d.newBuffer(owner, bytes, transferBothWays, where)
	if err != nil {
		return hostBuffer{}, err
	}
	mapped, outcome, err := d.vk.MapMemory(b.memory, 0, wholeSize, 0)
	if err != nil {
		return hostBuffer{}, fmt.Errorf("mapping a buffer: %w", typed(outcome, err))
	}
	h := hostBuffer{buffer: buffer, memory: unsafe.Slice((*byte)(mapped), bytes)}
	if b.flags&coherent == 0 {
		h.whole = []vk.MappedMemoryRange{{Memory: b.memory, Size: wholeSize}}
	}
	return h, nil
}

// flush shows the device what the host has written.
func (h *hostBuffer) flush(d *Device) error {
	if len(h.whole) == 0 {
		return nil
	}
	if err := d.fake.failure(CallFlush); err != nil {
		return err
	}
	return typed(d.vk.FlushMappedMemoryRanges(h.whole...))
}

// invalidate shows the host what the device has written.
func (h *hostBuffer) invalidate(d *Device) error {
	if len(h.whole) == 0 {
		return nil
	}
	return typed(d.vk.InvalidateMappedMemoryRanges(h.whole...))
}
