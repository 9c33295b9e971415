package gpu

import (
	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
)

// thermal shows heat instead of light, in frames that ask for it. It works on what is nearest in each pixel, so it
// sees through nothing solid.
type thermal struct {
	view         *view
	on           bool
	heat, colour *vulkan.Pass
}

func newThermal(p *plan, v *view) *thermal {
	return &thermal{
		view:   v,
		heat:   p.compute("thermal", "heat.comp", v.frame(), uses(v.nearest.Fetch(), v.depth.Fetch(), v.surfaces.Fetch(), v.colour.Write())),
		colour: p.compute("thermal", "thermal.comp", v.frame(), uses(v.colour.Write())),
	}
}

func (t *thermal) stage(f *scene.Frame) { t.on = f.Screen.Thermal }

// recordHeat comes before all that is see-through, and recordColour after it.
func (t *thermal) recordHeat(c *vulkan.Commands)   { t.record(c, t.heat) }
func (t *thermal) recordColour(c *vulkan.Commands) { t.record(c, t.colour) }

func (t *thermal) record(c *vulkan.Commands, pass *vulkan.Pass) {
	if t.on {
		t.view.dispatch(c, pass)
	}
}
