package gpu

import "voxelstrike/gpu/vulkan"

// finish turns light into the picture: anti-aliasing and tone mapping.
type finish struct {
	view *view
	pass *vulkan.Pass
}

func newFinish(p *plan, v *view) *finish {
	return &finish{v, p.compute("finish", "finish.comp", v.frame(), uses(v.colour.Filter(), v.picture.Write()))}
}

func (f *finish) record(c *vulkan.Commands) { dispatchOver(c, f.pass, f.view.picture) }
