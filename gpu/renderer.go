// Package gpu draws a scene.Frame and the land of a world.Windows through Vulkan.
//
// Each file holds a pass, or a few that belong together, with the resources that they own.
// Renderer.record gives their order. Everything here can be rebuilt from what New was handed.
package gpu

import (
	"fmt"
	"slices"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
	"voxelstrike/world"
)

// MaxSide is the widest and tallest picture.
const MaxSide = 8192

// Options says where a Renderer draws.
type Options struct {
	Window        vulkan.Window // nil to draw off-screen
	Width, Height int           // of an off-screen picture
	// Validate, if set, turns on the validation layer, and is handed each complaint.
	Validate func(complaint string)
	// Device is the vulkan.Info.ID, or the name, of the GPU to draw on. If it is empty, missing or unfit the best one
	// draws, and in the last two cases the survey's Notice says so.
	Device string
	// CacheFolder is where compiled pipelines are kept between runs. Empty keeps none.
	CacheFolder string
	Fake        vulkan.Fake
}

// Renderer belongs to one goroutine.
type Renderer struct {
	// Lap is told the name of each part of a draw as it ends, for whoever times them.
	Lap func(part string)

	device   *vulkan.Device
	windowed bool
	passes   []*vulkan.Pass
	stats    scene.Cost
	timings  []scene.Timing
	reload   *reloader

	view       *view
	terrain    *terrain
	march      *march
	meshes     *meshes
	shadows    *shadows
	sky        *sky
	clouds     *clouds
	shade      *shade
	water      *water
	boxes      *boxes
	structures *structures
	trees      *trees
	wires      *wires
	shields    *shields
	energy     *energy
	particles  *particles
	thermal    *thermal
	finish     *finish
	hud        *hud
}

// New opens a device and builds every pipeline, so that none is built during play.
func New(options Options, land *world.Windows, assets scene.Assets) (*Renderer, error) {
	if layout := land.Layout(); min(layout.Levels, layout.Width, layout.Depth) < 1 || layout.Levels > shaders.MaxLevels {
		return nil, fmt.Errorf("land of %d levels of %d x %d points cannot be drawn; it takes 1 to %d levels, none empty",
			layout.Levels, layout.Width, layout.Depth, shaders.MaxLevels)
	}
	r, p := planRenderer(options, land.Layout(), land, assets)
	opening := options.opening(p)
	opening.StagingBytes = max(land.Layout().Levels*world.BatchPoints*bytesPerPoint, len(assets.Boxes)*sizeOf[scene.Box]()) + listBytes
	var err error
	if r.device, err = vulkan.Open(opening); err != nil {
		return nil, err
	}
	if err = p.make(r.device); err == nil {
		err = r.load(assets)
	}
	if err != nil {
		r.device.Close()
		return nil, err
	}
	_ = r.device.StorePipelines() // without them the next start is slower, and no more
	return r, nil
}

// planRenderer says what a renderer is made of, and needs neither a device nor the land yet.
func planRenderer(options Options, layout world.Layout, land *world.Windows, assets scene.Assets) (*Renderer, *plan) {
	if options.Window != nil {
		options.Width, options.Height = 1, 1 // until Ready finds the window's size
	}
	r := &Renderer{Lap: func(string) {}, windowed: options.Window != nil}
	var p plan
	r.view = newView(&p, options.Width, options.Height)
	r.terrain = newTerrain(&p, layout, land)
	r.march = newMarch(&p, r.view, r.terrain)
	r.meshes = newMeshes(&p)
	r.shadows = newShadows(&p, r.view, r.meshes)
	r.sky = newSky(&p, r.view, r.terrain)
	r.clouds = newClouds(&p, r.view, r.sky)
	r.shade = newShade(&p, r.view, r.terrain, r.clouds, r.shadows)
	r.water = newWater(&p, r.view, r.terrain, r.shade, r.shadows)
	r.boxes = newBoxes(&p, r.view, r.terrain, r.meshes, r.shadows, assets.Boxes)
	r.structures = newStructures(&p, r.view, r.terrain, r.meshes, r.shadows)
	r.trees = newTrees(&p, r.view, r.terrain, r.meshes, r.shade, r.shadows)
	r.wires = newWires(&p, r.view, r.shade)
	r.shields = newShields(&p, r.view, r.meshes, r.shade)
	r.energy = newEnergy(&p, r.view, r.shade)
	r.particles = newParticles(&p, r.view, r.terrain, r.shade, r.energy)
	r.thermal = newThermal(&p, r.view)
	r.finish = newFinish(&p, r.view)
	r.hud = newHUD(&p, r.view, r.terrain, r.meshes, assets.Glyphs)
	r.passes = p.passes
	return r, &p
}

