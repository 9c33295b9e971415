package voxelspace

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

const structurePaint = 0.7 // of the light, that white paint gives back

// block is a structure.Solid, measured from its structure's pivot.
type block struct {
	offset, size        vec
	across              vec // its own X
	albedo              vec
	topWidth, topLength float32
	slope               float32 // its fall for each metre of its own Z
	bulkM               float32 // what decides whether it can be drawn steadily
	facade              structure.Facade
	rubble              bool
}

// building is a structure.Structure.
type building struct {
	pivot                  mgl64.Vec3
	blocks                 []block
	middleY, radiusM       float32 // of a ball round it
	bulkM, dropM           float32
	fellAt, style, leaning uint32
	fallen                 bool
}

// structurePage is one of the windows' pages, and a ball round all that it holds.
type structurePage struct {
	buildings []building
	blocks    []block
	centre    mgl64.Vec3
	radiusM   float32
}

func newStructurePages() []structurePage {
	const buildings = 48 // more make a page grow
	pages, blocks, built := make([]structurePage, world.Pages), make([][world.PageSolids]block, world.Pages), make([][buildings]building, world.Pages)
	for i := range pages {
		pages[i].blocks, pages[i].buildings = blocks[i][:0], built[i][:0]
	}
	return pages
}

func length32(n fixed.Num) float32 { return float32(metres(n)) }

func (p *structurePage) clear() { *p = structurePage{buildings: p.buildings[:0], blocks: p.blocks[:0]} }

// forget empties every page.
func (s *solids) forget() {
	for i := range s.pages {
		s.pages[i].clear()
	}
}

// collect takes up the pages that have changed.
func (s *solids) collect() {
	s.land.source.CollectPages(func(number int, held []structure.Structure) {
		page := &s.pages[number]
		page.clear()
		for i := range held {
			s.surveyed = held[i].Solids(s.surveyed[:0])
			page.add(&held[i], s.surveyed)
			page.centre = page.centre.Add(page.buildings[i].pivot.Mul(1 / float64(len(held))))
		}
		for i := range page.buildings {
			b := &page.buildings[i]
			page.radiusM = max(page.radiusM, float32(b.pivot.Sub(page.centre).Len())+abs(b.middleY)+b.radiusM)
		}
	})
}

func (p *structurePage) add(from *structure.Structure, solids []structure.Solid) {
	b, first := building{
		pivot: mgl64.Vec3{metres(from.At.X), metres(from.At.Y), metres(from.At.Z)}, middleY: length32(from.Height) / 2,
		fellAt: from.FellAt, style: from.Style, fallen: from.Fallen, leaning: scramble(uint32(from.At.X.Floor() + 4099*from.At.Z.Floor())),
	}, len(p.blocks)
	for i := range solids {
		if s := &solids[i]; !s.Unseen && (s.Fallen || !s.Rubble) {
			k := blockOf(s)
			p.blocks = append(p.blocks, k)
			b.radiusM = max(b.radiusM, k.offset.plus(vec{y: k.size.y/2 - b.middleY}).length()+k.size.plus(vec{y: abs(length32(s.Rise))}).length()/2)
			b.bulkM, b.dropM = max(b.bulkM, k.bulkM), length32(s.Drop)
		}
	}
	b.blocks = p.blocks[first:]
	p.buildings = append(p.buildings, b)
}

func blockOf(s *structure.Solid) block {
	offset, size := s.At.Sub(s.Pivot), vec{length32(s.Width), length32(s.Height), length32(s.Length)}
	longest := max(size.x, size.y, size.z)
	return block{
		offset: vec{length32(offset.X), length32(offset.Y), length32(offset.Z)}, size: size, across: bearingAt(length32(s.Yaw) / (2 * math.Pi)),
		albedo:   linearOf(vecOfBytes(s.Colour[0], s.Colour[1], s.Colour[2])).scaled(structurePaint),
		topWidth: length32(s.TopWidth), topLength: length32(s.TopLength), slope: length32(s.Rise) / max(size.z, 1e-3),
		bulkM:  min(longest, 4*(size.x+size.y+size.z-longest-min(size.x, size.y, size.z))),
		facade: s.Facade, rubble: s.Rubble,
	}
}

