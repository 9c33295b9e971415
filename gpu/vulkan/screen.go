package vulkan

import (
	"fmt"
	"image"
	"time"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// screen is a window's surface and swapchain.
type screen struct {
	window  Window
	surface uint64
	chain   chain
	undo    undo // frees the chain

	asked       image.Point // the window's size when the chain was made
	unsynced    bool
	stale, lost bool
	losses      int // of the surface, since a frame was last shown
	images      []resource
	relay       Image
	// drawn has a semaphore for each image, since only acquiring an image again shows that its
	// presentation has stopped waiting.
	drawn []vk.Semaphore
	held  int // the image that Acquire got
}

const (
	presentLayout vk.ImageLayout = 1000001002
	// patience is the longest that Acquire waits for a frame in flight, and then for an image.
	patience = 100 * time.Millisecond
	// mostLosses is how many surfaces in a row may be lost before that is ErrLost.
	mostLosses = 3
)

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

// SetVsync says whether frames wait for the display, as they do at first. A change takes a new swapchain, at the
// next Acquire.
func (d *Device) SetVsync(on bool) {
	if s := d.screen; s != nil && s.unsynced == on {
		s.unsynced, s.stale = !on, true
	}
}

// Vsync reports whether frames do wait for the display. Some displays have no other way.
func (d *Device) Vsync() bool { return d.screen != nil && d.screen.chain.mode == FIFO }

// Acquire gets the window's next image for Present, and gives its size. The size is 0 x 0, and
// nothing is held, while the window is minimised, stalled or changing: skip the frame and ask again.
func (d *Device) Acquire() (width, height int, err error) {
	s := d.screen
	window := image.Pt(s.window.PixelSize())
	if window.X == 0 || window.Y == 0 {
		return 0, 0, nil
	}
	// A frame in flight may be waiting for an image that the display holds. A software device is merely slow.
	limit := patience
	if d.Info.Kind == Software {
		limit = hungAfter
	}
	if done, err := d.frames[d.next].waitFor(limit); !done {
		return 0, 0, err
	}
	if s.stale || window != s.asked {
		if err := d.rebuildScreen(window); err != nil || s.stale {
			return 0, 0, err
		}
	}
	outcome := d.fake.result(CallAcquire)
	if outcome == Success || outcome == Suboptimal {
		var actual Result
		if s.held, actual = d.acquireFrom(&s.chain, uint64(patience), d.frames[d.next].acquired); actual != Success {
			outcome = actual
		}
	}
	if held, err := s.digest(outcome, "getting the window's next image"); !held {
		return 0, 0, err
	}
	return s.chain.size.X, s.chain.size.Y, nil
}

// digest notes what a swapchain call's result asks to have rebuilt, and reports whether the call did
// its work.
func (s *screen) digest(outcome Result, doing string) (worked bool, err error) {
	switch outcome {
	case Success, NotReady, TimedOut:
	case Suboptimal, OutOfDate:
		s.stale = true
	case SurfaceLost:
		s.stale, s.lost = true, true
		if s.losses++; s.losses > mostLosses {
			return false, outcome.err(doing)
		}
	default:
		return false, outcome.err(doing)
	}
	return outcome == Success || outcome == Suboptimal, nil
}

// Present submits the frame, and then a copy of a picture to the image that Acquire got, and shows that. Only the
// copy waits for the image, so the frame's work starts at once and its timers never include the display's pace.
func (c *Commands) Present(picture *Image) error {
	d, s := c.device, c.device.screen
	c.send(c.work, vk.Fence{})
	c.buffer = c.show.CommandBuffers[0]
	c.beginBuffer()
	c.copyToScreen(picture)
	c.show.SignalSemaphores = s.drawn[s.held : s.held+1]
	if err := c.finish(c.show); err != nil {
		return err
	}
	outcome := d.presentTo(&s.chain, s.held, s.drawn[s.held])
	if d.fake.Presented != nil {
		d.fake.Presented(s.held, uint64(s.drawn[s.held].Handle()))
	}
	if faked := d.fake.result(CallPresent); faked != Success {
		outcome = faked
	}
	shown, err := s.digest(outcome, "showing a frame")
	if shown {
		s.losses = 0
	}
	return err
}

func (c *Commands) copyToScreen(picture *Image) {
	s := c.device.screen
	target, size := &s.images[s.held], s.chain.size
	// The submission waits for the image at the transfer stage, so its change of layout must too.
	target.hazard = hazard{writeStages: vk.PipelineStageTransfer}
	first := target
	if s.chain.relay != 0 {
		first = &s.relay.resource
	}
	from, to := picture.copiedFrom(), first.copiedTo()
	c.await(from, to)
	c.blit[0] = vk.ImageBlit{
		SrcSubresource: colourLayer(0), SrcOffsets: [2]vk.Offset3D{1: {X: picture.Width, Y: picture.Height, Z: 1}},
		DstSubresource: colourLayer(0), DstOffsets: [2]vk.Offset3D{1: {X: size.X, Y: size.Y, Z: 1}},
	}
	c.note(c.vk.CmdBlitImage(c.buffer, picture.image, from.layout, first.image, to.layout, c.blit, vk.FilterNearest))
	if first != target {
		c.await(first.copiedFrom(), target.copiedTo())
		c.relayed[0] = vk.ImageCopy{SrcSubresource: colourLayer(0), DstSubresource: colourLayer(0), Extent: vk.Extent3D{Width: size.X, Height: size.Y, Depth: 1}}
		c.note(c.vk.CmdCopyImage(c.buffer, first.image, from.layout, target.image, to.layout, c.relayed[:]...))
	}
	c.await(Use{resource: target, stages: vk.PipelineStageBottomOfPipe, layout: presentLayout})
}