// listBytes is room to upload every list of a frame when all are full.
const listBytes = 6 << 20

func (r *Renderer) load(assets scene.Assets) error {
	c := r.device.Begin()
	stage(c, r.meshes.buffer, r.meshes.indices)
	stage(c, r.boxes.shapes, assets.Boxes)
	stage(c, r.boxes.liveries, scene.Liveries[:])
	stage(c, r.particles.kinds, scene.ParticleKinds()[:])
	copy(c.StageImage(r.hud.glyphs, 0, assets.Glyphs.Rect), assets.Glyphs.Pix)
	c.Upload()
	return c.Submit()
}

// Close frees the device.
func (r *Renderer) Close() {
	r.reload.close()
	r.device.Close()
}

// Ready does all of a frame's waiting, so that the caller can read the mouse after it. It gives the
// size of the next picture, or 0 x 0 if there is nothing to draw on just now; Draw must follow any
// other size.
func (r *Renderer) Ready() (width, height int, err error) {
	if r.reload.swap() {
		r.shade.grainMade, r.sky.noiseMade, r.particles.reliefMade = false, false, false
	}
	width, height = r.view.picture.Width, r.view.picture.Height
	if !r.windowed {
		return width, height, r.device.Wait()
	}
	if width, height, err = r.device.Acquire(); err != nil || width == 0 {
		return 0, 0, err
	}
	return width, height, r.Resize(width, height)
}

// Finish waits until every frame is drawn.
func (r *Renderer) Finish() error { return r.device.Finish() }

// Resize changes the size of the picture. Ready calls it when a window's size changes.
func (r *Renderer) Resize(width, height int) error {
	if width == r.view.picture.Width && height == r.view.picture.Height {
		return nil
	}
	r.finish.history = history{}
	if err := r.view.resize(r.device, width, height); err != nil {
		return err
	}
	for _, pass := range r.passes {
		if err := pass.Rebind(); err != nil {
			return fmt.Errorf("resizing the %s pass: %w", pass.Name, err)
		}
	}
	return nil
}

// Device describes the GPU in use.
func (r *Renderer) Device() vulkan.Info { return r.device.Info }

// Pipelines counts all that have been built.
func (r *Renderer) Pipelines() int { return r.device.Pipelines() }

// StopDrawing has every later frame recorded in full and then dropped, so that the CPU's share can be timed beside a
// software device. It cannot be undone.
func (r *Renderer) StopDrawing() { r.device.StopSubmitting() }

// Stats counts what the last Draw or TakeLand asked of the GPU.
func (r *Renderer) Stats() scene.Cost { return r.stats }

// LandBytes is the GPU memory that the windows, their pyramid and the sweep's tables take.
func (r *Renderer) LandBytes() int {
	t := r.terrain
	return t.heights.Allocated() + t.cover.Allocated() + t.finish.Allocated() + t.peaks.Allocated() + r.march.tableBytes
}

// Drawn reports whether a timing is that of graphics passes.
func (r *Renderer) Drawn(name string) bool {
	return slices.ContainsFunc(r.passes, func(p *vulkan.Pass) bool { return p.Name == name && p.Raster != nil })
}

// Timings gives each pass's time in the frame that Ready last waited for.
func (r *Renderer) Timings() []scene.Timing {
	r.timings = r.timings[:0]
	for _, t := range r.device.Timings() {
		r.timings = append(r.timings, scene.Timing(t))
	}
	return r.timings
}
