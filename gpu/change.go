package gpu

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/world"
)

// ChangeLand turns to other windows of the same layout, and forgets every structure, bullet and particle. It keeps the
// device and its pipelines, and waits for nothing.
func (r *Renderer) ChangeLand(land *world.Windows) {
	r.terrain.land, r.structures.land, r.structures.pages = land, land, 0
	r.terrain.wet = false
	r.particles.pool, r.particles.blown, r.particles.bullets.slots = newPool(), mgl64.Vec3{}, 0
	r.finish.history = history{}
}

// DrawOverlay is Draw for the frame's HUD alone, which must cover the whole picture. It leaves the machine free to build
// the land.
func (r *Renderer) DrawOverlay(f *scene.Frame) error {
	if err := r.device.Wait(); err != nil {
		return err
	}
	c := r.device.Begin()
	r.stageLand(c)
	r.view.setScale(f.Scale())
	stageOne(c, r.terrain.uniform, &r.terrain.block)
	r.hud.stage(c, f)
	r.view.stage(c, f)
	c.Upload()
	r.terrain.recordPeaks(c)
	r.hud.record(c)
	r.finish.history = history{}
	return r.submit(c)
}
