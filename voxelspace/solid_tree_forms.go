package voxelspace

import "voxelstrike/world"

// A tree whose crown has a radius of more than so many pixels has a trunk and a shadow, and then all its parts.
const trunkPx, boughsPx = 5, 13

var barkAlbedo, palmBarkAlbedo, charAlbedo = vec{0.105, 0.082, 0.055}, vec{0.15, 0.11, 0.065}, vec{0.05, 0.038, 0.029}

// bark is darker under a closed canopy.
func (t *tree) bark() vec { return barkAlbedo.scaled(1 - 0.65*t.canopy) }

func (s *solids) listTree(to, shadows *sheet, t *tree, cover world.Cover) {
	radiusPx := t.radiusM * t.pxPerM * (1 - 0.4*t.canopy) // a tree in a crowd needs less detail
	if t.kind == world.Felled {
		if fallen := t.bearing(0); radiusPx > trunkPx {
			from, end := t.foot.along(fallen, 0.9), t.foot.along(fallen, t.radiusM)
			from.y, end.y = s.landY(from)+0.25, s.landY(end)+0.25
			to.addLimb(t.foot.minus(vec{y: 0.8}), t.foot.plus(t.stem), 0.48, charAlbedo)
			to.addLimb(from, end, 0.4, charAlbedo)
		}
		return
	}
	t.tint(&to.lighting, cover)
	switch t.kind {
	case world.Conifer, world.SnowyConifer:
		to.addConifer(t, radiusPx)
	case world.Palm:
		to.addPalm(t, radiusPx)
	default:
		to.addBroadleaf(t, radiusPx)
	}
	if radiusPx > trunkPx && t.canopy < 0.7 {
		if ground, shows := s.groundUnder(t.foot.along(t.stem, t.waist), t.radiusM); shows {
			shadows.addRoundShadow(&ground, t.radiusM*0.9)
		}
	}
}

// addRoundShadow lists an octagon round the middle of some ground.
func (s *sheet) addRoundShadow(g *shadowGround, radiusM float32) {
	var rim [8]vertex
	for i := range rim {
		rim[i] = s.view.vertexAt(g.under(g.at.along(compass[i*len(compass)/len(rim)], radiusM)))
	}
	for i := 1; i < len(rim)-1; i += 2 {
		g.fill(s.addFace(g.normal, &rim[0], &rim[i], &rim[i+1], &rim[i+2]))
	}
}

// addLimb lists the two faces of a square beam that look toward the eye. It tapers to its end.
func (s *sheet) addLimb(from, to vec, radiusM float32, albedo vec) {
	const taper = 0.7
	aside := to.minus(from).cross(from).unit()
	front := to.minus(from).cross(aside).unit()
	foot, head := s.view.vertexAt(from.along(front, radiusM)), s.view.vertexAt(to.along(front, taper*radiusM))
	for _, side := range [...]float32{-radiusM, radiusM} {
		low, high := s.view.vertexAt(from.along(aside, side)), s.view.vertexAt(to.along(aside, taper*side))
		if f := s.addFace(normalOf(&foot, &low, &high, &head), &foot, &low, &high, &head); f != nil {
			f.colour = s.shown(albedo.times(s.matt(from, front.along(aside, side/radiusM).scaled(0.7))).scaled(0.55))
		}
	}
}

// outOfTheWay shrinks the leaves just in front of the camera, which would hide the player's vehicle.
func (v *view) outOfTheWay(centre vec, radiusM float32) float32 {
	const clearedM, halfWidthM = 16, 2.5
	line := v.forward.along(v.up, -0.2).scaled(0.98)
	return smoothstep(halfWidthM, halfWidthM+1.6*radiusM, centre.along(line, -clamp(centre.dot(line), 0, clearedM)).length())
}

func (s *sheet) addBroadleaf(t *tree, radiusPx float32) {
	const masses = 5
	if radiusPx > trunkPx && t.kind != world.Shrub {
		s.addLimb(t.foot.minus(vec{y: 0.8}), t.foot.along(t.stem, 0.7), 0.1*t.radiusM, t.bark())
	}
	if radiusPx < boughsPx || t.kind == world.Shrub {
		s.addCrown(t, t.foot.along(t.stem, t.waist), t.radiusM, t.seed, t.bright)
		return
	}
	s.addCrown(t, t.foot.along(t.stem, 0.74), 0.72*t.radiusM, t.seed, t.bright)
	for i := range uint32(masses) {
		seed := scramble(t.seed + 4 + i)
		radiusM := (0.56 + 0.08*signedDie(seed, 1)) * t.radiusM
		centre := t.foot.along(t.stem, t.waist-0.03+0.11*signedDie(seed, 2))
		centre = centre.along(t.bearing((float32(i+2)+0.25*signedDie(seed, 0))/masses), 1.06*t.radiusM-radiusM)
		s.addCrown(t, centre, radiusM, seed, t.dark.towards(t.bright, uint32(whole*(0.8+0.15*signedDie(seed, 2)))))
	}
}

func (s *sheet) addConifer(t *tree, radiusPx float32) {
	if radiusPx < trunkPx {
		s.addSpire(t)
		return
	}
	s.addLimb(t.foot.minus(vec{y: 0.8}), t.foot.along(t.stem, 0.55), 0.1*t.radiusM, t.bark())
	tiers, sides := 2, 5
	if radiusPx > boughsPx {
		tiers, sides = 4, 8
	}
	for i := range tiers {
		up := float32(i) / float32(tiers)
		hem := mix(t.hem, 1, 0.9*up)
		s.addTier(t, hem, lesser(hem+1.65*(1-t.hem)/float32(tiers), 1), t.radiusM*mix(1.05, 0.2, up), sides, up)
	}
}

