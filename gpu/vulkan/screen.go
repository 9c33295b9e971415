package vulkan

import (
	"fmt"
	"time"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// screen is a window's surface and swapchain.
type screen struct {
	window  Window
	surface uint64
	chain   chain
	undo    undo // frees the chain

	askedWidth, askedHeight int // the window's size when the chain was made
	stale, lost             bool
	images                  []resource
	// drawn has a semaphore for each image, since only acquiring an image again shows that its
	// presentation has stopped waiting.
	drawn []vk.Semaphore
	held  int // the image that Acquire got
}

const presentLayout vk.ImageLayout = 1000001002

var blitStage = []vk.PipelineStageFlags{vk.PipelineStageTransfer}

func (d *Device) openScreen(options Options) error {
	if options.Window == nil {
		return nil
	}
	d.screen = &screen{window: options.Window, stale: true}
	d.undo.push(func() { d.destroySurface(d.screen.surface) })
	return d.createSurface()
}

func (d *Device) createSurface() (err error) {
	if d.screen.surface, err = d.screen.window.CreateSurface(uintptr(d.instanceHandle())); err != nil {
		return fmt.Errorf("%w; %s", err, driverAdvice)
	}
	return nil
}

// Acquire gets the window's next image for Present, and gives its size. The size is 0 x 0, and
// nothing is held, while the window is minimised, stalled or changing: skip the frame and ask again.
func (d *Device) Acquire() (width, height int, err error) {
	const patience = 100 * time.Millisecond
	s := d.screen
	width, height = s.window.PixelSize()
	if width == 0 || height == 0 {
		return 0, 0, nil
	}
	if s.stale || width != s.askedWidth || height != s.askedHeight {
		if err := d.rebuildScreen(width, height); err != nil || s.stale {
			return 0, 0, err
		}
	}
	if err := d.Wait(); err != nil {
		return 0, 0, err
	}
	image, outcome := d.acquireFrom(&s.chain, uint64(patience), d.frames[d.next].acquired)
	if held, err := s.digest(outcome, "getting the window's next image"); !held {
		return 0, 0, err
	}
	s.held = image
	return s.chain.width, s.chain.height, nil
}

// digest notes what a swapchain call's result asks to have rebuilt, and reports whether the call did
// its work.
func (s *screen) digest(outcome result, doing string) (worked bool, err error) {
	switch outcome {
	case success, notReady, timedOut:
	case suboptimal, outOfDate:
		s.stale = true
	case surfaceLost:
		s.stale, s.lost = true, true
	default:
		return false, outcome.err(doing)
	}
	return outcome == success || outcome == suboptimal, nil
}

// rebuildScreen leaves the screen stale if the window cannot take a swapchain just now.
func (d *Device) rebuildScreen(width, height int) error {
	s := d.screen
	d.waitIdle()
	if s.lost {
		s.undo.run()
		d.destroySurface(s.surface)
		s.chain, s.lost = chain{}, false
		if err := d.createSurface(); err != nil {
			return err
		}
	}
	made, outcome := d.newChain(s.surface, width, height, s.chain)
	s.undo.run()
	s.chain, s.askedWidth, s.askedHeight, s.stale = made, width, height, true
	s.undo.push(func() { d.destroyChain(made) })
	if worked, err := s.digest(outcome, "making the window's swapchain"); !worked || made.handle == 0 {
		return err
	}
	s.images, s.drawn = make([]resource, len(made.images)), make([]vk.Semaphore, len(made.images))
	for i, image := range made.images {
		s.images[i] = resource{image: image, whole: vk.ImageSubresourceRange{AspectMask: vk.ImageAspectColor, LevelCount: 1, LayerCount: 1}}
		var err error
		if s.drawn[i], err = d.newSemaphore(&s.undo); err != nil {
			return err
		}
	}
	s.stale = false
	return nil
}

// Present copies a picture to the image that Acquire got, submits the frame and shows it.
func (c *Commands) Present(picture *Image) error {
	s := c.device.screen
	target := &s.images[s.held]
	// The submission waits for the image at the transfer stage, so its change of layout must too.
	target.hazard = hazard{writeStages: vk.PipelineStageTransfer}
	from, to := picture.copiedFrom(), target.copiedTo()
	c.await(from, to)
	c.blit[0] = vk.ImageBlit{
		SrcSubresource: colourLayer(0), SrcOffsets: [2]vk.Offset3D{1: {X: picture.Width, Y: picture.Height, Z: 1}},
		DstSubresource: colourLayer(0), DstOffsets: [2]vk.Offset3D{1: {X: s.chain.width, Y: s.chain.height, Z: 1}},
	}
	c.note(c.vk.CmdBlitImage(c.buffer, picture.image, from.layout, target.image, to.layout, c.blit, vk.FilterNearest))
	c.await(Use{resource: target, stages: vk.PipelineStageBottomOfPipe, layout: presentLayout})
	c.timer.lap(c, "present")

	info := &c.submit
	info.WaitSemaphores, info.WaitDstStageMask = append(info.WaitSemaphores, c.acquired), blitStage
	info.SignalSemaphores = s.drawn[s.held : s.held+1]
	err := c.Submit()
	info.WaitSemaphores, info.WaitDstStageMask, info.SignalSemaphores = info.WaitSemaphores[:0], nil, nil
	if err != nil {
		return err
	}
	_, err = s.digest(c.device.presentTo(&s.chain, s.held, s.drawn[s.held]), "showing a frame")
	return err
}
