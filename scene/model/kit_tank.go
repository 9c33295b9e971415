package model

// tankHull is a tub between a pair of tracks, under a deck that overhangs them and slopes down to the nose. The origin is on
// the ground, under its middle.
type tankHull struct {
	tracks
	nose, brow, tail float32 // the Z of the foot of the glacis, of its top, and of the rear plate
	roof             float32 // the Y of the deck
	inset            float32 // how much narrower each side is at the deck
}

// fender is the Y of the underside of what overhangs the tracks.
func (t tracks) fender() float32 { return t.height + roomM + 0.02 }

// tub is the lower hull, between the tracks.
func (t tracks) tub(nose, tail float32) shape {
	half, floor := t.x-t.width/2-0.03, 0.4*t.height
	return join(
		loft(trimArmour, deck(floor, nose+0.7*t.height, tail-0.4*t.height, half, half), deck(t.fender(), nose, tail, half, half)),
		box(iron, vec{0.65 * half, 0.9 * t.height, nose + 0.18*t.height}, vec{0.1, 0.22, 0.26}.Mul(t.height)).paired(),
	)
}

func (h tankHull) halfWidth() float32 { return h.x + h.width/2 + 0.03 }

// plating is the whole hull, with its lamps, mud flaps and the side's chevron.
func (h tankHull) plating() shape {
	const lipM = 0.03
	floor, half := h.fender(), h.halfWidth()
	across := func(z, top float32) section {
		return trapezium(z, floor, top, half, half-h.inset*(top-floor)/(h.roof-floor))
	}
	flap := func(z, out float32) shape {
		return plank(rubber, vec{h.x, floor + lipM, z}, vec{h.x, 0.72 * floor, z + out}, h.width, lipM)
	}
	return join(
		h.tub(h.nose, h.tail),
		loft(armour, across(h.nose, floor+lipM), across(h.brow, h.roof), across(h.tail, h.roof)),
		h.onGlacis(chevron(accent, 0.6*half), 0, 0.4),
		join(
			headlamp(0.2).moved(h.glacisAt(h.x-h.inset/2, 0.22)), flap(h.nose+0.06, -0.14), flap(h.tail, 0.12),
			box(redLamp, vec{h.x - h.inset/2, floor + 0.12, h.tail}, vec{0.16, 0.07, 0.06}),
		).paired(),
	)
}

// glacisAt is the point that is a share of the way up the glacis.
func (h tankHull) glacisAt(x, share float32) vec {
	return lerp(vec{x, h.fender() + 0.03, h.nose}, vec{x, h.roof, h.brow}, share)
}

// onGlacis stands a fitting there.
func (h tankHull) onGlacis(s shape, x, share float32) shape {
	return s.on(h.glacisAt(x, share), h.glacisAt(0, 1).Sub(h.glacisAt(0, 0)).Cross(axisX))
}

// skirts hang over both tracks as a row of panels, the first with the side's stripes.
func (h tankHull) skirts(panels int, bottom, thickness float32) shape {
	pitch, top, x := (h.back-h.front)/float32(panels), h.fender()+0.08, h.halfWidth()+thickness/2
	first := vec{x, (bottom + top) / 2, h.front + pitch/2}
	return join(
		box(darkArmour, first, vec{thickness, top - bottom, pitch - 0.05}).row(panels, axisZ.Mul(pitch)),
		box(accent, first, vec{thickness + 0.08, 0.8 * (top - bottom), 0.12 * pitch}).row(2, axisZ.Mul(0.22*pitch)),
	).paired()
}

// tankRoofGun is a machine gun behind a shield, on a ring at a point of a roof. Its trunnion is 0.4 m over that, and its
// barrel 1.1 m long.
func tankRoofGun(at vec) mount {
	return mount{
		pivot: at, trunnion: at.Add(axisY.Mul(0.4)),
		house: join(hull(darkArmour.bare(), circle(0, 0.34), circle(0.14, 0.28)).upright(), beam(iron, 0.12, vec{}, axisY.Mul(0.36))),
		cradle: join(
			box(gunmetal, vec{}, vec{0.14, 0.16, 0.6}), box(olive, vec{-0.19, -0.03, 0}, vec{0.22, 0.2, 0.16}),
			box(armour.bare(), vec{0, 0.03, -0.33}, vec{0.56, 0.36, 0.04}),
		),
		barrel: gunBarrel(gunmetal, 1.1, 0.03),
	}
}

// tankCasting is a round turret, or any other turned part, that stands on the origin. Each girth's z is a height.
func tankCasting(p paint, profile ...girth) shape { return lathe(p.bare(), 12, profile...).upright() }

// tankCoaxial is a machine gun in a mantlet, with its muzzle at a point.
func tankCoaxial(muzzle vec) shape {
	const lengthM = 0.7
	return gunBarrel(gunmetal, lengthM, 0.03).moved(muzzle.Add(axisZ.Mul(lengthM)))
}
