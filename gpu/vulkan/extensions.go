package vulkan

// #include "extensions.h"
import "C"

import (
	"fmt"
	"runtime/cgo"
	"unsafe"

	"github.com/CannibalVox/cgoparam"
	"github.com/vkngwrapper/core/v3/common"
	vk "github.com/vkngwrapper/core/v3/core1_0"
	"github.com/vkngwrapper/core/v3/loader"
)

// result is a VkResult from one of the calls in extensions.h.
type result int32

const (
	success     result = 0
	notReady    result = 1
	timedOut    result = 2
	surfaceLost result = -1000000000
	suboptimal  result = 1000001003
	outOfDate   result = -1000001004
)

func (r result) err(doing string) error {
	if r >= success {
		return nil
	}
	return fmt.Errorf("%s: Vulkan error %d (%s)", doing, r, common.VkResult(r))
}

func cName(name string) *loader.Char {
	return (*loader.Char)(unsafe.Pointer(unsafe.StringData(name + "\x00")))
}

func (d *Device) instanceCall(name string) unsafe.Pointer {
	return d.instance.Loader().LoadInstanceProcAddr(cName(name))
}

func (d *Device) deviceCall(name string) unsafe.Pointer {
	return d.vk.Loader().LoadProcAddr(cName(name))
}

func (d *Device) instanceHandle() C.uint64_t { return C.uint64_t(d.instance.Instance().Handle()) }
func (d *Device) deviceHandle() C.uint64_t   { return C.uint64_t(d.vk.Device().Handle()) }

// synchronisationChecks is the link in an instance's options that turns those checks on.
type synchronisationChecks struct{ common.NextOptions }

func (synchronisationChecks) PopulateCPointer(*cgoparam.Allocator, unsafe.Pointer, unsafe.Pointer) (unsafe.Pointer, error) {
	return C.synchronisationChecks(), nil
}

// listen sends the validation layer's complaints to report until stop is called.
func (d *Device) listen(report func(string)) (stop func(), err error) {
	listener := cgo.NewHandle(report)
	var messenger C.uint64_t
	made := C.createMessenger(d.instanceCall("vkCreateDebugUtilsMessengerEXT"), d.instanceHandle(), C.uintptr_t(listener), &messenger)
	return func() {
		C.destroy(d.instanceCall("vkDestroyDebugUtilsMessengerEXT"), d.instanceHandle(), messenger)
		listener.Delete()
	}, result(made).err("listening to the validation layer")
}

//export onDebugMessage
func onDebugMessage(severity, kinds C.uint32_t, message *C.DebugMessage, listener C.uintptr_t) C.uint32_t { //nolint:revive // C needs the names
	if report, ok := cgo.Handle(listener).Value().(func(string)); ok {
		report(C.GoString(message.text))
	}
	return 0
}

func (d *Device) canPresent(gpu vk.PhysicalDevice, family int, surface uint64) bool {
	var yes C.uint32_t
	C.surfaceSupport(d.instanceCall("vkGetPhysicalDeviceSurfaceSupportKHR"), C.uint64_t(gpu.Handle()), C.uint32_t(family), C.uint64_t(surface), &yes)
	return yes != 0
}

func (d *Device) destroySurface(surface uint64) {
	C.destroy(d.instanceCall("vkDestroySurfaceKHR"), d.instanceHandle(), C.uint64_t(surface))
}

// chain is a VkSwapchainKHR with its images.
type chain struct {
	handle        C.uint64_t
	width, height int
	images        []vk.Image

	acquireCall, presentCall unsafe.Pointer
}

// newChain makes a swapchain for a window of about the given size. Its handle is 0 if the surface
// has no area.
func (d *Device) newChain(surface uint64, width, height int, old chain) (chain, result) {
	gpu := C.uint64_t(d.gpu.Handle())
	var limits C.SurfaceLimits
	if r := result(C.surfaceLimits(d.instanceCall("vkGetPhysicalDeviceSurfaceCapabilitiesKHR"), gpu, C.uint64_t(surface), &limits)); r != success {
		return chain{}, r
	}
	if limits.width == ^C.uint32_t(0) { // the swapchain decides the window's size
		limits.width = min(max(C.uint32_t(width), limits.minWidth), limits.maxWidth)
		limits.height = min(max(C.uint32_t(height), limits.minHeight), limits.maxHeight)
	}
	if limits.width == 0 || limits.height == 0 {
		return chain{}, success
	}
	limits.minImages = max(limits.minImages, 2)
	format, r := d.surfaceFormat(surface)
	if r != success {
		return chain{}, r
	}
	c := chain{
		width: int(limits.width), height: int(limits.height),
		acquireCall: d.deviceCall("vkAcquireNextImageKHR"), presentCall: d.deviceCall("vkQueuePresentKHR"),
	}
	var handle C.uint64_t
	if r = result(C.createSwapchain(d.deviceCall("vkCreateSwapchainKHR"), d.deviceHandle(), C.uint64_t(surface),
		limits, format, C.uint32_t(vk.ImageUsageTransferDst), old.handle, &handle)); r != success {
		return chain{}, r
	}
	c.handle = handle
	handles, r := list[loader.VkImage](d.deviceCall("vkGetSwapchainImagesKHR"), d.deviceHandle(), handle)
	for _, image := range handles {
		c.images = append(c.images, vk.InternalImage(d.vk.Device().Handle(), image, common.Vulkan1_0))
	}
	return c, r
}

// surfaceFormat picks plain bytes, since the picture is sRGB already and a blit must not encode it
// again.
func (d *Device) surfaceFormat(surface uint64) (C.SurfaceFormat, result) {
	const srgbColourSpace = 0
	formats, r := list[C.SurfaceFormat](d.instanceCall("vkGetPhysicalDeviceSurfaceFormatsKHR"), C.uint64_t(d.gpu.Handle()), C.uint64_t(surface))
	for _, f := range formats {
		plain := vk.Format(f.format) == vk.FormatB8G8R8A8UnsignedNormalized || vk.Format(f.format) == vk.FormatR8G8B8A8UnsignedNormalized
		if plain && f.colourSpace == srgbColourSpace {
			return f, success
		}
	}
	if r == success {
		r = result(vk.VKErrorFormatNotSupported)
	}
	return C.SurfaceFormat{}, r
}

func list[T C.SurfaceFormat | loader.VkImage](call unsafe.Pointer, parent, object C.uint64_t) ([]T, result) {
	var count C.uint32_t
	if r := result(C.list(call, parent, object, &count, nil)); r != success {
		return nil, r
	}
	items := make([]T, count)
	return items, result(C.list(call, parent, object, &count, unsafe.Pointer(unsafe.SliceData(items))))
}

func (d *Device) destroyChain(c chain) {
	C.destroy(d.deviceCall("vkDestroySwapchainKHR"), d.deviceHandle(), c.handle)
}

func (d *Device) acquireFrom(c *chain, timeoutNs uint64, signal vk.Semaphore) (int, result) {
	got := C.acquire(c.acquireCall, d.deviceHandle(), c.handle, C.uint64_t(timeoutNs), C.uint64_t(signal.Handle()))
	return int(got.image), result(got.result)
}

func (d *Device) presentTo(c *chain, image int, wait vk.Semaphore) result {
	return result(C.present(c.presentCall, C.uint64_t(d.queue.Handle()), c.handle, C.uint32_t(image), C.uint64_t(wait.Handle())))
}
