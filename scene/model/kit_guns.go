package model

import "strconv"

// mount is a turret and its gun. Its pivot and trunnion are those of the catalogue, and its barrel ends
// the catalogue's length ahead of the trunnion.
type mount struct {
	pivot, trunnion vec
	house           shape   // about the pivot: it turns
	cradle          shape   // about the trunnion: it pitches too
	barrel          shape   // about the trunnion, along -Z: it also recoils
	recoilM         float32 // 0 for a barrel that does not
}

// on makes the mount the one of an index in the catalogue. Its parts are named "turret 0", "gun 0" and so on.
func (m mount) on(index int) recipe {
	c, number := Channel(index), strconv.Itoa(index)
	barrel := moving(vec{}, m.barrel)
	if m.recoilM > 0 {
		barrel.joints = []joint{slides(Recoil+c, axisZ.Mul(m.recoilM))}
	}
	gun := moving(vec{}, m.cradle, turns(GunPitch+c, axisX)).named("gun "+number, 0).carrying(barrel).moved(m.trunnion)
	return moving(vec{}, m.house, turns(TurretYaw+c, axisY).times(-1)).named("turret "+number, 0).moved(m.pivot).carrying(gun)
}

// gunBarrel is a plain barrel from the origin along -Z, with a jacket at its root and a dark bore.
func gunBarrel(p paint, length, radius float32) shape {
	p = p.bare()
	return join(
		cylinder(p.toned(0.8), -0.25*length, 0, 1.5*radius),
		hull(p, circle(-length+3*radius, radius), circle(-0.25*length, 1.2*radius)),
		muzzle(length, 3*radius, 1.25*radius),
	)
}

// muzzle is the last stretch of a barrel of some length.
func muzzle(length, stretch, radius float32) shape {
	return join(cylinder(gunmetal, 0.004-length, stretch-length, radius), cylinder(soot, -length, 0.02-length, 0.62*radius))
}

// cannonBarrel is a tank's: it has a banded sleeve and a fume extractor.
func cannonBarrel(p paint, length, radius float32) shape {
	p = p.bare()
	at := func(share, wider float32) station { return circle(-share*length, wider*radius) }
	return join(
		hull(steel, at(0.2, 1.2), at(0, 1.2)),
		hull(p, at(0.94, 1), at(0.2, 1.3)),
		hull(p.toned(0.76), at(0.58, 1.2), at(0.55, 1.75), at(0.43, 1.75), at(0.4, 1.3)),
		hull(gunmetal, at(0.3, 1.36), at(0.285, 1.36)), hull(gunmetal, at(0.72, 1.2), at(0.705, 1.2)),
		hull(accent, at(0.88, 1.1), at(0.85, 1.1)),
		muzzle(length, 0.07*length, 1.2*radius),
	)
}

// muzzleBrake goes round the end of a barrel of some length and radius.
func muzzleBrake(length, radius float32) shape {
	baffle := box(gunmetal, vec{0, 0, 0.7*radius - length}, vec{4.2 * radius, 2.7 * radius, 0.7 * radius})
	strap := box(iron, vec{0, 1.4 * radius, 2.5*radius - length}, vec{3 * radius, 0.3 * radius, 4.4 * radius})
	return join(baffle.row(3, axisZ.Mul(1.8*radius)), strap.ring(2, axisZ))
}

// gatling is a cluster of barrels from the origin along -Z.
func gatling(length, radius float32) shape {
	tube := beam(steel, 0.5*radius, vec{0, 0.6 * radius, 0}, vec{0, 0.6 * radius, 0.05 - length})
	return join(tube.ring(5, axisZ), cylinder(gunmetal, -0.55*length, -0.5*length, radius), muzzle(length, 0.1*length, radius))
}

// machineGun is on a post that stands on the origin, with its box of rounds.
func machineGun() shape {
	return join(
		beam(iron, 0.06, vec{}, vec{0, 0.26, 0}),
		box(gunmetal, vec{0, 0.3, 0}, vec{0.1, 0.13, 0.5}),
		beam(iron, 0.07, vec{0, 0.31, -0.25}, vec{0, 0.31, -0.5}),
		beam(gunmetal, 0.04, vec{0, 0.31, -0.5}, vec{0, 0.31, -1}),
		box(olive, vec{-0.15, 0.26, -0.05}, vec{0.2, 0.16, 0.12}),
	)
}

// rocketPod has its mouth at the origin.
func rocketPod(length, radius float32) shape {
	collar, waist := circle(0.8*radius, radius), circle(length-0.8*radius, radius)
	tube := box(soot, vec{0, 0.46 * radius, length / 2}, vec{0.27 * radius, 0.27 * radius, length + 0.01})
	return join(
		hull(accent, circle(0, 0.8*radius), collar), hull(trim, collar, waist), hull(paleCoat, waist, circle(length, 0.8*radius)),
		tube.ring(6, axisZ),
	)
}

// launcher is a box of tubes, with the middle of its face at the origin.
func launcher(p paint, columns, rows int, pitch, length float32) shape {
	width, height := pitch*float32(columns), pitch*float32(rows)
	mouth := join(box(soot, vec{}, vec{0.8 * pitch, 0.8 * pitch, 0.02}), box(accent, vec{}, vec{0.4 * pitch, 0.4 * pitch, 0.04}).turned(45, axisZ))
	return join(
		box(p, vec{0, 0, length / 2}, vec{width + 0.2*pitch, height + 0.2*pitch, length}),
		mouth.moved(vec{(pitch - width) / 2, (pitch - height) / 2, 0}).row(columns, axisX.Mul(pitch)).row(rows, axisY.Mul(pitch)),
	)
}

// missile is a finned round of some length, about its centre.
func missile(length float32) shape {
	const radius = 0.1
	nose, tail := -length/2, length/2
	shoulder := circle(nose+0.35, radius)
	return join(
		hull(accent, circle(nose, 0.02), shoulder),
		hull(white, shoulder, circle(tail, radius)),
		crossedFins(gunmetal, tail-0.4, tail-0.02, 0.24),
	)
}

// crossedFins is four swept fins around the Z axis, made of two plates that pass through it.
func crossedFins(p paint, front, back, reach float32) shape {
	const half = 0.012
	across := func(z, halfWidth float32) section { return trapezium(z, -half, half, halfWidth, halfWidth) }
	return loft(p.bare(), across(front, reach/3), across(back, reach)).turned(45, axisZ).paired()
}

// stores hangs a round at each point, for the mount of an index. They go one by one as its rounds are spent.
func stores(index int, round shape, points ...vec) (rack recipe) {
	for i, at := range points {
		gone := float32(i+1) / float32(len(points))
		rack = rack.carrying(moving(at, round.moved(at), shown(Spent+Channel(index), 0, gone-1e-4)))
	}
	return rack
}
