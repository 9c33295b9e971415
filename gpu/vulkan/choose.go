package vulkan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
}

// candidate is a device and what it lacks, if anything.
type candidate struct {
	Info
	lacks string

	gpu      vk.PhysicalDevice
	family   int
	tickBits uint32
	limits   *vk.PhysicalDeviceLimits
}

const swapchainExtension = "VK_KHR_swapchain"

// best filters by needs and then ranks by kind. Memory says nothing: integrated and software
// devices report the most.
func best(candidates []candidate) (candidate, error) {
	fit := slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return c.lacks != "" })
	if len(fit) > 0 {
		return slices.MaxFunc(fit, func(a, b candidate) int { return cmp.Compare(a.Kind, b.Kind) }), nil
	}
	var reasons strings.Builder
	for _, c := range candidates {
		fmt.Fprintf(&reasons, "; %s lacks %s", c.Name, c.lacks)
	}
	return candidate{}, fmt.Errorf("there is no usable Vulkan device%s; %s", &reasons, driverAdvice)
}

func (d *Device) choose(options Options) error {
	gpus, _, err := d.instance.EnumeratePhysicalDevices()
	if err != nil {
		return fmt.Errorf("there is no usable Vulkan device (%w); %s", err, driverAdvice)
	}
	candidates := make([]candidate, len(gpus))
	for i, gpu := range gpus {
		if candidates[i], err = d.examine(gpu, options); err != nil {
			return err
		}
	}
	chosen, err := best(candidates)
	d.Info, d.gpu, d.family, d.limits = chosen.Info, chosen.gpu, chosen.family, chosen.limits
	d.tickMask = 1<<chosen.tickBits - 1
	return err
}

func (d *Device) examine(gpu vk.PhysicalDevice, options Options) (candidate, error) {
	properties, err := d.instance.GetPhysicalDeviceProperties(gpu)
	if err != nil {
		return candidate{}, fmt.Errorf("asking a Vulkan device what it is: %w", err)
	}
	kind := map[vk.PhysicalDeviceType]Kind{
		vk.PhysicalDeviceTypeDiscreteGPU:   Discrete,
		vk.PhysicalDeviceTypeIntegratedGPU: Integrated,
		vk.PhysicalDeviceTypeVirtualGPU:    Virtual,
	}[properties.DriverType]
	c := candidate{
		Info: Info{properties.DriverName, kind, properties.APIVersion.String()},
		gpu:  gpu, limits: properties.Limits,
	}
	if min(c.limits.MaxComputeWorkGroupInvocations, c.limits.MaxComputeWorkGroupSize[0]) < options.WorkgroupSize {
		c.lacks = fmt.Sprintf("workgroups of %d", options.WorkgroupSize)
		return c, nil
	}
	const both = vk.QueueGraphics | vk.QueueCompute
	for i, family := range d.instance.GetPhysicalDeviceQueueFamilyProperties(gpu) {
		if family.QueueFlags&both == both && (d.screen == nil || d.canPresent(gpu, i, d.screen.surface)) {
			c.family, c.tickBits = i, family.TimestampValidBits
			return c, nil
		}
	}
	c.lacks = "a queue that can draw, compute and reach this display"
	return c, nil
}
