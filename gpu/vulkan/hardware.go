package vulkan

import (
	"fmt"
	"maps"
	"runtime"
	"slices"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// Kind is a class of device. The greater is the better.
type Kind int

// The kinds of device.
const (
	Software Kind = iota
	Virtual
	Integrated
	Discrete
)

func (k Kind) String() string { return [...]string{"software", "virtual", "integrated", "discrete"}[k] }

// Info describes a device.
type Info struct {
	Name string
	Kind Kind
	API  string
	// ID outlasts restarts and new drivers: the vendor's and the device's numbers, as in "10de:2684". A second
	// device with the same numbers is "10de:2684#2".
	ID                 string
	VendorID, DeviceID uint32
	Driver             string // its name
	DriverVersion      string // as its vendor writes it
	MemoryBytes        int    // the largest heap that is local to the device, which may be the system's own
}

// Hardware is all that the driver says about a device. Every decision about one is made from this alone.
type Hardware struct {
	Name               string
	Kind               Kind
	API                string
	VendorID, DeviceID uint32
	Driver             Driver
	Limits             vk.PhysicalDeviceLimits
	Queues             []Queue
	Extensions         []string
	Formats            map[vk.Format]vk.FormatFeatureFlags
	MemoryTypes        []vk.MemoryType
	MemoryHeaps        []vk.MemoryHeap

	gpu vk.PhysicalDevice
}

// Queue is a family of queues.
type Queue struct {
	Draws         bool // and computes
	Presents      bool // to the window, if there is one
	TimestampBits uint32
}

// Driver is what runs a device.
type Driver struct {
	ID         int32  // a VkDriverId, or 0 if the driver is too old to say
	Name, Note string // empty likewise
	Version    uint32
	CacheUUID  [16]byte
}

// The vendors and the drivers that are told apart.
const (
	vendorAMD, vendorNVIDIA, vendorIntel = 0x1002, 0x10de, 0x8086
	driverNVIDIA, driverIntelWindows     = 4, 5
)

// version decodes a driver's version. NVIDIA's own driver and Intel's for Windows each pack it in their own way.
// AMD's says in its note which release it came with, and Mesa's software one has its version only there.
func (d Driver) version(vendor uint32, system string) string {
	v := d.Version
	switch {
	case d.ID == driverNVIDIA || d.ID == 0 && vendor == vendorNVIDIA:
		if patch := v >> 6 & 0xFF; patch != 0 {
			return fmt.Sprintf("%d.%02d.%02d", v>>22, v>>14&0xFF, patch)
		}
		return fmt.Sprintf("%d.%02d", v>>22, v>>14&0xFF)
	case d.ID == driverIntelWindows || d.ID == 0 && vendor == vendorIntel && system == "windows":
		return fmt.Sprintf("%d.%d", v>>14, v&0x3FFF)
	case d.Note != "":
		return d.Note
	}
	return fmt.Sprintf("%d.%d.%d", v>>22, v>>12&0x3FF, v&0xFFF)
}

func (h *Hardware) info() Info {
	info := Info{
		Name: h.Name, Kind: h.Kind, API: h.API, VendorID: h.VendorID, DeviceID: h.DeviceID,
		ID:     fmt.Sprintf("%04x:%04x", h.VendorID, h.DeviceID),
		Driver: h.Driver.Name, DriverVersion: h.Driver.version(h.VendorID, runtime.GOOS),
	}
	if info.Driver == "" {
		info.Driver = map[uint32]string{vendorAMD: "AMD", vendorNVIDIA: "NVIDIA", vendorIntel: "Intel"}[h.VendorID]
	}
	for _, heap := range h.MemoryHeaps {
		if heap.Flags&vk.MemoryHeapDeviceLocal != 0 {
			info.MemoryBytes = max(info.MemoryBytes, heap.Size)
		}
	}
	return info
}

// listHardware leaves out a device that will not say what it is, so that one broken driver costs only its own.
func (d *Device) listHardware() ([]Hardware, error) {
	gpus, _, err := d.instance.EnumeratePhysicalDevices()
	if err != nil {
		return nil, fmt.Errorf("%w (%w); %s", ErrNoDevice, err, driverAdvice)
	}
	var all []Hardware
	for _, gpu := range gpus {
		if h, err := d.describe(gpu); err == nil {
			all = append(all, h)
		}
	}
	if d.fake.Devices != nil {
		all = d.fake.Devices(all)
	}
	return all, nil
}

func (d *Device) describe(gpu vk.PhysicalDevice) (Hardware, error) {
	properties, err := d.instance.GetPhysicalDeviceProperties(gpu)
	if err != nil {
		return Hardware{}, err
	}
	extensions, _, err := d.instance.EnumerateDeviceExtensionProperties(gpu)
	if err != nil {
		return Hardware{}, err
	}
	memory := d.instance.GetPhysicalDeviceMemoryProperties(gpu)
	h := Hardware{
		Name: properties.DriverName, API: properties.APIVersion.String(), VendorID: properties.VendorID, DeviceID: properties.DeviceID,
		Kind: map[vk.PhysicalDeviceType]Kind{
			vk.PhysicalDeviceTypeDiscreteGPU:   Discrete,
			vk.PhysicalDeviceTypeIntegratedGPU: Integrated,
			vk.PhysicalDeviceTypeVirtualGPU:    Virtual,
		}[properties.DriverType],
		Limits: *properties.Limits, Extensions: slices.Sorted(maps.Keys(extensions)), Formats: map[vk.Format]vk.FormatFeatureFlags{},
		MemoryTypes: memory.MemoryTypes, MemoryHeaps: memory.MemoryHeaps, gpu: gpu,
	}
	if d.asksDrivers && slices.Contains(h.Extensions, "VK_KHR_driver_properties") {
		h.Driver = d.driverOf(gpu)
	}
	h.Driver.Version, h.Driver.CacheUUID = uint32(properties.DriverVersion), properties.PipelineCacheUUID
	for format := range formatNames {
		h.Formats[format] = d.instance.GetPhysicalDeviceFormatProperties(gpu, format).OptimalTilingFeatures
	}
	const both = vk.QueueGraphics | vk.QueueCompute
	for i, family := range d.instance.GetPhysicalDeviceQueueFamilyProperties(gpu) {
		h.Queues = append(h.Queues, Queue{
			Draws: family.QueueFlags&both == both, Presents: d.screen == nil || d.canPresent(gpu, i, d.screen.surface),
			TimestampBits: family.TimestampValidBits,
		})
	}
	return h, nil
}

// family is the first that can do everything, or -1.
func (h *Hardware) family() int {
	return slices.IndexFunc(h.Queues, func(q Queue) bool { return q.Draws && q.Presents })
}
