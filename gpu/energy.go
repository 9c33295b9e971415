package gpu

import (
	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

// energyBlock mirrors Energy in energy.glsl.
type energyBlock struct {
	beamCount, wellCount uint32
	_                    [2]uint32
	wells                [shaders.MaxWells]scene.Well
	beams                [shaders.MaxBeams]scene.Beam
}

// The two packages must agree, or this does not compile.
var (
	_ [scene.MaxWells]scene.Well = energyBlock{}.wells
	_ [scene.MaxBeams]scene.Beam = energyBlock{}.beams
)

// energy draws beams and gravity wells, pixel by pixel, in frames that have any.
type energy struct {
	view               *view
	block              energyBlock
	list               *vulkan.Buffer
	beams, copy, wells *vulkan.Pass
}

func newEnergy(p *plan, v *view, s *shade) *energy {
	e := &energy{view: v, list: p.buffer(shaders.BindEnergy, sizeOf[energyBlock]())}
	unbent := v.image(p, shaders.BindUnbent, vulkan.RGBA16F, vulkan.Stored|vulkan.Sampled, 1)
	drawn := uses(e.list.Read(), v.nearest.Fetch(), v.colour.Write())
	e.beams = p.compute("beams", "beams.comp", v.frame(), s.air(), s.clouds.veil(), drawn)
	e.copy = p.compute("wells", "unbent.comp", v.frame(), uses(v.colour.Fetch(), unbent.Write()))
	e.wells = p.compute("wells", "wells.comp", v.frame(), s.air(), s.clouds.veil(), drawn, uses(unbent.Filter()))
	return e
}

func (e *energy) stage(c *vulkan.Commands, f *scene.Frame) {
	b := &e.block
	b.beamCount, b.wellCount = uint32(copy(b.beams[:], f.Beams)), uint32(copy(b.wells[:], f.Wells))
	stageOne(c, e.list, b)
}

// recordBeams comes before the particles, so that smoke lies over a beam.
func (e *energy) recordBeams(c *vulkan.Commands) {
	if e.block.beamCount > 0 {
		e.view.dispatch(c, e.beams)
	}
}

// recordWells comes after them, so that their light is bent with the rest.
func (e *energy) recordWells(c *vulkan.Commands) {
	if e.block.wellCount > 0 {
		e.view.dispatch(c, e.copy)
		e.view.dispatch(c, e.wells)
	}
}
