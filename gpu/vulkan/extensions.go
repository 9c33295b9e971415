package vulkan

// #include "extensions.h"
import "C"

import (
	"image"
	"runtime/cgo"
	"unsafe"

	"github.com/CannibalVox/cgoparam"
	"github.com/vkngwrapper/core/v3/common"
	vk "github.com/vkngwrapper/core/v3/core1_0"
	"github.com/vkngwrapper/core/v3/loader"
)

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
	}, Result(made).err("listening to the validation layer")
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

func (d *Device) driverOf(gpu vk.PhysicalDevice) Driver {
	driver := C.driverOf(d.instanceCall("vkGetPhysicalDeviceProperties2KHR"), C.uint64_t(gpu.Handle()))
	return Driver{ID: int32(driver.id), Name: C.GoString(&driver.name[0]), Note: C.GoString(&driver.note[0])}
}

func (d *Device) describeSurface(surface uint64) (Surface, Result) {
	const srgbColourSpace = 0
	gpu, handle := C.uint64_t(d.hardware.gpu.Handle()), C.uint64_t(surface)
	var limits C.SurfaceLimits
	if r := Result(C.surfaceLimits(d.instanceCall("vkGetPhysicalDeviceSurfaceCapabilitiesKHR"), gpu, handle, &limits)); r != Success {
		return Surface{}, r
	}
	s := Surface{
		Size:  image.Pt(int(int32(limits.width)), int(int32(limits.height))),
		Least: image.Pt(int(limits.minWidth), int(limits.minHeight)), Most: image.Pt(int(limits.maxWidth), int(limits.maxHeight)),
		MinImages: int(limits.minImages), MaxImages: int(limits.maxImages), CopiedTo: Role(limits.usages)&vk.ImageUsageTransferDst != 0,
		transform: uint32(limits.currentTransform), alphas: uint32(limits.compositeAlphas),
	}
	formats, r := list[C.SurfaceFormat](d.instanceCall("vkGetPhysicalDeviceSurfaceFormatsKHR"), gpu, handle)
	if r != Success {
		return s, r
	}
	for _, f := range formats {
		if f.colourSpace == srgbColourSpace {
			s.Formats = append(s.Formats, vk.Format(f.format))
		}
	}
	s.Modes, r = list[PresentMode](d.instanceCall("vkGetPhysicalDeviceSurfacePresentModesKHR"), gpu, handle)
	return s, r
}

// chain is a VkSwapchainKHR with its images.
type chain struct {
	chainPlan
	handle C.uint64_t
	images []vk.Image

	acquireCall, presentCall unsafe.Pointer
}

func (d *Device) newChain(surface uint64, offer *Surface, plan chainPlan, old chain) (chain, Result) {
	c := chain{chainPlan: plan, acquireCall: d.deviceCall("vkAcquireNextImageKHR"), presentCall: d.deviceCall("vkQueuePresentKHR")}
	limits := C.SurfaceLimits{
		minImages: C.uint32_t(plan.images), width: C.uint32_t(plan.size.X), height: C.uint32_t(plan.size.Y),
		currentTransform: C.uint32_t(offer.transform), compositeAlphas: C.uint32_t(offer.alphas),
	}
	var handle C.uint64_t
	if r := Result(C.createSwapchain(d.deviceCall("vkCreateSwapchainKHR"), d.deviceHandle(), C.uint64_t(surface), limits,
		C.SurfaceFormat{format: C.int32_t(plan.format)}, C.uint32_t(vk.ImageUsageTransferDst), C.int32_t(plan.mode), old.handle, &handle)); r != Success {
		return chain{}, r
	}
	c.handle = handle
	handles, r := list[loader.VkImage](d.deviceCall("vkGetSwapchainImagesKHR"), d.deviceHandle(), handle)
	for _, image := range handles {
		c.images = append(c.images, vk.InternalImage(d.vk.Device().Handle(), image, common.Vulkan1_0))
	}
	return c, r
}

// list asks again if the list grows between being counted and being filled.
func list[T C.SurfaceFormat | loader.VkImage | PresentMode](call unsafe.Pointer, parent, object C.uint64_t) ([]T, Result) {
	for {
		var count C.uint32_t
		if r := Result(C.list(call, parent, object, &count, nil)); r != Success {
			return nil, r
		}
		items := make([]T, count)
		if r := Result(C.list(call, parent, object, &count, unsafe.Pointer(unsafe.SliceData(items)))); r != Incomplete {
			return items[:min(int(count), len(items))], r
		}
	}
}

func (d *Device) destroyChain(c chain) {
	C.destroy(d.deviceCall("vkDestroySwapchainKHR"), d.deviceHandle(), c.handle)
}

func (d *Device) acquireFrom(c *chain, timeoutNs uint64, signal vk.Semaphore) (int, Result) {
	got := C.acquire(c.acquireCall, d.deviceHandle(), c.handle, C.uint64_t(timeoutNs), C.uint64_t(signal.Handle()))
	return int(got.image), Result(got.result)
}

func (d *Device) presentTo(c *chain, image int, wait vk.Semaphore) Result {
	return Result(C.present(c.presentCall, C.uint64_t(d.queue.Handle()), c.handle, C.uint32_t(image), C.uint64_t(wait.Handle())))
}
