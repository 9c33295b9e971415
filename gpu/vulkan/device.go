// Package vulkan runs passes over images and buffers on a Vulkan 1.0 device. It knows nothing of the
// game.
//
// A pass declares the resources that it uses. Its descriptors, the barriers before it and its timer
// all follow from that declaration.
package vulkan

import (
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/vkngwrapper/core/v3/common"
	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// Window is something that pictures can be shown in. Its methods are called from the goroutine that
// draws.
type Window interface {
	InstanceExtensions() []string
	CreateSurface(instance uintptr) (surface uint64, err error)
	// PixelSize is 0 x 0 while the window is minimised.
	PixelSize() (width, height int)
}

// Options says what to open a device for.
type Options struct {
	Name   string // of the program, for drivers and their tools
	Window Window // nil to draw off-screen
	// Validate, if set, turns on the validation layer with its synchronisation checks, and is handed
	// each complaint.
	Validate func(complaint string)
	Needs    Needs
	// Device is the ID or the name of the one to use, if it is there and will do. Empty asks for the best.
	Device string
	// CacheFolder is where compiled pipelines are kept between runs. Empty keeps none.
	CacheFolder string
	Fake        Fake
	// StagingBytes is the most that one frame uploads.
	StagingBytes int
}

// Device is a GPU with one queue. Apart from Pass.Build, it belongs to one goroutine.
type Device struct {
	Info        Info
	Survey      Survey // that chose it
	CachedBytes int    // of pipelines that an earlier run left

	instance    vk.CoreInstanceDriver
	asksDrivers bool // the instance can ask a device for its driver's name
	hardware    Hardware
	fake        Fake
	vk          vk.CoreDeviceDriver
	family      int
	queue       vk.Queue
	cache       *vk.PipelineCache
	cacheFile   *cacheFile

	tickMask        uint64 // the bits of a timestamp that count
	nearest, linear vk.Sampler
	frames          [framesInFlight]Commands
	next            int
	timings         []Timing
	fresh           []*resource // made since the last frame, and not yet zeroed
	screen          *screen
	broken          error // why a frame failed; no later one is waited for, since its fence may never be signalled
	dry             bool  // frames are dropped
	pipelines       atomic.Int64
	undo            undo
}

// undo is a stack of clean-ups.
type undo []func()

func (u *undo) push(step func()) { *u = append(*u, step) }

func (u *undo) run() {
	for _, step := range slices.Backward(*u) {
		step()
	}
	*u = nil
}

const (
	driverAdvice        = "install or update the graphics driver (on Debian and Ubuntu: mesa-vulkan-drivers)"
	swapchainExtension  = "VK_KHR_swapchain"
	propertiesExtension = "VK_KHR_get_physical_device_properties2"
)

func newDevice(options Options) *Device {
	return &Device{Survey: Survey{Chosen: -1}, fake: options.Fake}
}

// Open picks the best device that can do the job.
func Open(options Options) (*Device, error) {
	d := newDevice(options)
	if err := d.take(options, d.openInstance, d.openScreen, d.choose, d.openDevice, d.openCache, d.openSamplers, d.openFrames); err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

func (*Device) take(options Options, steps ...func(Options) error) error {
	for _, step := range steps {
		if err := step(options); err != nil {
			return err
		}
	}
	return nil
}

// Close waits for the device and frees all that was made on it.
func (d *Device) Close() {
	if d.vk != nil {
		d.waitIdle()
	}
	d.undo.run()
}

// waitIdle has no error to give: it fails only on a lost device, which is idle, and which the next
// submission reports.
func (d *Device) waitIdle() { _, _ = d.vk.DeviceWaitIdle() }

func (d *Device) openInstance(options Options) error {
	system, err := openLoader()
	if err != nil {
		return fmt.Errorf("%w: there is no Vulkan loader (%w); %s", ErrNoDevice, err, driverAdvice)
	}
	info := vk.InstanceCreateInfo{ApplicationName: options.Name, APIVersion: common.Vulkan1_0}
	if options.Window != nil {
		info.EnabledExtensionNames = slices.Clone(options.Window.InstanceExtensions())
	}
	if offered, _, err := system.AvailableExtensions(); err == nil && offered[propertiesExtension] != nil {
		info.EnabledExtensionNames, d.asksDrivers = append(info.EnabledExtensionNames, propertiesExtension), true
	}
	if options.Validate != nil {
		info.EnabledLayerNames = []string{"VK_LAYER_KHRONOS_validation"}
		info.EnabledExtensionNames = append(info.EnabledExtensionNames, "VK_EXT_debug_utils", "VK_EXT_validation_features")
		info.Next = synchronisationChecks{}
	}
	instance, outcome, err := system.CreateInstance(nil, info)
	if outcome == vk.VKErrorLayerNotPresent {
		return fmt.Errorf("the Vulkan validation layer is missing (%w); install vulkan-validationlayers", err)
	} else if err != nil {
		return fmt.Errorf("%w: no Vulkan driver answered (%w); %s", ErrNoDevice, err, driverAdvice)
	}
	d.instance = instance
	d.undo.push(func() { instance.DestroyInstance(nil) })
	if options.Validate == nil {
		return nil
	}
	stop, err := d.listen(options.Validate)
	d.undo.push(stop)
	return err
}

func (d *Device) openDevice(Options) error {
	info := vk.DeviceCreateInfo{
		QueueCreateInfos: []vk.DeviceQueueCreateInfo{{QueueFamilyIndex: d.family, QueuePriorities: []float32{1}}},
		// The one feature that every device has. With it, a stray index into a buffer cannot take the device down.
		EnabledFeatures: &vk.PhysicalDeviceFeatures{RobustBufferAccess: true},
	}
	if d.screen != nil {
		info.EnabledExtensionNames = []string{swapchainExtension}
	}
	var device vk.CoreDeviceDriver
	err := d.fake.failure(CallOpen)
	if err == nil {
		made, outcome, failed := d.instance.CreateDevice(d.hardware.gpu, nil, info)
		device, err = made, typed(outcome, failed)
	}
	if err != nil {
		return fmt.Errorf("opening %s: %w; %s", d.Info.Name, err, driverAdvice)
	}
	d.vk, d.queue = device, device.GetQueue(d.family, 0)
	d.undo.push(func() { device.DestroyDevice(nil) })
	if d.screen != nil {
		d.undo.push(func() { d.screen.undo.run() })
	}
	return nil
}

func (d *Device) openSamplers(Options) error {
	for filter, sampler := range map[vk.Filter]*vk.Sampler{vk.FilterNearest: &d.nearest, vk.FilterLinear: &d.linear} {
		var err error
		*sampler, _, err = d.vk.CreateSampler(nil, vk.SamplerCreateInfo{
			MagFilter: filter, MinFilter: filter,
			AddressModeU: vk.SamplerAddressModeRepeat, AddressModeV: vk.SamplerAddressModeRepeat,
		})
		if err != nil {
			return fmt.Errorf("making a sampler: %w", err)
		}
		d.undo.push(func() { d.vk.DestroySampler(*sampler, nil) })
	}
	return nil
}

func (d *Device) newSemaphore(owner *undo) (vk.Semaphore, error) {
	semaphore, _, err := d.vk.CreateSemaphore(nil, vk.SemaphoreCreateInfo{})
	if err != nil {
		return semaphore, fmt.Errorf("making a semaphore: %w", err)
	}
	owner.push(func() { d.vk.DestroySemaphore(semaphore, nil) })
	return semaphore, nil
}
