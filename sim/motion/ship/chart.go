package ship

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// Soundings are taken on grids of these spacings, so that the land's cache has most of them already.
const (
	fineChart   fixed.Metres = 4 * fixed.One
	coarseChart fixed.Metres = 8 * fixed.One
)

// charted returns the depth at the nearest point of a grid.
func charted(w *motion.World, at fixed.Vec3, spacing fixed.Metres) fixed.Metres {
	return w.Land.Depth((at.X+spacing/2)&^(spacing-1), (at.Z+spacing/2)&^(spacing-1))
}

// safeDepth is the least water that a ship goes into by choice.
func safeDepth(spec *catalogue.Ship) fixed.Metres { return spec.Draught*5/4 + fixed.Half }

// lookout is how far beyond its bow a ship looks: twice its stopping distance from flank speed, and half its length.
func lookout(vehicle *catalogue.Vehicle) fixed.Metres {
	spec := vehicle.Ship
	return spec.FlankSpeed.Mul(spec.FlankSpeed).Div(spec.Acceleration+spec.Coasting) + spec.Length/2
}

// seaRoom returns how far, up to a reach, a ship at a place could go along a level line before its bow met a
// shoal or a structure. It is negative if the ship has no room to lie that way.
func seaRoom(m motion.Machine, from, ahead fixed.Vec3, reach fixed.Metres) fixed.Metres {
	spec := m.Vehicle.Ship
	stride, bow := max(2*spec.HalfWidth, 2*coarseChart), spec.Length/2
	for run := stride / 2; run < bow+reach; run += stride {
		// The channel that it wants is narrow at first, so that a bank alongside does not bar every way.
		width := min(fixed.Half+run.Div(4*spec.Length), fixed.One)
		if !navigable(m, from.Add(ahead.Scale(run)), ahead, spec.Beam.Mul(width), stride.Mul(width)*3/4) {
			return run - stride - bow
		}
	}
	return reach
}

// navigable reports whether there is deep water at a distance to both sides of a point, and within a radius of it no
// structure that a ship could not pass under.
func navigable(m motion.Machine, at, ahead fixed.Vec3, aside, radius fixed.Metres) bool {
	spec := m.Vehicle.Ship
	side := fixed.Vec3{X: -ahead.Z, Z: ahead.X}.Scale(aside)
	if min(charted(m.World, at.Add(side), coarseChart), charted(m.World, at.Sub(side), coarseChart)) < safeDepth(spec) {
		return false
	}
	there := motion.Body{Position: at}
	m.Body = &there
	m.GatherWalls(radius)
	return m.Overlap(motion.Bumper{At: at.Sub(motion.Up(spec.Draught)), Radius: radius, Height: spec.Draught + spec.AirDraught + fixed.One}) == 0
}
