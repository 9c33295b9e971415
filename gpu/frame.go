package gpu

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
)

// Draw takes up the land that is ready and sends a frame to the GPU. It waits for neither.
func (r *Renderer) Draw(f *scene.Frame) error {
	if err := r.device.Wait(); err != nil {
		return err
	}
	c := r.device.Begin()
	r.Lap("recording")
	r.stageLand(c)
	r.stageFrame(c, f)
	r.Lap("lists")
	c.Upload()
	if r.terrain.recordPeaks(c); f.Unseen {
		r.recordMotion(c)
	} else {
		r.record(c)
	}
	r.Lap("recording")
	return r.submit(c)
}

func (r *Renderer) submit(c *vulkan.Commands) error {
	r.stats.Draws, r.stats.UploadBytes = c.Draws, c.UploadBytes
	if r.windowed {
		return c.Present(r.view.picture)
	}
	return c.Submit()
}

func (r *Renderer) stageLand(c *vulkan.Commands) {
	start := time.Now()
	strips := r.terrain.stagePatches(c)
	r.Lap("strips and patches")
	r.structures.stagePages(c)
	r.Lap("structures")
	r.stats = scene.Cost{TerrainBytes: c.UploadBytes, Strips: strips, LandTime: time.Since(start)}
}

func (r *Renderer) stageFrame(c *vulkan.Commands, f *scene.Frame) {
	block := &r.view.block
	r.view.setScale(f.Scale())
	block.setQuality(f.Quality)
	r.aim(c, f.Camera, f.Quality, r.finish.history.begin(f))
	r.sky.stage(c, f)
	r.shadows.stage(f, block)
	r.boxes.stage(c, f, block)
	r.structures.stage(c)
	r.trees.stage(c, f)
	r.water.stage(c, f)
	r.wires.stage(c, f)
	r.shields.stage(c, f)
	r.energy.stage(c, f)
	r.particles.stage(c, f)
	r.thermal.stage(f)
	r.finish.stage(c, f)
	r.hud.stage(c, f)
	r.view.stage(c, f)
}

// aim sets the view, the levels and the sweep's grid for a camera, and stages the last two.
func (r *Renderer) aim(c *vulkan.Commands, camera scene.Camera, quality scene.Quality, jitter mgl32.Vec2) {
	r.view.aim(camera, jitter)
	r.terrain.aim(camera, quality)
	width, height := r.view.size()
	r.terrain.block.sweep = planSweep(camera, width, height, r.terrain.extent())
	stageOne(c, r.terrain.uniform, &r.terrain.block)
}

// recordMotion is all of a frame that the next one inherits.
func (r *Renderer) recordMotion(c *vulkan.Commands) {
	r.shade.recordGrain(c)
	r.particles.record(c)
}

// record is a frame.
func (r *Renderer) record(c *vulkan.Commands) {
	r.shade.recordGrain(c)
	r.sky.recordMaps(c)
	r.march.record(c)
	r.clouds.record(c)
	r.shade.recordSunMap(c)
	r.structures.recordPoses(c)
	r.trees.recordList(c)

	cascades := int(r.view.block.cascades)
	r.boxes.recordShadows(c, cascades)
	r.structures.recordShadows(c, cascades)
	r.trees.recordShadows(c, cascades)
	r.boxes.record(c)
	r.structures.record(c)
	r.trees.record(c)

	r.shade.record(c)
	r.water.record(c)
	r.thermal.recordHeat(c)

	r.clouds.recordLightning(c)
	r.wires.record(c, &r.view.block)
	r.shields.record(c)
	r.energy.recordBeams(c)
	r.particles.record(c)
	r.energy.recordWells(c)
	r.thermal.recordColour(c)

	r.finish.record(c)
	r.hud.record(c)
}

// TakeLand takes up the land that is ready without drawing, and gives the bytes uploaded.
func (r *Renderer) TakeLand() (int, error) {
	if err := r.device.Wait(); err != nil {
		return 0, err
	}
	c := r.device.Begin()
	r.stageLand(c)
	stageOne(c, r.terrain.uniform, &r.terrain.block)
	c.Upload()
	r.terrain.recordPeaks(c)
	return r.stats.TerrainBytes, c.Submit()
}
