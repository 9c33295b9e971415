// Package voxelspace draws a scene.Frame and the land of a world.Windows on the processor, by the column method
// of 1992's Voxel Space.
//
// Renderer.Draw gives the order of the passes. Each shares its work among the workers, and allocates nothing in
// a steady frame.
package voxelspace

import (
	"cmp"
	"fmt"
	"image"
	"runtime"
	"slices"
	"time"

	"voxelstrike/scene"
	"voxelstrike/voxelspace/overlay"
	"voxelstrike/world"
)

// MaxSide is the widest and tallest picture.
const MaxSide = 8192

// Options says how a Renderer draws.
type Options struct {
	Width, Height int
	Workers       int // goroutines that draw, the caller's among them; 0 for one on each core
}

// Renderer belongs to one goroutine.
type Renderer struct {
	workers *workers
	cost    scene.Cost
	timings []scene.Timing
	lapped  time.Time

	picture surface // what is shown
	small   []pixel // the scene's colours, unless they are the picture's
	view    view
	land    *land
	air     air
	light   light

	terrain   *terrain
	sprites   *sprites
	solids    *solids
	resampler *resampler
	hud       *overlay.Overlay
}

// New starts the workers. Close stops them.
func New(options Options, land *world.Windows, assets scene.Assets) (*Renderer, error) {
	r := &Renderer{land: newLand(land)}
	if err := r.Resize(options.Width, options.Height); err != nil {
		return nil, err
	}
	r.workers = newWorkers(max(cmp.Or(options.Workers, runtime.GOMAXPROCS(0)), 1))
	r.air.land, r.light.air = r.land, &r.air
	r.light.clouds = clouds{patterns: sharedPatterns(), air: &r.air}
	r.terrain = newTerrain(r)
	r.solids = newSolids(&r.view, &r.light, r.land, assets.Boxes, r.workers.count)
	r.resampler = newResampler(&r.view.surface, &r.picture)
	r.sprites, r.hud = newSprites(&r.view, &r.light, r.land, r.workers.count), newOverlay(assets.Glyphs, r.land, r.workers)
	return r, nil
}

// Close stops the workers.
func (r *Renderer) Close() { r.workers.close() }

// Ready gives the size of the next picture. There is never anything to wait for.
func (r *Renderer) Ready() (width, height int, err error) {
	return r.picture.width, r.picture.height, nil
}

// Resize changes the size of the picture.
func (r *Renderer) Resize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return fmt.Errorf("cannot draw a picture of %d x %d: each side must be from 1 to %d", width, height, MaxSide)
	}
	if width != r.picture.width || height != r.picture.height {
		if pixels := width * height; pixels > cap(r.small) {
			r.picture.colour, r.small, r.view.nearness = world.MakeLarge[pixel](pixels), world.MakeLarge[pixel](pixels), world.MakeLarge[float32](pixels)
		}
		r.picture = surface{width, height, r.picture.colour[:width*height]}
	}
	return nil
}

// Draw takes up the land that is ready, and draws a frame.
func (r *Renderer) Draw(f *scene.Frame) error {
	r.begin()
	resampled := r.aim(f)
	r.drawLand(f)
	r.solids.draw(r.workers, f)
	r.lap("solids")
	r.sprites.draw(r.workers, f)
	r.lap("sprites")
	if resampled {
		r.resampler.run(r.workers, f.Camera)
		r.lap("upscale")
	}
	r.drawHUD(f)
	r.lap("hud")
	return nil
}

// drawHUD draws into the picture.
func (r *Renderer) drawHUD(f *scene.Frame) {
	r.hud.Draw(r.picture.words(), image.Pt(r.picture.width, r.picture.height), f)
}

// DrawOverlay is Draw for the frame's HUD alone, which must cover the whole picture.
func (r *Renderer) DrawOverlay(f *scene.Frame) error {
	r.begin()
	r.land.aim(f)
	r.drawHUD(f)
	r.lap("hud")
	return nil
}

// TakeLand takes up the land that is ready without drawing, and gives its bytes.
func (r *Renderer) TakeLand() (int, error) {
	r.begin()
	return r.cost.TerrainBytes, nil
}

// ChangeLand turns to other windows of the same layout, and forgets every structure, bullet and particle.
func (r *Renderer) ChangeLand(land *world.Windows) {
	r.land.source = land
	r.solids.forget()
	r.sprites = newSprites(&r.view, &r.light, r.land, r.workers.count)
}

// begin starts the clock and takes up the land.
func (r *Renderer) begin() {
	r.timings, r.lapped = r.timings[:0], time.Now()
	strips, points := r.land.collect()
	r.solids.collect()
	r.lap("upload")
	r.cost = scene.Cost{UploadBytes: points * bytesPerPoint, TerrainBytes: points * bytesPerPoint, Strips: strips, LandTime: r.timings[0].Time}
}

// aim readies all that the passes share, and reports whether the scene is other than the picture itself.
func (r *Renderer) aim(f *scene.Frame) (resampled bool) {
	r.view.aim(f.Camera, &r.picture, f.Scale())
	r.view.colour = r.picture.colour
	if resampled = !f.Bare && (r.view.height < r.picture.height || f.Camera.Panini > 0); resampled {
		r.view.colour = r.small[:len(r.view.nearness)]
	}
	r.land.aim(f)
	r.terrain.maps.run(r.workers, f)
	r.lap("sunmap")
	r.air.aim(f)
	r.light.aim(f)
	return resampled
}

// lap gives a name to the time since the last one.
func (r *Renderer) lap(name string) {
	now := time.Now()
	r.timings, r.lapped = append(r.timings, scene.Timing{Name: name, Time: now.Sub(r.lapped)}), now
}

// Shown is the last frame drawn, in the renderer's own memory. The next draw or Resize overwrites it.
func (r *Renderer) Shown() image.RGBA { return r.picture.image() }

// Picture is a copy of the last frame drawn.
func (r *Renderer) Picture() (*image.RGBA, error) {
	picture := r.Shown()
	picture.Pix = slices.Clone(picture.Pix)
	return &picture, nil
}

// Distances gives, row by row from the top, how far the ray of each pixel of the scene goes to the land, in
// metres. It is 0 for sky. At a render scale of 1 those are the picture's pixels, before any Panini projection.
func (r *Renderer) Distances() ([]float32, error) {
	// The solids have overwritten the land's nearness, and a frame is spared copying it.
	v := r.view
	v.nearness = make([]float32, len(v.nearness))
	again := newMarch(&v, r.land, r.workers.count)
	again.run(r.workers, r.terrain.march.stride)
	return v.distances(v.nearness), nil
}

// SolidDistances is Distances with the machines, buildings and trees in front of the land.
func (r *Renderer) SolidDistances() ([]float32, error) { return r.view.distances(r.view.nearness), nil }

// Stats is the cost of the last draw or TakeLand.
func (r *Renderer) Stats() scene.Cost { return r.cost }

// Timings gives each pass's time by the clock in the last frame.
func (r *Renderer) Timings() []scene.Timing { return r.timings }

// LandBytes is the memory that the windows take.
func (r *Renderer) LandBytes() int {
	return len(r.land.windows) * len(r.land.windows[0].heights) * bytesPerPoint
}
