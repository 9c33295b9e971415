package vulkan

import (
	"cmp"
	"fmt"
	"slices"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// Pass is one compute dispatch or one draw.
type Pass struct {
	Name string // of its timer; passes may share one
	// Shaders names a compute shader, or a vertex shader and perhaps a fragment shader.
	Shaders []string
	Uses    []Use
	Variant int32   // specialisation constant 0
	Raster  *Raster // nil for compute

	device      *Device
	all         []Use // Uses and the targets, with their stages filled in
	sets        []vk.DescriptorSet
	layout      vk.PipelineLayout
	pipeline    Pipeline
	renderPass  vk.RenderPass
	framebuffer undo
	begin       vk.RenderPassBeginInfo
	viewport    [1]vk.Viewport
	scissor     [1]vk.Rect2D
}

// Raster is how a pass draws. Vertices come from the shader alone, and depth is reversed: greater is
// nearer.
type Raster struct {
	Colour, Depth *Image // either may be nil
	ClearDepth    bool
	// Blend lays premultiplied colour over the target, and leaves the depth as it is.
	Blend     bool
	KeepAlpha bool // leaves the target's alpha as it is
	CullBacks bool // the front of a triangle runs anticlockwise on the screen
	Strips    bool // each instance is a triangle strip
	// Indices, of 16 bits, are for DrawIndexed and DrawIndirect.
	Indices *Buffer
}

func (r *Raster) targets() []*Image {
	return slices.DeleteFunc([]*Image{r.Colour, r.Depth}, func(i *Image) bool { return i == nil })
}

// Code gives the SPIR-V of a shader.
type Code func(shader string) []uint32

// Prepare makes passes ready to record. The resources that they use must exist.
func (d *Device) Prepare(code Code, passes ...*Pass) error {
	for _, p := range passes {
		p.device = d
		err := p.createLayout()
		if err == nil && p.Raster != nil {
			err = p.createRenderPass()
		}
		if err == nil {
			err = p.Rebind()
		}
		if err == nil {
			p.pipeline, err = p.Build(code)
		}
		if err != nil {
			return fmt.Errorf("preparing the %s pass: %w", p.Name, err)
		}
		d.undo.push(func() { p.Discard(p.pipeline) })
	}
	return nil
}

func (p *Pass) createLayout() error {
	d := p.device
	shaders, stages := vk.StageCompute, vk.PipelineStageComputeShader
	if p.Raster != nil {
		shaders, stages = vk.StageVertex|vk.StageFragment, vk.PipelineStageVertexShader|vk.PipelineStageFragmentShader
	}
	var bindings []vk.DescriptorSetLayoutBinding
	var sizes []vk.DescriptorPoolSize
	for _, use := range p.Uses {
		bindings = append(bindings, vk.DescriptorSetLayoutBinding{Binding: use.binding, DescriptorType: use.descriptor, DescriptorCount: 1, StageFlags: shaders})
		sizes = append(sizes, vk.DescriptorPoolSize{Type: use.descriptor, DescriptorCount: 1})
		use.stages = stages
		p.all = append(p.all, use)
	}
	setLayout, _, err := d.vk.CreateDescriptorSetLayout(nil, vk.DescriptorSetLayoutCreateInfo{Bindings: bindings})
	if err != nil {
		return err
	}
	d.undo.push(func() { d.vk.DestroyDescriptorSetLayout(setLayout, nil) })
	pool, _, err := d.vk.CreateDescriptorPool(nil, vk.DescriptorPoolCreateInfo{MaxSets: 1, PoolSizes: sizes})
	if err != nil {
		return err
	}
	d.undo.push(func() { d.vk.DestroyDescriptorPool(pool, nil) })
	setLayouts := []vk.DescriptorSetLayout{setLayout}
	if p.sets, _, err = d.vk.AllocateDescriptorSets(vk.DescriptorSetAllocateInfo{DescriptorPool: pool, SetLayouts: setLayouts}); err != nil {
		return err
	}
	if p.layout, _, err = d.vk.CreatePipelineLayout(nil, vk.PipelineLayoutCreateInfo{SetLayouts: setLayouts}); err != nil {
		return err
	}
	d.undo.push(func() { d.vk.DestroyPipelineLayout(p.layout, nil) })
	return nil
}

func (p *Pass) createRenderPass() (err error) {
	var attachments []vk.AttachmentDescription
	subpass := vk.SubpassDescription{PipelineBindPoint: vk.PipelineBindPointGraphics}
	for i, target := range p.Raster.targets() {
		use := target.drawnTo()
		p.all = append(p.all, use)
		attachment := vk.AttachmentDescription{
			Format: target.held, Samples: vk.Samples1, InitialLayout: use.layout, FinalLayout: use.layout,
			LoadOp: vk.AttachmentLoadOpLoad, StoreOp: vk.AttachmentStoreOpStore,
			StencilLoadOp: vk.AttachmentLoadOpDontCare, StencilStoreOp: vk.AttachmentStoreOpDontCare,
		}
		reference := vk.AttachmentReference{Attachment: i, Layout: use.layout}
		if target == p.Raster.Colour {
			subpass.ColorAttachments = append(subpass.ColorAttachments, reference)
		} else {
			subpass.DepthStencilAttachment = &reference
			if p.Raster.ClearDepth {
				attachment.LoadOp = vk.AttachmentLoadOpClear
				p.begin.ClearValues = slices.Repeat([]vk.ClearValue{vk.ClearValueDepthStencil{}}, i+1)
			}
		}
		attachments = append(attachments, attachment)
	}
	if indices := p.Raster.Indices; indices != nil {
		p.all = append(p.all, Use{resource: &indices.resource, stages: vk.PipelineStageVertexInput, access: vk.AccessIndexRead})
	}
	d := p.device
	p.renderPass, _, err = d.vk.CreateRenderPass(nil, vk.RenderPassCreateInfo{Attachments: attachments, Subpasses: []vk.SubpassDescription{subpass}})
	if err == nil {
		d.undo.push(func() { p.framebuffer.run(); d.vk.DestroyRenderPass(p.renderPass, nil) })
	}
	return err
}

// Rebind points the pass at its resources again, after Create has made one of them anew.
func (p *Pass) Rebind() error {
	d := p.device
	var descriptors []vk.WriteDescriptorSet
	for _, use := range p.Uses {
		write := vk.WriteDescriptorSet{DstSet: p.sets[0], DstBinding: use.binding, DescriptorType: use.descriptor}
		if r := use.resource; r.image.Initialized() {
			write.ImageInfo = []vk.DescriptorImageInfo{{Sampler: d.nearest, ImageView: r.view, ImageLayout: use.layout}}
			if use.filtered {
				write.ImageInfo[0].Sampler = d.linear
			}
		} else {
			write.BufferInfo = []vk.DescriptorBufferInfo{{Buffer: r.buffer, Range: wholeSize}}
		}
		descriptors = append(descriptors, write)
	}
	if err := d.vk.UpdateDescriptorSets(descriptors, nil); err != nil || p.Raster == nil {
		return err
	}
	return p.createFramebuffer()
}

// wholeSize is VK_WHOLE_SIZE.
const wholeSize = -1

func (p *Pass) createFramebuffer() error {
	d := p.device
	p.framebuffer.run()
	info := vk.FramebufferCreateInfo{RenderPass: p.renderPass, Layers: 1}
	for _, target := range p.Raster.targets() {
		info.Attachments, info.Width, info.Height = append(info.Attachments, target.view), target.Width, target.Height
	}
	framebuffer, _, err := d.vk.CreateFramebuffer(nil, info)
	if err != nil {
		return err
	}
	p.framebuffer.push(func() { d.vk.DestroyFramebuffer(framebuffer, nil) })
	p.begin.RenderPass, p.begin.Framebuffer = p.renderPass, framebuffer
	return nil
}

// fitArea confines the pass to the part of its targets that is in use.
func (p *Pass) fitArea() {
	target := cmp.Or(p.Raster.Colour, p.Raster.Depth)
	width, height := cmp.Or(target.Used.X, target.Width), cmp.Or(target.Used.Y, target.Height)
	p.scissor[0] = vk.Rect2D{Extent: vk.Extent2D{Width: width, Height: height}}
	p.viewport[0] = vk.Viewport{Width: float32(width), Height: float32(height), MaxDepth: 1}
	p.begin.RenderArea = p.scissor[0]
}