func (v *view) relative(point mgl64.Vec3) vec {
	return vec{float32(point[0] - v.eye[0]), float32(point[1] - v.eye[1]), float32(point[2] - v.eye[2])}
}

func (s *solids) listPage(to, shadows *sheet, page *structurePage) {
	if len(page.buildings) > 0 && s.view.frames(s.view.relative(page.centre), page.radiusM) {
		for i := range page.buildings {
			s.listBuilding(to, shadows, &page.buildings[i])
		}
	}
}

// listBuilding is the twin of structure.comp. A structure shrinks away toward the edge of what the pages hold.
func (s *solids) listBuilding(to, shadows *sheet, b *building) {
	const leastPx, leastCastingPx = 1.2, 12
	pivot := s.view.relative(b.pivot)
	centre, pxPerM := pivot.plus(vec{y: b.middleY}), s.view.focalPx/greater(pivot.length()-b.radiusM, 1)
	kept := fall(0.85, 1, sqrt(pivot.x*pivot.x+pivot.z*pivot.z)/lesser(world.StructureReachM, s.land.viewM))
	if b.bulkM*kept*pxPerM < leastPx || !s.view.shows(centre, b.radiusM) {
		return
	}
	to.lightBall(centre, b.radiusM)
	standing := pose{pivot, vec{x: kept}, vec{y: kept}, vec{z: kept}}
	heaped, share := standing, s.fallen(b)
	if share > 0 {
		const leanRad, raisedM = 0.22, 9 // by that lean, at the edge of a wide structure
		standing = turnAbout(bearingAt(float32(b.leaning>>16)/(1<<16)), leanRad*share*share)
		standing.origin = pivot.minus(vec{y: (b.dropM + raisedM) * share * share})
		heaped.y.y *= sqrt(smoothstep(0.1, 0.9, share))
	}
	var ground shadowGround
	casts := share == 0 && b.radiusM*pxPerM > leastCastingPx
	if casts {
		ground, casts = s.groundUnder(pivot, b.radiusM)
	}
	for i := range b.blocks {
		k, placed := &b.blocks[i], &standing
		if k.rubble {
			placed = &heaped
		}
		if k.bulkM*pxPerM < leastPx || !k.rubble && share == 1 || k.rubble && share <= 0.1 {
			continue
		}
		var h hull
		k.stand(&h, s.view, placed)
		to.addBlock(&h, k, b.style, pxPerM)
		if casts && k.bulkM*pxPerM > leastCastingPx {
			shadows.addShadow(&h, &ground)
		}
	}
}

// fallen runs from 0 to 1 as a structure comes down. A taller one takes longer.
func (s *solids) fallen(b *building) float32 {
	if !b.fallen {
		return 0
	}
	clock := &s.frame.Clock
	return clamp((float32(int32(clock.Tick-b.fellAt))*clock.TickSec+clock.PastTickSec)/(2+lesser(b.dropM/100, 2)), 0, 1)
}

func (k *block) stand(h *hull, v *view, placed *pose) {
	across, along := placed.turned(k.across).scaled(0.5), placed.turned(vec{-k.across.z, -k.slope, k.across.x}).scaled(0.5)
	middle, width, length := placed.placed(k.offset), k.size.x, k.size.z
	for _, level := range [...]int{0, 2} {
		back, front := middle.along(along, -length), middle.along(along, length)
		h[level], h[level+1] = v.vertexAt(back.along(across, -width)), v.vertexAt(back.along(across, width))
		h[level+4], h[level+5] = v.vertexAt(front.along(across, -width)), v.vertexAt(front.along(across, width))
		middle, width, length = middle.along(placed.y, k.size.y), k.topWidth, k.topLength
	}
}

func (s *sheet) addBlock(h *hull, k *block, style uint32, pxPerM float32) {
	for face := range boxFaces {
		a, b, c, d := h.face(face)
		if normal := normalOf(a, b, c, d); normal.dot(a.at) < 0 {
			if f := s.addFace(normal, a, b, c, d); f != nil {
				s.paintBlock(f, h, k, face, normal.scaled(1/(normal.length()+1e-20)), style, pxPerM)
			}
		}
	}
}
