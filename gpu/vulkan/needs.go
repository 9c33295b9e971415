package vulkan

import (
	"fmt"
	"slices"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// Capability is one thing that is needed of a device.
type Capability struct {
	Name       string
	Met        bool
	Needs, Has int // of a limit; both are 0 for what a device simply has or lacks
}

func (c Capability) String() string {
	if c.Needs == 0 {
		return c.Name
	}
	return fmt.Sprintf("%d %s (it has %d)", c.Needs, c.Name, c.Has)
}

// Needs is the most that any of some passes and resources asks of a device.
type Needs struct {
	shader                  demands
	descriptors             map[vk.DescriptorType]int // in one pass
	resources               int                       // likewise
	side, layers            int
	uniformBytes, dataBytes int
	formats                 []formatNeed
}

// NeedsOf reads the needs from the passes' declarations and their SPIR-V, so none can be forgotten.
func NeedsOf(code Code, resources []Resource, passes []*Pass) Needs {
	n := Needs{descriptors: map[vk.DescriptorType]int{}}
	for _, p := range passes {
		n.addPass(p)
		for _, shader := range p.Shaders {
			n.shader.raise(reflect(code(shader)).demands)
		}
	}
	for _, r := range resources {
		if i, is := r.(*Image); is {
			n.side, n.layers = max(n.side, i.Width, i.Height), max(n.layers, i.Layers)
			n.addFormat(i.Format, featuresFor(i.Roles))
		}
	}
	return n
}

func (n *Needs) addPass(p *Pass) {
	counts := map[vk.DescriptorType]int{}
	for _, use := range p.Uses {
		counts[use.descriptor]++
		n.descriptors[use.descriptor] = max(n.descriptors[use.descriptor], counts[use.descriptor])
		switch {
		case use.descriptor == vk.DescriptorTypeUniformBuffer:
			n.uniformBytes = max(n.uniformBytes, use.bytes)
		case use.descriptor == vk.DescriptorTypeStorageBuffer:
			n.dataBytes = max(n.dataBytes, use.bytes)
		case use.filtered:
			n.addFormat(use.format, vk.FormatFeatureSampledImageFilterLinear)
		}
	}
	resources := len(p.Uses)
	if r := p.Raster; r != nil && r.Colour != nil {
		resources++
		if r.Blend {
			n.addFormat(r.Colour.Format, vk.FormatFeatureColorAttachmentBlend)
		}
	}
	n.resources = max(n.resources, resources)
}

func (n *Needs) addFormat(format Format, features vk.FormatFeatureFlags) {
	at := slices.IndexFunc(n.formats, func(f formatNeed) bool { return f.Format == format })
	if at < 0 {
		at, n.formats = len(n.formats), append(n.formats, formatNeed{Format: format})
	}
	n.formats[at].features |= features
}

// measure lists every need, and whether a device meets it.
func (n *Needs) measure(h *Hardware, windowed bool) []Capability {
	l := &h.Limits
	all := []Capability{{Name: "a queue that draws and computes", Met: slices.ContainsFunc(h.Queues, func(q Queue) bool { return q.Draws })}}
	if windowed {
		all = append(all, Capability{Name: "a way to this display", Met: h.family() >= 0 && slices.Contains(h.Extensions, swapchainExtension)})
	}
	limit := func(name string, needs, has int) {
		if needs > 0 {
			all = append(all, Capability{Name: name, Met: has >= needs, Needs: needs, Has: has})
		}
	}
	limit("invocations in a workgroup", n.shader.invocations, l.MaxComputeWorkGroupInvocations)
	for axis, name := range [...]string{"across", "down", "through"} {
		limit("invocations "+name+" a workgroup", n.shader.groupSize[axis], l.MaxComputeWorkGroupSize[axis])
	}
	limit("bytes of shared memory", n.shader.sharedBytes, l.MaxComputeSharedMemorySize)
	limit("bytes of push constants", n.shader.pushBytes, l.MaxPushConstantsSize)
	limit("samplers in a stage", n.descriptors[vk.DescriptorTypeCombinedImageSampler],
		min(l.MaxPerStageDescriptorSamplers, l.MaxPerStageDescriptorSampledImages, l.MaxDescriptorSetSamplers, l.MaxDescriptorSetSampledImages))
	limit("storage images in a stage", n.descriptors[vk.DescriptorTypeStorageImage],
		min(l.MaxPerStageDescriptorStorageImages, l.MaxDescriptorSetStorageImages))
	limit("storage buffers in a stage", n.descriptors[vk.DescriptorTypeStorageBuffer],
		min(l.MaxPerStageDescriptorStorageBuffers, l.MaxDescriptorSetStorageBuffers))
	limit("uniform buffers in a stage", n.descriptors[vk.DescriptorTypeUniformBuffer],
		min(l.MaxPerStageDescriptorUniformBuffers, l.MaxDescriptorSetUniformBuffers))
	limit("resources in a stage", n.resources, l.MaxPerStageResources)
	limit("bytes in a uniform buffer", n.uniformBytes, l.MaxUniformBufferRange)
	limit("bytes in a storage buffer", n.dataBytes, l.MaxStorageBufferRange)
	limit("texels along an image", n.side, l.MaxImageDimension2D)
	limit("layers in an image", n.layers, l.MaxImageArrayLayers)
	for _, f := range n.formats {
		_, met := f.on(h)
		all = append(all, Capability{Name: f.String(), Met: met})
	}
	return all
}
