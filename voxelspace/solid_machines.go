package voxelspace

import (
	"voxelstrike/scene"
	"voxelstrike/world"
)

const (
	machinePaint = 0.6 // of the light, that white paint gives back
	// A box is left out if its radius is under leastBoxPx, and is one dot of one colour under dotPx.
	leastBoxPx, dotPx = 0.4, 1.0
	// A speck is at least speckPx wide, and so at night is a lamp lampPx.
	speckPx, lampPx = 1.2, 2.2
)

// shape is a scene.Box, made ready.
type shape struct {
	corners      [8]vec
	middle, size vec
	radiusM      float32
	reachM       float32 // from its part's origin
	albedo       [len(scene.Liveries)]vec
	gloss, glow  float32
	warped       [6]bool // for each face, whether it must be drawn as two triangles
}

func shapesOf(boxes []scene.Box) []shape {
	shapes := world.MakeLarge[shape](len(boxes))
	for i := range boxes {
		b, s := &boxes[i], &shapes[i]
		first, last := vecOf(b.Corners[0]), vecOf(b.Corners[7])
		s.middle, s.gloss, s.glow = first.towards(last, 0.5), b.Gloss, 2*b.Glow
		s.size = vec{abs(last.x - first.x), abs(last.y - first.y), abs(last.z - first.z)}.plus(grey(1e-3))
		var h hull
		for j, corner := range b.Corners {
			s.corners[j], h[j].at = vecOf(corner), vecOf(corner)
			s.radiusM, s.reachM = max(s.radiusM, s.corners[j].minus(s.middle).length()), max(s.reachM, corner.Len())
		}
		for face := range boxFaces {
			a, b, c, d := h.face(face)
			normal := normalOf(a, b, c, d)
			s.warped[face] = abs(normal.dot(b.at.minus(a.at))) > 1e-5*normal.length()*s.radiusM
		}
		for side := range s.albedo {
			s.albedo[side] = linearOf(vecOf(b.ColourOn(scene.Side(side)))).scaled(machinePaint)
		}
	}
	return shapes
}

// coat is what a box is painted with.
type coat struct {
	albedo      vec
	gloss, glow float32
	hot         bool // it is a machine's, in the thermal view
}

// heat is the twin of machineHeat in heat.comp, which leaves enough of a machine's faces to know it by.
func (c coat) heat(normal, toward vec) pixel {
	facing := 0.62 + 0.28*abs(normal.dot(toward)) + 0.1*normal.y
	return glowing(facing*mix(0.45, 1, smoothstep(0.006, 0.03, luma(c.albedo)))*(1-0.3*c.gloss) + 0.3*lesser(c.glow, 1))
}

// part is a placement while it is listed.
type part struct {
	*scene.Placement
	pose   pose
	harm   *scene.Harm
	wounds []scene.Wound
	pxPerM float32
	ground shadowGround
	casts  bool
}

func (s *solids) listPlacement(to, shadows *sheet, placement *scene.Placement) {
	first, end := int(placement.Boxes.First), int(placement.Boxes.First)+int(placement.Boxes.Count)
	if end > len(s.shapes) || int(placement.Harm) > len(s.frame.Harms) {
		return
	}
	p, reachM := part{Placement: placement, pose: poseOf(vecOf(placement.Position), placement.Rotation), harm: &unharmed}, float32(0)
	for i := first; i < end; i++ {
		reachM = greater(reachM, s.shapes[i].reachM)
	}
	size := 1 - clamp(p.Shrink, 0, 1)
	p.pose.x, p.pose.y, p.pose.z = p.pose.x.scaled(size), p.pose.y.scaled(size), p.pose.z.scaled(size)
	boundM := reachM + s.findHarm(&p)
	p.pxPerM = size * s.view.pxPerM(p.pose.origin, reachM)
	shows := s.view.shows(p.pose.origin, boundM+lampPx*p.pose.origin.length()/s.view.focalPx)
	if reachM*p.pxPerM > leastShadowPx {
		p.ground, p.casts = s.groundUnder(p.pose.origin, boundM)
	}
	if shows {
		to.lightBall(p.pose.origin, reachM)
	}
	for i := first; i < end && (shows || p.casts); i++ {
		s.listBox(to, shadows, &p, i, shows)
	}
}

