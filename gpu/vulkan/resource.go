package vulkan

import (
	"errors"
	"fmt"
	"image"
	"unsafe"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// Format is what a texel holds. Every device can do all that is said here.
type Format struct {
	vk    vk.Format
	bytes int
}

// The formats.
var (
	R8      = Format{vk.FormatR8UnsignedNormalized, 1}       // filtered
	RG8     = Format{vk.FormatR8G8UnsignedNormalized, 2}     // filtered
	RGBA8   = Format{vk.FormatR8G8B8A8UnsignedNormalized, 4} // filtered, stored, drawn to
	RGBA16F = Format{vk.FormatR16G16B16A16SignedFloat, 8}    // filtered, stored, drawn to
	R32F    = Format{vk.FormatR32SignedFloat, 4}             // fetched, stored
	R32U    = Format{vk.FormatR32UnsignedInt, 4}             // stored, atomically
	RG32U   = Format{vk.FormatR32G32UnsignedInt, 8}          // fetched, stored, drawn to without blending
	Depth16 = Format{vk.FormatD16UnsignedNormalized, 2}      // fetched, drawn to
)

// FinestDepth is the best depth format that this device can draw to. It has one of the two.
func (d *Device) FinestDepth() Format {
	features := d.instance.GetPhysicalDeviceFormatProperties(d.gpu, vk.FormatD32SignedFloat).OptimalTilingFeatures
	if features&vk.FormatFeatureDepthStencilAttachment != 0 {
		return Format{vk.FormatD32SignedFloat, 4}
	}
	return Format{vk.FormatD24X8UnsignedNormalizedPacked, 4}
}

func (f Format) aspect() vk.ImageAspectFlags {
	if f.vk >= vk.FormatD16UnsignedNormalized && f.vk <= vk.FormatD32SignedFloat {
		return vk.ImageAspectDepth
	}
	return vk.ImageAspectColor
}

// Role is a way in which an image may be used. Any may also be copied from, and a colour image copied to.
type Role = vk.ImageUsageFlags

// The roles.
const (
	Sampled     = vk.ImageUsageSampled
	Stored      = vk.ImageUsageStorage
	ColourDrawn = vk.ImageUsageColorAttachment
	DepthDrawn  = vk.ImageUsageDepthStencilAttachment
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
			return err
		}
	}
	return nil
}

func (i *Image) create(d *Device) error {
	if most := d.limits.MaxImageDimension2D; max(i.Width, i.Height) > most {
		return fmt.Errorf("%s cannot hold an image of %d x %d; its limit is %d a side", d.Info.Name, i.Width, i.Height, most)
	}
	i.whole = vk.ImageSubresourceRange{AspectMask: i.Format.aspect(), LevelCount: 1, LayerCount: max(i.Layers, 1)}
	usage := i.Roles | vk.ImageUsageTransferSrc
	if i.whole.AspectMask == vk.ImageAspectColor {
		usage |= vk.ImageUsageTransferDst
		d.fresh = append(d.fresh, &i.resource)
	}
	image, _, err := d.vk.CreateImage(nil, vk.ImageCreateInfo{
		ImageType: vk.ImageType2D, Format: i.Format.vk, Extent: vk.Extent3D{Width: i.Width, Height: i.Height, Depth: 1},
		MipLevels: 1, ArrayLayers: i.whole.LayerCount, Samples: vk.Samples1, Tiling: vk.ImageTilingOptimal, Usage: usage,
	})
	if err != nil {
		return fmt.Errorf("making an image of %d x %d: %w", i.Width, i.Height, err)
	}
	i.image = image
	i.undo.push(func() { d.vk.DestroyImage(image, nil) })
	needs := d.vk.GetImageMemoryRequirements(image)
	i.allocated = needs.Size
	memory, err := d.allocate(&i.undo, needs, vk.MemoryPropertyDeviceLocal)
	if err != nil {
		return err
	}
	if _, err := d.vk.BindImageMemory(image, memory, 0); err != nil {
		return fmt.Errorf("binding an image's memory: %w", err)
	}
	info := vk.ImageViewCreateInfo{Image: image, ViewType: vk.ImageViewType2D, Format: i.Format.vk, SubresourceRange: i.whole}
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
	const usage = transferBothWays | vk.BufferUsageStorageBuffer | vk.BufferUsageUniformBuffer | vk.BufferUsageIndirectBuffer
	d.fresh = append(d.fresh, &b.resource)
	b.buffer, _, err = d.newBuffer(&b.undo, b.Bytes, usage, vk.MemoryPropertyDeviceLocal)
	return err
}

func (d *Device) newBuffer(owner *undo, bytes int, usage vk.BufferUsageFlags, where vk.MemoryPropertyFlags) (vk.Buffer, vk.DeviceMemory, error) {
	buffer, _, err := d.vk.CreateBuffer(nil, vk.BufferCreateInfo{Size: bytes, Usage: usage})
	if err != nil {
		return buffer, vk.DeviceMemory{}, fmt.Errorf("making a buffer of %d bytes: %w", bytes, err)
	}
	owner.push(func() { d.vk.DestroyBuffer(buffer, nil) })
	memory, err := d.allocate(owner, d.vk.GetBufferMemoryRequirements(buffer), where)
	if err == nil {
		_, err = d.vk.BindBufferMemory(buffer, memory, 0)
	}
	return buffer, memory, err
}

// newHostBuffer maps a buffer in coherent memory, which every device has, so nothing needs flushing.
func (d *Device) newHostBuffer(owner *undo, bytes int) (vk.Buffer, []byte, error) {
	buffer, memory, err := d.newBuffer(owner, bytes, transferBothWays, vk.MemoryPropertyHostVisible|vk.MemoryPropertyHostCoherent)
	if err != nil {
		return buffer, nil, err
	}
	mapped, _, err := d.vk.MapMemory(memory, 0, bytes, 0)
	if err != nil {
		return buffer, nil, fmt.Errorf("mapping a buffer: %w", err)
	}
	return buffer, unsafe.Slice((*byte)(mapped), bytes), nil
}

// allocate gives each resource memory of its own; there are only a few dozen.
func (d *Device) allocate(owner *undo, needs *vk.MemoryRequirements, where vk.MemoryPropertyFlags) (vk.DeviceMemory, error) {
	for i, kind := range d.instance.GetPhysicalDeviceMemoryProperties(d.gpu).MemoryTypes {
		if needs.MemoryTypeBits&(1<<i) == 0 || kind.PropertyFlags&where != where {
			continue
		}
		memory, _, err := d.vk.AllocateMemory(nil, vk.MemoryAllocateInfo{AllocationSize: needs.Size, MemoryTypeIndex: i})
		if err != nil {
			return memory, fmt.Errorf("%s has no room for %d MB more (%w); try a smaller size", d.Info.Name, needs.Size>>20, err)
		}
		owner.push(func() { d.vk.FreeMemory(memory, nil) })
		return memory, nil
	}
	return vk.DeviceMemory{}, errors.New(d.Info.Name + " has no memory of the kind that Vulkan promises")
}
