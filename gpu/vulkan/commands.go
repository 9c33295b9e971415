package vulkan

import (
	"fmt"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

const framesInFlight = 2

// Commands records one frame. Its methods keep the first error for Submit to return, and allocate
// nothing once their lists have grown: every slice handed to the binding lives here or in a Pass.
type Commands struct {
	Draws       int
	UploadBytes int

	device     *Device
	vk         vk.CoreDeviceDriver
	buffer     vk.CommandBuffer // that is being recorded
	done       []vk.Fence
	work, show vk.SubmitInfo // the frame, and its copy to the screen
	barrier    barrier
	err        error

	staging staging
	timer   timer

	acquired vk.Semaphore // signalled when the screen's image may be written
	blit     []vk.ImageBlit
	relayed  [1]vk.ImageCopy
}

func (d *Device) openFrames(options Options) error {
	pool, _, err := d.vk.CreateCommandPool(nil, vk.CommandPoolCreateInfo{QueueFamilyIndex: d.family, Flags: vk.CommandPoolCreateResetBuffer})
	if err != nil {
		return fmt.Errorf("making a command pool: %w", err)
	}
	d.undo.push(func() { d.vk.DestroyCommandPool(pool, nil) })
	buffers, _, err := d.vk.AllocateCommandBuffers(vk.CommandBufferAllocateInfo{CommandPool: pool, CommandBufferCount: 2 * framesInFlight})
	if err != nil {
		return fmt.Errorf("making command buffers: %w", err)
	}
	for i := range d.frames {
		d.frames[i] = Commands{device: d, vk: d.vk, blit: make([]vk.ImageBlit, 1)}
		d.frames[i].work.CommandBuffers, d.frames[i].show.CommandBuffers = buffers[2*i:][:1], buffers[2*i+1:][:1]
		if err := d.frames[i].open(options.StagingBytes); err != nil {
			return err
		}
	}
	return nil
}

func (c *Commands) open(stagingBytes int) error {
	d := c.device
	fence, _, err := d.vk.CreateFence(nil, vk.FenceCreateInfo{Flags: vk.FenceCreateSignaled})
	if err != nil {
		return fmt.Errorf("making a fence: %w", err)
	}
	c.done = []vk.Fence{fence}
	d.undo.push(func() { d.vk.DestroyFence(fence, nil) })
	if c.acquired, err = d.newSemaphore(&d.undo); err != nil {
		return err
	}
	c.show.WaitSemaphores, c.show.WaitDstStageMask = []vk.Semaphore{c.acquired}, []vk.PipelineStageFlags{vk.PipelineStageTransfer}
	if c.staging.hostBuffer, err = d.newHostBuffer(&d.undo, stagingBytes, forUploads); err != nil {
		return err
	}
	const usualUses = 32
	c.staging.waiting, c.barrier.images = make([]Use, 0, usualUses), make([]vk.ImageMemoryBarrier, 0, usualUses)
	return c.timer.open(d)
}

// Begin starts to record a frame.
func (d *Device) Begin() *Commands {
	c := &d.frames[d.next]
	c.Draws, c.UploadBytes, c.staging.used, c.err = 0, 0, 0, c.wait()
	c.buffer = c.work.CommandBuffers[0]
	c.beginBuffer()
	for _, r := range d.fresh {
		c.zero(r)
	}
	d.fresh = d.fresh[:0]
	c.timer.start(c)
	return c
}

func (c *Commands) note(err error) {
	if c.err == nil {
		c.err = err
	}
}

// Zero fills a buffer with zeroes.
func (c *Commands) Zero(b *Buffer) { c.zero(&b.resource) }

func (c *Commands) zero(r *resource) {
	use := r.copiedTo()
	c.await(use)
	if r.image.Initialized() {
		c.vk.CmdClearColorImage(c.buffer, r.image, use.layout, vk.ClearValueFloat{}, r.whole)
	} else {
		c.vk.CmdFillBuffer(c.buffer, r.buffer, 0, wholeSize, 0)
	}
}

// Dispatch runs a compute pass over x by y workgroups, if there are any.
func (c *Commands) Dispatch(p *Pass, x, y int) {
	if x*y == 0 {
		return
	}
	c.await(p.all...)
	c.bind(p, vk.PipelineBindPointCompute)
	c.breakIn(p)
	c.vk.CmdDispatch(c.buffer, x, y, 1)
	c.timer.lap(c, p.Name)
}

// breakIn stops Mesa 22.3's lavapipe from compiling a bound compute pass afresh in every frame. That driver
// specialises a shader to the uniforms that it branches on, and gives up only when doing so has changed
// nothing, as it has not if the pipeline is bound again without its descriptors.
func (c *Commands) breakIn(p *Pass) {
	if !p.pipeline.brokenIn && c.device.Info.Kind == Software {
		c.vk.CmdDispatch(c.buffer, 0, 0, 0)
		c.await(p.all...)
		c.vk.CmdBindPipeline(c.buffer, vk.PipelineBindPointCompute, p.pipeline.handle)
		p.pipeline.brokenIn = true
	}
}

func (c *Commands) bind(p *Pass, point vk.PipelineBindPoint) {
	c.vk.CmdBindPipeline(c.buffer, point, p.pipeline.handle)
	c.vk.CmdBindDescriptorSets(c.buffer, point, p.layout, 0, p.sets, nil)
}
