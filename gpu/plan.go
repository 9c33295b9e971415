package gpu

import (
	"slices"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/shaders"
)

// plan collects what the passes ask for, so that it is all made in one place.
type plan struct {
	resources []vulkan.Resource
	passes    []*vulkan.Pass
}

func (p *plan) image(i vulkan.Image) *vulkan.Image {
	p.resources = append(p.resources, &i)
	return &i
}

func (p *plan) buffer(binding, bytes int) *vulkan.Buffer {
	b := &vulkan.Buffer{Binding: binding, Bytes: bytes}
	p.resources = append(p.resources, b)
	return b
}

func (p *plan) compute(name, shader string, uses ...[]vulkan.Use) *vulkan.Pass {
	pass := &vulkan.Pass{Name: name, Shaders: []string{shader}, Uses: slices.Concat(uses...)}
	p.passes = append(p.passes, pass)
	return pass
}

// draw plans a pass whose shaders are name.vert and name.frag.
func (p *plan) draw(name string, raster vulkan.Raster, uses ...[]vulkan.Use) *vulkan.Pass {
	pass := p.compute(name, name+".vert", uses...)
	pass.Shaders, pass.Raster = append(pass.Shaders, name+".frag"), &raster
	return pass
}

func (p *plan) make(device *vulkan.Device) error {
	if err := device.Create(p.resources...); err != nil {
		return err
	}
	return device.Prepare(shaders.Code, p.passes...)
}

func uses(list ...vulkan.Use) []vulkan.Use { return list }