// leafShare is how far leaves with a normal are from the shade's colour to the sun's, out of whole.
func leafShare(sunward, upward float32) uint8 {
	return uint8((whole - 1) * clamp(0.72*clamp(0.22+0.78*sunward, 0, 1)+0.2*upward+0.1, 0, 1))
}

// addSpire lists a far conifer as the two halves of its outline.
func (s *sheet) addSpire(t *tree) {
	base := t.foot.along(t.stem, t.hem)
	hem, top := s.view.seen(base), s.view.seen(t.foot.plus(t.stem))
	if lesser(hem.z, top.z) < nearM {
		return
	}
	at, apex, radiusPx := s.view.spotOf(hem), s.view.spotOf(top), t.radiusM*s.view.focalPx/hem.z
	tallPx := sqrt((apex.x-at.x)*(apex.x-at.x)+(apex.y-at.y)*(apex.y-at.y)) + 1e-6
	up, steep := spot{(apex.x - at.x) / tallPx, (apex.y - at.y) / tallPx}, abs(s.toward.y)*radiusPx
	tallPx = greater(tallPx, steep)
	sun, nearness := s.view.seen(s.light.sun), 1/greater(mix(hem.z, top.z, 0.4)-0.5*t.radiusM, nearM)
	for _, side := range [...]float32{-1, 1} {
		corners := [...]spot{{at.x + up.x*tallPx, at.y + up.y*tallPx}, {at.x - side*up.y*radiusPx, at.y + side*up.x*radiusPx}, {at.x - up.x*steep, at.y - up.y*steep}}
		if f := s.add(corners[:]); f != nil {
			sunward := -0.55*side*(up.y*sun.x+up.x*sun.y) - 0.55*s.toward.dot(s.light.sun) + 0.55*s.light.sun.y
			f.nearness.first, f.colour = nearness, t.dark.towards(t.bright, uint32(leafShare(sunward, 0.5))*7/8)
		}
	}
}

// addTier lists a cone between two shares of a tree's stem. The lower tiers are the darker.
func (s *sheet) addTier(t *tree, hem, top, radiusM float32, sides int, up float32) {
	base := t.foot.along(t.stem, hem)
	kept := s.view.outOfTheWay(t.foot.along(t.stem, mix(hem, top, 0.3)), radiusM)
	apex := s.view.vertexAt(t.foot.along(t.stem, mix(hem, top, kept)))
	corner := func(i int) vertex {
		reach := 1 - 0.22*float32(i&1)*float32(sides/8)
		return s.view.vertexAt(base.along(t.bearing(float32(i%sides)/float32(sides)+1.3*up), radiusM*kept*reach).along(t.stem, 0.15*(1-reach)))
	}
	last := corner(0)
	for i := 1; i <= sides && kept > 0; i++ {
		next := corner(i)
		normal := normalOf(&apex, &next, &last, &last)
		if outside := normal.dot(apex.at) < 0; outside || base.y > 0 {
			if f := s.addFace(normal, &apex, &next, &last); f != nil && outside {
				normal = normal.unit()
				s.paintLeaves(f, t, &apex, uint8(float32(leafShare(normal.dot(s.light.sun), normal.y))*mix(0.85-0.25*t.canopy, 1.05, up)))
			} else if f != nil {
				f.colour = t.dark
			}
		}
		last = next
	}
}

func (s *sheet) paintLeaves(f *facet, t *tree, anchor *vertex, share uint8) {
	const needlesPerM = 4
	f.colour = t.dark.towards(t.bright, uint32(share))
	if t.pxPerM > needlesPerM && anchor.seen.z > nearM {
		f.fill, f.colour, f.other, f.share = needleFill, t.dark, t.bright, share
		f.anchor, f.scale = anchor.spot, needlesPerM/t.pxPerM
	}
}

func (s *sheet) addPalm(t *tree, radiusPx float32) {
	const fronds = 9
	head := t.foot.along(t.stem, 0.88)
	if radiusPx < trunkPx {
		s.addCrown(t, head, 0.7*t.radiusM, t.seed, t.bright)
		return
	}
	s.addLimb(t.foot.minus(vec{y: 0.8}), head, 0.36, palmBarkAlbedo)
	root := s.view.vertexAt(head)
	for i := range fronds {
		way := t.bearing(float32(i) / fronds)
		reach := vec{way.x, 0.65*float32(i&1) - 0.45, way.z}.scaled(1.1 * t.radiusM * s.view.outOfTheWay(head, t.radiusM))
		tip, arch := s.view.vertexAt(head.plus(reach)), s.view.vertexAt(head.along(reach, 0.55).plus(vec{y: 0.15 * reach.length()}))
		for _, side := range [...]float32{-0.19, 0.19} {
			edge := s.view.vertexAt(head.along(reach, 0.5).along(vec{-reach.z, 0, reach.x}, side))
			for _, end := range [...]*vertex{&root, &tip} {
				normal := normalOf(end, &arch, &edge, &edge)
				if f := s.addFace(normal, end, &arch, &edge); f != nil {
					s.paintLeaves(f, t, &root, leafShare(abs(normal.unit().dot(s.light.sun)), 0.3))
				}
			}
		}
	}
}
