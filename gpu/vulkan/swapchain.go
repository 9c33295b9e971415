package vulkan

import (
	"fmt"
	"image"
	"slices"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// PresentMode is a VkPresentModeKHR.
type PresentMode int32

// The modes. Every surface has FIFO, which is vsync.
const (
	Immediate PresentMode = iota
	Mailbox
	FIFO
)

// Surface is what a window offers a swapchain.
type Surface struct {
	// Size is -1 x -1 if the swapchain decides it, and 0 x 0 while the window is minimised.
	Size, Least, Most    image.Point
	MinImages, MaxImages int         // the most is 0 for any number
	Formats              []vk.Format // in the sRGB colour space
	Modes                []PresentMode
	CopiedTo             bool

	transform, alphas uint32
}

// chainPlan is the swapchain to ask for.
type chainPlan struct {
	size   image.Point
	images int
	format vk.Format
	mode   PresentMode
	// relay is the format with the same bytes, if the swapchain's is sRGB. The picture is sRGB already, and a blit
	// would encode it again, so it is blitted to an image of this format and copied on.
	relay vk.Format
}

// screenFormats are those that can show the picture, the best first.
var screenFormats = []chainPlan{
	{format: vk.FormatB8G8R8A8UnsignedNormalized},
	{format: vk.FormatR8G8B8A8UnsignedNormalized},
	{format: vk.FormatB8G8R8A8SRGB, relay: vk.FormatB8G8R8A8UnsignedNormalized},
	{format: vk.FormatR8G8B8A8SRGB, relay: vk.FormatR8G8B8A8UnsignedNormalized},
	{format: vk.FormatA2B10G10R10UnsignedNormalizedPacked},
	{format: vk.FormatA2R10G10B10UnsignedNormalizedPacked},
}

// plan fits a swapchain to a window of about some size. It is only ever copied to, and never stored to.
func (s *Surface) plan(window image.Point, vsync bool) (chainPlan, error) {
	at := slices.IndexFunc(screenFormats, func(p chainPlan) bool { return slices.Contains(s.Formats, p.format) })
	if at < 0 || !s.CopiedTo {
		return chainPlan{}, fmt.Errorf("%w: the display takes no picture of 8 or 10 bits a colour; %s", ErrNoDevice, driverAdvice)
	}
	p := screenFormats[at]
	p.size, p.images, p.mode = s.Size, max(s.MinImages, 2), FIFO
	if s.Size.X < 0 {
		p.size = image.Pt(min(max(window.X, s.Least.X), s.Most.X), min(max(window.Y, s.Least.Y), s.Most.Y))
	}
	switch {
	case vsync:
	case slices.Contains(s.Modes, Immediate):
		p.mode = Immediate
	case slices.Contains(s.Modes, Mailbox):
		p.mode, p.images = Mailbox, max(p.images, 3)
	}
	if s.MaxImages > 0 {
		p.images = min(p.images, s.MaxImages)
	}
	return p, nil
}

// rebuildScreen leaves the screen stale if the window cannot take a swapchain just now.
func (d *Device) rebuildScreen(window image.Point) error {
	s := d.screen
	d.waitIdle()
	s.asked, s.stale = window, true
	if err := d.replaceLostSurface(); err != nil {
		return err
	}
	surface, outcome := d.describeSurface(s.surface)
	if worked, err := s.digest(outcome, "asking what the window can show"); !worked {
		return err
	}
	if d.fake.Surface != nil {
		d.fake.Surface(&surface)
	}
	plan, err := surface.plan(window, !s.unsynced)
	if err != nil || plan.size.X == 0 || plan.size.Y == 0 {
		return err
	}
	var made chain
	if outcome = d.fake.result(CallSwapchain); outcome == Success {
		made, outcome = d.newChain(s.surface, &surface, plan, s.chain)
	}
	s.undo.run()
	s.chain = made
	s.undo.push(func() { d.destroyChain(made) })
	if worked, err := s.digest(outcome, "making the window's swapchain"); !worked {
		return err
	}
	return d.furnishChain()
}

func (d *Device) replaceLostSurface() error {
	s := d.screen
	if !s.lost {
		return nil
	}
	s.undo.run()
	d.destroySurface(s.surface)
	s.chain, s.surface = chain{}, 0
	if err := d.createSurface(); err != nil {
		return fmt.Errorf("%w: %w", SurfaceLost, err)
	}
	if s.lost = false; !d.canPresent(d.hardware.gpu, d.family, s.surface) {
		return SurfaceLost.err("the display has moved to another device")
	}
	return nil
}

// furnishChain makes what presenting to a new swapchain takes.
func (d *Device) furnishChain() (err error) {
	s := d.screen
	s.images, s.drawn = make([]resource, len(s.chain.images)), make([]vk.Semaphore, len(s.chain.images))
	for i, image := range s.chain.images {
		s.images[i] = resource{image: image, whole: vk.ImageSubresourceRange{AspectMask: vk.ImageAspectColor, LevelCount: 1, LayerCount: 1}}
		if s.drawn[i], err = d.newSemaphore(&s.undo); err != nil {
			return err
		}
	}
	if s.chain.relay != 0 {
		s.relay.Format, s.relay.Roles, s.relay.Width, s.relay.Height = Format{vk: s.chain.relay}, 0, s.chain.size.X, s.chain.size.Y
		err = d.Create(&s.relay)
	}
	s.stale = err != nil
	return err
}
