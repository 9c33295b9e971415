package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/ship"
)

// Suits reports whether a vehicle could start at or over a point of the land, and move off to any point of the compass.
func (g *Game) Suits(vehicle *catalogue.Vehicle, site fixed.Vec3) bool {
	m := motion.Machine{World: &g.world, Vehicle: vehicle}
	if vehicle.Class == catalogue.Ships {
		_, afloat := ship.Suits(m, site, 0)
		return afloat
	}
	if vehicle.Flies() {
		return true
	}
	for quarter := range fixed.Num(4) {
		if m.GradeAlong(site, quarter*fixed.HalfPi) > vehicle.MaxGrade {
			return false
		}
	}
	return m.Open(site)
}

// Vacant reports whether no unit or wreck is within a distance of a point on the map, or within its own length.
func (g *Game) Vacant(site fixed.Vec3, distance fixed.Metres) bool {
	for i := range g.State.Units {
		if u := &g.State.Units[i]; fixed.Apart(u.Position, site) < max(distance, 2*g.Vehicle(u).Radius) {
			return false
		}
	}
	return true
}
