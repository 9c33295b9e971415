package vulkan

import (
	"fmt"
	"image"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// Resource is an Image or a Buffer. It starts out zeroed.
type Resource interface {
	base() *resource
	create(*Device) error
}

// usualCopies is room for a busy frame's uploads to one resource.
const usualCopies = 256

// resource is what images and buffers share.
type resource struct {
	image  vk.Image
	view   vk.ImageView
	whole  vk.ImageSubresourceRange
	buffer vk.Buffer
	hazard hazard
	undo   undo
	known  bool // the device will free it when it closes

	imageCopies  []vk.BufferImageCopy // staged in this frame
	bufferCopies []vk.BufferCopy
}

func (r *resource) base() *resource { return r }

// Image is a picture, or an array of them. Sampling it wraps at the edges.
type Image struct {
	Binding       int
	Format        Format
	Roles         Role
	Width, Height int
	Layers        int // 0 for a plain image
	// Used is the size of the part at the top left that passes draw to, or zero for all. It may change
	// between any two frames.
	Used image.Point
	resource
	held      vk.Format // Format, or its fallback
	allocated int
}

// Allocated is the memory that the device asked for, in bytes.
func (i *Image) Allocated() int { return i.allocated }

// Buffer is device memory for shaders.
type Buffer struct {
	Binding int
	Bytes   int
	resource
}

// Create makes resources from their fields. One that exists is made anew, as after a change of size,
// and the passes that use it must then Rebind.
func (d *Device) Create(resources ...Resource) error {
	d.waitIdle()
	for _, r := range resources {
		base := r.base()
		if !base.known {
			base.known = true
			d.undo.push(base.undo.run)
			base.imageCopies, base.bufferCopies = make([]vk.BufferImageCopy, 0, usualCopies), make([]vk.BufferCopy, 0, usualCopies)
		}
		base.undo.run()
		base.hazard = hazard{}
		if err := r.create(d); err != nil {
			d.fresh, d.broken = nil, err
			return err
		}
	}
	return nil
}

func (i *Image) create(d *Device) error {
	if most := d.hardware.Limits.MaxImageDimension2D; max(i.Width, i.Height) > most {
		return fmt.Errorf("%s cannot hold an image of %d x %d; its limit is %d a side", d.Info.Name, i.Width, i.Height, most)
	}
	if min(i.Width, i.Height) < 1 {
		return fmt.Errorf("an image of %d x %d has no texels; each side must be at least 1", i.Width, i.Height)
	}
	need := formatNeed{i.Format, featuresFor(i.Roles)}
	var met bool
	if i.held, met = need.on(&d.hardware); !met {
		return fmt.Errorf("%s lacks %s; %s", d.Info.Name, need, driverAdvice)
	}
	i.whole = vk.ImageSubresourceRange{AspectMask: i.Format.aspect(), LevelCount: 1, LayerCount: max(i.Layers, 1)}
	usage := i.Roles | vk.ImageUsageTransferSrc
	if i.whole.AspectMask == vk.ImageAspectColor {
		usage |= vk.ImageUsageTransferDst
		d.fresh = append(d.fresh, &i.resource)
	}
	image, outcome, err := d.vk.CreateImage(nil, vk.ImageCreateInfo{
		ImageType: vk.ImageType2D, Format: i.held, Extent: vk.Extent3D{Width: i.Width, Height: i.Height, Depth: 1},
		MipLevels: 1, ArrayLayers: i.whole.LayerCount, Samples: vk.Samples1, Tiling: vk.ImageTilingOptimal, Usage: usage,
	})
	if err != nil {
		return fmt.Errorf("making an image of %d x %d: %w", i.Width, i.Height, typed(outcome, err))
	}
	i.image = image
	i.undo.push(func() { d.vk.DestroyImage(image, nil) })
	needs := d.vk.GetImageMemoryRequirements(image)
	i.allocated = needs.Size
	b, err := d.allocate(&i.undo, needs, onDevice)
	if err != nil {
		return err
	}
	if _, err := d.vk.BindImageMemory(image, b.memory, 0); err != nil {
		return fmt.Errorf("binding an image's memory: %w", err)
	}
	if i.Roles == 0 { // it is only copied
		return nil
	}
	info := vk.ImageViewCreateInfo{Image: image, ViewType: vk.ImageViewType2D, Format: i.held, SubresourceRange: i.whole}
	if i.Layers > 0 {
		info.ViewType = vk.ImageViewType2DArray
	}
	if i.view, _, err = d.vk.CreateImageView(nil, info); err != nil {
		return fmt.Errorf("making an image view: %w", err)
	}
	i.undo.push(func() { d.vk.DestroyImageView(i.view, nil) })
	return nil
}

const transferBothWays = vk.BufferUsageTransferSrc | vk.BufferUsageTransferDst

func (b *Buffer) create(d *Device) (err error) {
	const usage = transferBothWays | vk.BufferUsageStorageBuffer | vk.BufferUsageUniformBuffer | vk.BufferUsageIndirectBuffer | vk.BufferUsageIndexBuffer
	d.fresh = append(d.fresh, &b.resource)
	b.buffer, _, err = d.newBuffer(&b.undo, b.Bytes, usage, onDevice)
	return err
}

func (d *Device) newBuffer(owner *undo, bytes int, usage vk.BufferUsageFlags, where place) (vk.Buffer, block, error) {
	if bytes < 1 {
		return vk.Buffer{}, block{}, fmt.Errorf("a buffer of %d bytes holds nothing", bytes)
	}
	buffer, outcome, err := d.vk.CreateBuffer(nil, vk.BufferCreateInfo{Size: bytes, Usage: usage})
	if err != nil {
		return buffer, block{}, fmt.Errorf("making a buffer of %d bytes: %w", bytes, typed(outcome, err))
	}
	owner.push(func() { d.vk.DestroyBuffer(buffer, nil) })
	b, err := d.allocate(owner, d.vk.GetBufferMemoryRequirements(buffer), where)
	if err == nil {
		_, err = d.vk.BindBufferMemory(buffer, b.memory, 0)
	}
	return buffer, b, err
}
