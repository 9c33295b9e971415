package vulkan

import (
	"errors"
	"fmt"

	"github.com/vkngwrapper/core/v3/common"
	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// The failures that a caller can do something about. Test for them with errors.Is.
var (
	// ErrLost is a device that is gone, as after sleep or a driver's reset, or a surface that stays gone. Close
	// the Device and open another.
	ErrLost = errors.New("the device or its surface was lost")
	// ErrNoRoom is a want of memory, on the device and off it. Close the Device; a smaller picture may fit.
	ErrNoRoom = errors.New("out of memory")
	// ErrNoDevice is a machine with no loader, no driver, or no device that has all that is needed.
	ErrNoDevice = errors.New("there is no usable Vulkan device")
)

// Result is a VkResult. A negative one is an error.
type Result int32

// The results that are acted on.
const (
	Success           Result = 0
	NotReady          Result = 1
	TimedOut          Result = 2
	Incomplete        Result = 5
	Suboptimal        Result = 1000001003
	OutOfHostMemory          = Result(vk.VKErrorOutOfHostMemory)
	OutOfDeviceMemory        = Result(vk.VKErrorOutOfDeviceMemory)
	DeviceLost               = Result(vk.VKErrorDeviceLost)
	SurfaceLost       Result = -1000000000
	OutOfDate         Result = -1000001004
)

func (r Result) Error() string {
	if r == SurfaceLost {
		return "the window's surface was lost"
	}
	return fmt.Sprintf("Vulkan error %d (%s)", int32(r), common.VkResult(r))
}

// Is sorts a result under ErrLost or ErrNoRoom.
func (r Result) Is(target error) bool {
	return target == ErrLost && (r == DeviceLost || r == SurfaceLost) ||
		target == ErrNoRoom && (r == OutOfHostMemory || r == OutOfDeviceMemory)
}

func (r Result) err(doing string) error {
	if r >= Success {
		return nil
	}
	return fmt.Errorf("%s: %w", doing, r)
}

// typed turns what one of the binding's calls returns into an error that errors.Is can sort.
func typed(outcome common.VkResult, err error) error {
	if outcome < 0 {
		return Result(outcome)
	}
	return err
}
