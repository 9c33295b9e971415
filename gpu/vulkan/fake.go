package vulkan

import (
	"slices"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// Fake lets a test make the driver say what it cannot be provoked to. Any of its fields may be nil. All that it
// leaves alone goes to the real device.
type Fake struct {
	// Devices edits the list of devices. A copy of an entry is one more device, that draws on the same real one.
	Devices func([]Hardware) []Hardware
	// Surface edits what the window's surface offers, each time that a swapchain is made.
	Surface func(*Surface)
	// Result is asked at each Call. Anything but Success stands in for the driver's own answer.
	Result func(Call) Result
	// Presented is told of each image that is shown, and of the semaphore that it waits for.
	Presented func(image int, semaphore uint64)
}

// Forbid takes one ability from a format. Both are named as in a Capability: "D32" and "drawn to", say.
func (h *Hardware) Forbid(format, ability string) {
	for f, name := range formatNames {
		for _, a := range abilities {
			if name == format && a.name == ability {
				h.Formats[f] &^= a.feature
			}
		}
	}
}

// KeepOnlySRGB takes from a surface every format that does not encode what is written to it.
func (s *Surface) KeepOnlySRGB() {
	s.Formats = slices.DeleteFunc(s.Formats, func(f vk.Format) bool { return f != vk.FormatB8G8R8A8SRGB && f != vk.FormatR8G8B8A8SRGB })
}

// Call is a call to the driver whose result can be faked.
type Call int

// The calls.
const (
	CallOpen Call = iota
	CallAllocate
	CallFlush
	CallSwapchain
	CallWait
	CallAcquire
	CallSubmit
	CallPresent
)

func (f *Fake) result(call Call) Result {
	if f.Result == nil {
		return Success
	}
	return f.Result(call)
}

// failure is the faked error of a call, if it has one.
func (f *Fake) failure(call Call) error {
	if outcome := f.result(call); outcome < Success {
		return outcome
	}
	return nil
}
