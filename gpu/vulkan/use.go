package vulkan

import vk "github.com/vkngwrapper/core/v3/core1_0"

// Use is one way in which a pass touches one resource.
type Use struct {
	resource *resource
	stages   vk.PipelineStageFlags // 0 for the pass's own shader stages
	access   vk.AccessFlags
	layout   vk.ImageLayout

	binding    int
	descriptor vk.DescriptorType
	filtered   bool
	format     Format // of an image
	bytes      int    // of a buffer
}

const (
	shaderReadWrite = vk.AccessShaderRead | vk.AccessShaderWrite
	writes          = vk.AccessShaderWrite | vk.AccessTransferWrite | vk.AccessColorAttachmentWrite | vk.AccessDepthStencilAttachmentWrite
)

// Uniform reads the buffer as a uniform block.
func (b *Buffer) Uniform() Use { return b.use(vk.DescriptorTypeUniformBuffer, vk.AccessUniformRead) }

// Read reads the buffer as a storage block.
func (b *Buffer) Read() Use { return b.use(vk.DescriptorTypeStorageBuffer, vk.AccessShaderRead) }

// Write reads and writes the buffer as a storage block.
func (b *Buffer) Write() Use { return b.use(vk.DescriptorTypeStorageBuffer, shaderReadWrite) }

func (b *Buffer) use(descriptor vk.DescriptorType, access vk.AccessFlags) Use {
	return Use{resource: &b.resource, access: access, binding: b.Binding, descriptor: descriptor, bytes: b.Bytes}
}

// Fetch reads the image through a sampler, texel by texel.
func (i *Image) Fetch() Use {
	return Use{
		resource: &i.resource, access: vk.AccessShaderRead, layout: vk.ImageLayoutShaderReadOnlyOptimal,
		format: i.Format, binding: i.Binding, descriptor: vk.DescriptorTypeCombinedImageSampler,
	}
}

// Filter reads the image through a bilinear sampler.
func (i *Image) Filter() Use {
	use := i.Fetch()
	use.filtered = true
	return use
}

// FilterWhileWritten is Filter, at a binding of its own, for a pass that has listed the image's Write before
// it. The pass must not read the texels that it writes.
func (i *Image) FilterWhileWritten(binding int) Use {
	use := i.Filter()
	use.binding, use.layout = binding, vk.ImageLayoutGeneral
	return use
}

// Write reads and writes the image as a storage image.
func (i *Image) Write() Use {
	return Use{
		resource: &i.resource, access: shaderReadWrite, layout: vk.ImageLayoutGeneral,
		format: i.Format, binding: i.Binding, descriptor: vk.DescriptorTypeStorageImage,
	}
}

func (i *Image) drawnTo() Use {
	if i.Format.aspect() == vk.ImageAspectDepth {
		return Use{
			resource: &i.resource, layout: vk.ImageLayoutDepthStencilAttachmentOptimal,
			stages: vk.PipelineStageEarlyFragmentTests | vk.PipelineStageLateFragmentTests,
			access: vk.AccessDepthStencilAttachmentRead | vk.AccessDepthStencilAttachmentWrite,
		}
	}
	return Use{
		resource: &i.resource, layout: vk.ImageLayoutColorAttachmentOptimal,
		stages: vk.PipelineStageColorAttachmentOutput,
		access: vk.AccessColorAttachmentRead | vk.AccessColorAttachmentWrite,
	}
}

func (r *resource) copiedTo() Use {
	return r.copied(vk.AccessTransferWrite, vk.ImageLayoutTransferDstOptimal)
}

func (r *resource) copiedFrom() Use {
	return r.copied(vk.AccessTransferRead, vk.ImageLayoutTransferSrcOptimal)
}

func (r *resource) copied(access vk.AccessFlags, layout vk.ImageLayout) Use {
	if !r.image.Initialized() {
		layout = vk.ImageLayoutUndefined
	}
	return Use{resource: r, stages: vk.PipelineStageTransfer, access: access, layout: layout}
}
