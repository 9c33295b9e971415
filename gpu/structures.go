package gpu

import (
	"voxelstrike/fixed"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/shaders"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// The shaders shrink structures away by the distance to which the pages hold them all.
const _ = uint(world.StructureReachM - shaders.StructureReachM)

// solidDraws counts those that structure.comp fills in: the solids in view, and then each cascade's.
const solidDraws = 1 + shaders.Cascades

// poseBytes is the size of Pose in structure.glsl.
const poseBytes = 48

// solidRecord mirrors Record in structure.glsl. Its lengths are in steps of 1/SolidStepsPerM metres,
// and its zero value is an empty slot.
type solidRecord struct {
	whole                       [2]int32 // the pivot's X and Z are whole + rest/65535
	pivotY                      float32
	rest                        [2]uint16
	offset                      [3]int16
	yaw                         uint16 // in 1/65536 of a turn
	width, height, length, rise int16
	topWidth, topLength         int16
	colour                      structure.Colour
	look                        uint8 // the facade, and the bits below
	fellAt                      uint32
	drop                        int16
	style                       uint16
}

const (
	lookRound = 1 << (5 + iota)
	lookRubble
	lookFallen
)

// structures draws the buildings and bridges round the camera in one call, and their shadows in one for
// each cascade. Their solids stay on the GPU, which picks and poses them; a frame uploads only the pages
// that have changed.
type structures struct {
	land           *world.Windows
	meshes         *meshes
	records, draws *vulkan.Buffer
	cull, pass     *vulkan.Pass
	shadows        [shaders.Cascades]*vulkan.Pass
	pages          int // none from here on has been used
	solids         []structure.Solid
}

func newStructures(p *plan, v *view, t *terrain, m *meshes, s *shadows) *structures {
	b := &structures{
		land:    t.land,
		meshes:  m,
		records: p.buffer(shaders.BindSolids, world.Pages*world.PageSolids*sizeOf[solidRecord]()),
		draws:   p.buffer(shaders.BindSolidDraws, solidDraws*sizeOf[listedDraw]()),
		solids:  make([]structure.Solid, 0, structure.MaxSolids),
	}
	poses := p.buffer(shaders.BindPoses, (shaders.MaxSeenSolids+shaders.Cascades*shaders.MaxCastingSolids)*poseBytes)
	posed := uses(b.records.Read(), poses.Read(), b.draws.Read())
	b.cull = p.compute("structures", "structure.comp", v.frame(), t.surface(), uses(b.records.Read(), poses.Write(), b.draws.Write()))
	b.pass = p.draw("structure", m.indexed(v.solid()), v.frame(), posed)
	for cascade := range b.shadows {
		b.shadows[cascade] = s.caster(p, "structure_shadow.vert", cascade, vulkan.Raster{CullBacks: true}, posed)
	}
	return b
}

func (b *structures) stagePages(c *vulkan.Commands) {
	b.land.CollectPages(func(page int, held []structure.Structure) {
		if b.pages == 0 {
			c.Zero(b.records) // the last workgroup reads past the last page, where an earlier land's may lie
		}
		bytes := world.PageSolids * sizeOf[solidRecord]()
		records := as[solidRecord](c.StageBuffer(b.records, page*bytes, bytes))
		for i := range held {
			b.solids = held[i].Solids(b.solids[:0])
			for j := range b.solids {
				if s := &b.solids[j]; !s.Unseen && (s.Fallen || !s.Rubble) {
					records[0], records = recordOf(s), records[1:]
				}
			}
		}
		clear(records)
		b.pages = max(b.pages, page+1)
	})
}

func recordOf(s *structure.Solid) solidRecord {
	steps := func(length fixed.Metres) int16 { return int16((length * shaders.SolidStepsPerM).Round()) }
	offset := s.At.Sub(s.Pivot)
	r := solidRecord{
		whole:  [2]int32{int32(s.Pivot.X.Floor()), int32(s.Pivot.Z.Floor())},
		pivotY: float32(s.Pivot.Y) / float32(fixed.One),
		rest:   [2]uint16{uint16(s.Pivot.X.Frac() >> 16), uint16(s.Pivot.Z.Frac() >> 16)},
		offset: [3]int16{steps(offset.X), steps(offset.Y), steps(offset.Z)},
		yaw:    uint16((s.Yaw.Div(fixed.Turn) << 16).Round()),
		// The top is rounded, and not the height, so that no crack opens under what rests on it.
		width: steps(s.Width), height: steps(offset.Y+s.Height) - steps(offset.Y), length: steps(s.Length),
		rise: steps(s.Rise), topWidth: steps(s.TopWidth), topLength: steps(s.TopLength),
		colour: s.Colour, look: uint8(s.Facade), fellAt: s.FellAt,
		drop: steps(min(s.Drop, 255*fixed.One)), style: uint16(s.Style),
	}
	if s.Round {
		r.look |= lookRound
	}
	if s.Rubble {
		r.look |= lookRubble
	}
	if s.Fallen {
		r.look |= lookFallen
	}
	return r
}

// stage empties the draws.
func (b *structures) stage(c *vulkan.Commands) {
	draws := stageList[listedDraw](c, b.draws, solidDraws)
	draws[0] = listedDraw{Indexed: b.meshes.faces.draw(0)}
	for cascade := range shaders.Cascades {
		draws[1+cascade] = listedDraw{Indexed: b.meshes.corners.draw(0)}
	}
}

func (b *structures) recordPoses(c *vulkan.Commands) {
	c.Dispatch(b.cull, groups(b.pages*world.PageSolids, shaders.GroupSize), 1)
}

func (b *structures) recordShadows(c *vulkan.Commands, cascades int) {
	for cascade := 0; cascade < cascades && b.pages > 0; cascade++ {
		drawListed(c, b.shadows[cascade], b.draws, 1+cascade)
	}
}

func (b *structures) record(c *vulkan.Commands) {
	if b.pages > 0 {
		drawListed(c, b.pass, b.draws, 0)
	}
}