func (s *solids) listBox(to, shadows *sheet, p *part, number int, shows bool) {
	box, placed := &s.shapes[number], p.pose
	paint := coat{box.albedo[int(p.Side)%len(box.albedo)], box.gloss, box.glow, s.frame.Screen.Thermal && (!p.Cold || box.glow > 0)}
	radiusPx := box.radiusM * p.pxPerM
	if radiusPx < leastBoxPx && !p.Speck && (paint.glow == 0 || p.Char > 0) || p.harm.Fate != scene.Whole && !s.broken(p.harm, number, &placed) {
		return
	}
	if p.Char > 0 {
		paint = charred(paint, p, number)
	}
	growth := s.swelling(box, p, &paint)
	if radiusPx < dotPx {
		if shows {
			to.addDot(placed.placed(box.middle), box.size.times(growth).scaled(p.pxPerM), paint)
		}
		return
	}
	var h hull
	for i, corner := range &box.corners {
		if growth != grey(1) {
			corner = box.middle.plus(corner.minus(box.middle).times(growth))
		}
		h[i] = s.view.vertexAt(placed.placed(corner))
	}
	if shows {
		to.addBox(&h, box, paint, p.wounds, &placed)
	}
	if p.casts && box.radiusM*p.ground.pxPerM > leastShadowPx && box.radiusM > p.ground.leastM {
		shadows.addShadow(&h, &p.ground)
	}
}

// swelling is the twin of swollen in box_paint.glsl: it gives how much a lamp or a speck grows, and dims the lamp.
func (s *solids) swelling(box *shape, p *part, paint *coat) vec {
	const widestLampM = 3
	if paint.glow == 0 && !p.Speck {
		return grey(1)
	}
	leastM := speckPx / p.pxPerM
	if paint.glow > 0 {
		leastM = lesser(s.light.night*lampPx/p.pxPerM, widestLampM)
	}
	growth := vec{greater(1, leastM/box.size.x), greater(1, leastM/box.size.y), greater(1, leastM/box.size.z)}
	paint.glow *= (1 + s.light.night) / sqrt(greater(growth.x, greater(growth.y, growth.z)))
	return growth
}

// addDot lists a box that is too small for its faces to be told apart, as a square of about its area.
func (s *sheet) addDot(middle, sizePx vec, paint coat) {
	seen := s.view.seen(middle)
	if seen.z < nearM {
		return
	}
	at, half := s.view.spotOf(seen), sqrt((sizePx.x*sizePx.y+sizePx.y*sizePx.z+sizePx.z*sizePx.x)/3)/2
	if f := s.add([]spot{{at.x - half, at.y - half}, {at.x + half, at.y - half}, {at.x + half, at.y + half}, {at.x - half, at.y + half}}); f != nil {
		f.nearness.first = 1 / seen.z
		f.colour = s.shown(paint.albedo.times(s.matt(middle, vec{0, 0.5, 0}.along(s.toward, -0.7)).plus(grey(paint.glow))))
		if paint.hot {
			f.colour = paint.heat(s.toward, s.toward)
		}
	}
}

func (s *sheet) addBox(h *hull, box *shape, paint coat, wounds []scene.Wound, placed *pose) {
	for face := range boxFaces {
		a, b, c, d := h.face(face)
		normal := normalOf(a, b, c, d)
		if !box.warped[face] {
			if normal.dot(a.at) < 0 {
				s.paintFace(s.addFace(normal, a, b, c, d), a, c, normal, paint, wounds, placed)
			}
			continue
		}
		for _, half := range [...][2]*vertex{{b, c}, {c, d}} {
			if own := normalOf(a, half[0], half[1], half[1]); own.dot(a.at) < 0 {
				s.paintFace(s.addFace(own, a, half[0], half[1]), a, c, normal, paint, wounds, placed)
			}
		}
	}
}

// paintFace colours a facet, if there is one, by two opposite corners of its face.
func (s *sheet) paintFace(f *facet, a, c *vertex, normal vec, paint coat, wounds []scene.Wound, placed *pose) {
	if f == nil {
		return
	}
	normal = normal.scaled(1 / (normal.length() + 1e-20))
	if paint.hot {
		f.colour = paint.heat(normal, s.toward)
		return
	}
	middle := a.at.towards(c.at, 0.5)
	light := s.matt(middle, normal)
	sheen, _ := s.sheen(normal, paint.gloss)
	f.colour = s.shown(paint.albedo.times(light.plus(grey(paint.glow))).plus(sheen))
	if len(wounds) > 0 {
		s.addWounds(f, wounds, placed, middle, normal, a.at.minus(middle).length(), light)
	}
}
