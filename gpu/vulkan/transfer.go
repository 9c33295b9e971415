package vulkan

import (
	"fmt"
	"image"
	"slices"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// staging is one frame's upload memory, handed out from the front.
type staging struct {
	hostBuffer
	used    int
	waiting []Use // resources with staged copies
}

func (c *Commands) stage(r *resource, bytes int) (offset int, memory []byte) {
	const alignment = 16
	s := &c.staging
	offset = (s.used + alignment - 1) &^ (alignment - 1)
	if offset+bytes > len(s.memory) {
		c.note(fmt.Errorf("more than %d bytes of uploads", len(s.memory)))
		return 0, make([]byte, bytes)
	}
	if len(r.imageCopies)+len(r.bufferCopies) == 0 {
		s.waiting = append(s.waiting, r.copiedTo())
	}
	s.used, c.UploadBytes = offset+bytes, c.UploadBytes+bytes
	return offset, s.memory[offset:s.used]
}

// StageBuffer gives memory to fill, which Upload copies into the buffer at an offset.
func (c *Commands) StageBuffer(b *Buffer, offset, bytes int) []byte {
	if bytes == 0 {
		return nil
	}
	from, memory := c.stage(&b.resource, bytes)
	b.bufferCopies = append(b.bufferCopies, vk.BufferCopy{SrcOffset: from, DstOffset: offset, Size: bytes})
	return memory
}

// StageImage gives memory to fill row by row, which Upload copies into a layer of the image. The area
// may lie anywhere, and wraps round the image's edges.
func (c *Commands) StageImage(i *Image, layer int, area image.Rectangle) []byte {
	from, memory := c.stage(&i.resource, area.Dx()*area.Dy()*i.Format.bytes)
	wrap := func(at, size int) int { return (at%size + size) % size }
	for y, rows := area.Min.Y, 0; y < area.Max.Y; y += rows {
		rows = min(area.Max.Y-y, i.Height-wrap(y, i.Height))
		for x, columns := area.Min.X, 0; x < area.Max.X; x += columns {
			columns = min(area.Max.X-x, i.Width-wrap(x, i.Width))
			i.imageCopies = append(i.imageCopies, vk.BufferImageCopy{
				BufferOffset:    from + ((y-area.Min.Y)*area.Dx()+x-area.Min.X)*i.Format.bytes,
				BufferRowLength: area.Dx(), ImageSubresource: colourLayer(layer),
				ImageOffset: vk.Offset3D{X: wrap(x, i.Width), Y: wrap(y, i.Height)},
				ImageExtent: vk.Extent3D{Width: columns, Height: rows, Depth: 1},
			})
		}
	}
	return memory
}

func colourLayer(layer int) vk.ImageSubresourceLayers {
	return vk.ImageSubresourceLayers{AspectMask: vk.ImageAspectColor, BaseArrayLayer: layer, LayerCount: 1}
}

// UploadTimer names the Timing of Upload.
const UploadTimer = "upload"

// Upload copies all that has been staged, behind one barrier.
func (c *Commands) Upload() {
	s := &c.staging
	c.await(s.waiting...)
	for _, use := range s.waiting {
		r := use.resource
		if r.image.Initialized() {
			c.note(c.vk.CmdCopyBufferToImage(c.buffer, s.buffer, r.image, use.layout, r.imageCopies...))
		} else {
			c.note(c.vk.CmdCopyBuffer(c.buffer, s.buffer, r.buffer, r.bufferCopies...))
		}
		r.imageCopies, r.bufferCopies = r.imageCopies[:0], r.bufferCopies[:0]
	}
	s.waiting = s.waiting[:0]
	c.timer.lap(c, UploadTimer)
}

// ReadImage waits for the device and copies an image's first layer back, row by row.
func (d *Device) ReadImage(i *Image) ([]byte, error) {
	return d.read(&i.resource, i.Width*i.Height*i.Format.bytes, func(c *Commands, to vk.Buffer) error {
		return c.vk.CmdCopyImageToBuffer(c.buffer, i.image, vk.ImageLayoutTransferSrcOptimal, to, vk.BufferImageCopy{
			ImageSubresource: vk.ImageSubresourceLayers{AspectMask: i.whole.AspectMask, LayerCount: 1},
			ImageExtent:      vk.Extent3D{Width: i.Width, Height: i.Height, Depth: 1},
		})
	})
}

// ReadBuffer waits for the device and copies a buffer back.
func (d *Device) ReadBuffer(b *Buffer) ([]byte, error) {
	return d.read(&b.resource, b.Bytes, func(c *Commands, to vk.Buffer) error {
		return c.vk.CmdCopyBuffer(c.buffer, b.buffer, to, vk.BufferCopy{Size: b.Bytes})
	})
}

func (d *Device) read(r *resource, bytes int, record func(*Commands, vk.Buffer) error) ([]byte, error) {
	if err := d.Wait(); err != nil {
		return nil, err
	}
	var host resource
	defer host.undo.run()
	to, err := d.newHostBuffer(&host.undo, bytes, forReading)
	if err != nil {
		return nil, err
	}
	c := d.Begin()
	c.await(r.copiedFrom(), host.copiedTo())
	c.note(record(c, to.buffer))
	c.await(Use{resource: &host, stages: vk.PipelineStageHost, access: vk.AccessHostRead})
	if err := c.Submit(); err != nil {
		return nil, err
	}
	if err := d.Finish(); err != nil {
		return nil, err
	}
	err = to.invalidate(d)
	return slices.Clone(to.memory), err
}
