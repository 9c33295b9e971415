package gpu

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

const (
	maxPlacements = 1 << 14 // in each batch
	maxHarms      = 1 << 13
	maxWounds     = 1 << 11
)

// placement mirrors Placement in box.glsl.
type placement struct {
	position              mgl32.Vec3
	charred               float32
	rotation              mgl32.Vec4
	firstBox, drawnBefore uint32
	flags, shrink         uint16
	side, harm            uint16
}

// boxes draws every model. The shapes stay on the GPU; a frame uploads only where each rigid part is, and what
// has been done to it. The harmed have shaders of their own, so the whole pay nothing for them.
type boxes struct {
	shapes, liveries *vulkan.Buffer
	harms, wounds    *vulkan.Buffer
	whole, harmed    batch
	cube             mesh
}

// batch is parts that are drawn in one call, and their shadows in one for each cascade.
type batch struct {
	placements *vulkan.Buffer
	pass       *vulkan.Pass
	shadows    [shaders.Cascades]*vulkan.Pass
	listed     []placement
	drawn      uint32                // boxes
	upTo       [shaders.Cascades]int // the boxes of the parts with that finest cascade, or a finer one
}

func newBoxes(p *plan, v *view, t *terrain, m *meshes, s *shadows, shapes []scene.Box) *boxes {
	b := &boxes{
		cube:     m.corners,
		shapes:   p.buffer(shaders.BindBoxes, (len(shapes)+shaders.MeshPieces)*sizeOf[scene.Box]()),
		liveries: p.buffer(shaders.BindLiveries, shaders.MaxSides*sizeOf[scene.Livery]()),
		harms:    p.buffer(shaders.BindHarms, maxHarms*sizeOf[scene.Harm]()),
		wounds:   p.buffer(shaders.BindWounds, maxWounds*sizeOf[scene.Wound]()),
	}
	plan := func(shader, shadow string, first bool, own []vulkan.Use) batch {
		made := batch{placements: p.buffer(shaders.BindPlacements, (maxPlacements+1)*sizeOf[placement]()), listed: make([]placement, 0, maxPlacements+1)}
		own = append(own, b.shapes.Read(), made.placements.Read())
		raster := m.indexed(v.solid())
		raster.ClearDepth = first
		made.pass = p.draw(shader, raster, v.frame(), own, uses(b.liveries.Uniform()))
		made.pass.Name = "box"
		for cascade := range made.shadows {
			made.shadows[cascade] = s.caster(p, shadow, cascade, vulkan.Raster{ClearDepth: first, CullBacks: true}, own)
		}
		return made
	}
	b.whole = plan("box", "shadow.vert", true, nil)
	b.harmed = plan("harmed", "harmed_shadow.vert", false, append(t.surface(), t.cover.Filter(), t.finish.Filter(), b.harms.Read(), b.wounds.Read()))
	return b
}

// finestCascade is the first that a part at some distance could cast into. The last takes none, since no
// machine is wider than one of its texels.
func finestCascade(distanceM float32) (cascade int) {
	for cascade < shaders.Cascades-1 && distanceM > float32(2*cascadeRadiiM[cascade]) {
		cascade++
	}
	return cascade
}

// stage lists the parts that may show or shade what does, in order of their finest cascade.
func (b *boxes) stage(c *vulkan.Commands, f *scene.Frame, block *frameBlock) {
	const marginM = 150 // for the size of a part, the throw of its shards and the length of its shadow
	spread := mgl32.Vec2{float32(block.size[0]), float32(block.size[1])}.Len() / 2 / block.focalPx
	slant := mgl32.Vec2{1, spread}.Len()
	b.whole.clear()
	b.harmed.clear()
	harms := b.stageHarms(c, f)
	for cascade := range shaders.Cascades {
		for i := range f.Placements {
			p, strayM := &f.Placements[i], float32(0)
			if int(p.Harm) > len(harms) {
				continue
			} else if p.Harm > 0 {
				strayM = harms[p.Harm-1].StrayM
			}
			ahead := p.Position.Dot(block.forward)
			if finestCascade(p.Position.Len()-strayM) != cascade || p.Position.Sub(block.forward.Mul(ahead)).Len()-spread*ahead > (marginM+strayM)*slant {
				continue
			}
			if p.Harm > 0 || p.Char > 0 {
				b.harmed.add(p)
			} else {
				b.whole.add(p)
			}
		}
		b.whole.upTo[cascade], b.harmed.upTo[cascade] = int(b.whole.drawn), int(b.harmed.drawn)
	}
	block.placementCount, block.harmedCount = b.whole.stage(c), b.harmed.stage(c)
}

// stageHarms returns those that there was room for.
func (b *boxes) stageHarms(c *vulkan.Commands, f *scene.Frame) []scene.Harm {
	staged, wounds := stageList[scene.Harm](c, b.harms, len(f.Harms)), stage(c, b.wounds, f.Wounds)
	for i, harm := range f.Harms[:len(staged)] {
		if int(harm.Wounds.First+harm.Wounds.Count) > wounds {
			harm.Wounds.Count = 0
		}
		staged[i] = harm
	}
	return f.Harms[:len(staged)]
}

func (b *batch) clear() { b.listed, b.drawn = b.listed[:0], 0 }

func (b *batch) add(p *scene.Placement) {
	if len(b.listed) == maxPlacements {
		return
	}
	b.listed = append(b.listed, placement{
		position: p.Position, charred: p.Char, rotation: p.Rotation.V.Vec4(p.Rotation.W), firstBox: p.Boxes.First, drawnBefore: b.drawn,
		flags: uint16(flag(p.Standing) | flag(p.Cold)<<1 | flag(p.Speck)<<2), shrink: uint16(mgl32.Clamp(p.Shrink, 0, 1) * 0xFFFF),
		side: uint16(int(p.Side) % len(scene.Liveries)), harm: uint16(p.Harm),
	})
	b.drawn += p.Boxes.Count
}

// stage ends the list with a part that is shrunk to nothing, to take the draw's spare boxes.
func (b *batch) stage(c *vulkan.Commands) uint32 {
	if b.drawn == 0 {
		return 0
	}
	return uint32(stage(c, b.placements, append(b.listed, placement{drawnBefore: b.drawn, shrink: 0xFFFF})))
}

// recordShadows clears the maps that it draws into.
func (b *boxes) recordShadows(c *vulkan.Commands, cascades int) {
	for _, each := range [...]*batch{&b.whole, &b.harmed} {
		for cascade, count := range []int{each.upTo[0], each.upTo[1], 0}[:cascades] {
			c.DrawIndexed(each.shadows[cascade], b.cube.draw(count))
		}
	}
}

// record clears the depth, so it comes before the other solids.
func (b *boxes) record(c *vulkan.Commands) {
	for _, each := range [...]*batch{&b.whole, &b.harmed} {
		c.DrawIndexed(each.pass, b.cube.draw(int(each.drawn)))
	}
}
