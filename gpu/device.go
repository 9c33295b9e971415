package gpu

import (
	"image"
	"time"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
	"voxelstrike/world"
)

// Survey measures every Vulkan device against what the game's passes need, says which New would choose, and opens
// none. Without a window it cannot tell which reach the display. With an error, which is vulkan.ErrNoDevice if
// none will do, the survey still lists all that were found.
func Survey(options Options) (vulkan.Survey, error) {
	_, p := planRenderer(options, world.Stack(), nil, scene.Assets{Glyphs: new(image.Gray)})
	return vulkan.Look(options.opening(p))
}

func (o Options) opening(p *plan) vulkan.Options {
	return vulkan.Options{
		Name: "VoxelStrike", Window: o.Window, Validate: o.Validate, Device: o.Device, CacheFolder: o.CacheFolder, Fake: o.Fake,
		Needs: vulkan.NeedsOf(shaders.Code, p.resources, p.passes),
	}
}

// Survey is the one that chose the GPU in use.
func (r *Renderer) Survey() vulkan.Survey { return r.device.Survey }

// SetVsync says whether frames wait for the display, as they do at first. It may be called before any Ready, and
// costs nothing unless it is a change.
func (r *Renderer) SetVsync(on bool) { r.device.SetVsync(on) }

// Vsync reports whether frames do wait for the display. Some displays have no other way.
func (r *Renderer) Vsync() bool { return r.device.Vsync() }

// WorkTime is what the GPU spent on the frame that Ready last waited for, which is the last but one. It never
// includes a wait for vsync or for the window's image, and is 0 on a device that has no timestamps.
func (r *Renderer) WorkTime() time.Duration { return r.device.WorkTime() }
