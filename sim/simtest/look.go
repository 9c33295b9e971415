package simtest

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

// Float is a number of the simulation's, for comparing.
func Float(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }

// Degrees is Float for an angle.
func Degrees(angle fixed.Angle) float64 { return Float(angle) * 180 / Float(fixed.Pi) }

// Me returns the player's unit, dead or alive.
func (s *Stage) Me() *sim.Unit { return s.State.Unit(s.State.Players[0].Unit) }

// Unhurt reports whether it has all of its health.
func (s *Stage) Unhurt() bool { return s.Me().Health == int32(s.Vehicle(s.Me()).Health) }

// Speed is its speed in m/s.
func (s *Stage) Speed() float64 { return Float(s.Me().Velocity.Length()) }

// North is how many metres north of the origin it is.
func (s *Stage) North() float64 { return -Float(s.Me().Position.Z) }

// Height is that of its underside above what is below it.
func (s *Stage) Height() float64 { return Float(s.Me().Height) }

// Altitude is that of its underside above the level of a plot.
func (s *Stage) Altitude() float64 {
	return Float(s.Me().Position.Y-s.Vehicle(s.Me()).Stance) - worldtest.Level
}

// Altitudes plays some ticks, and gives the least and the greatest altitude.
func (s *Stage) Altitudes(ticks int, in pilot.Input) (least, most float64) {
	least, most = s.Altitude(), s.Altitude()
	for range ticks {
		s.Hold(1, in)
		least, most = min(least, s.Altitude()), max(most, s.Altitude())
	}
	return least, most
}

// HullOf returns a point inside a tank's hull.
func (s *Stage) HullOf(id sim.UnitID) fixed.Vec3 { return hullOf(s.State.Unit(id)) }

func hullOf(u *sim.Unit) fixed.Vec3 { return u.Position.Add(motion.Up(fixed.Ratio(13, 10))) }

// Walled reports whether that point of a unit is inside a structure.
func (s *Stage) Walled(u *sim.Unit) bool { return len(s.Land.Standing(nil, hullOf(u), 0)) > 0 }

// All returns the events of one kind.
func (s *Stage) All(kind sim.EventKind) []sim.Event {
	return slices.DeleteFunc(slices.Clone(s.Events), func(e sim.Event) bool { return e.Kind != kind })
}

// Enemies returns the living units of the red team.
func (s *Stage) Enemies() []sim.Unit {
	return slices.DeleteFunc(slices.Clone(s.State.Units), func(u sim.Unit) bool { return u.Team != sim.Red || !u.Alive() })
}

// Fallen reports whether a structure has come down.
func (s *Stage) Fallen(b structure.Structure) bool {
	return slices.ContainsFunc(s.Land.Within(nil, world.Around(b.At, b.At, 0), 0), func(now structure.Structure) bool {
		return now.At.Flat() == b.At.Flat() && now.Fallen
	})
}

// Dug is how far the ground under a point is below what it was.
func (s *Stage) Dug(point fixed.Vec3) float64 {
	bed := func(l *world.Land) fixed.Num { return l.Height(point.X, point.Z) - l.Depth(point.X, point.Z) }
	return Float(bed(world.NewLand(s.Land.Source())) - bed(s.Land))
}

// EnemyShots counts the shots of all units but the player's.
func (s *Stage) EnemyShots() int {
	return len(slices.DeleteFunc(s.All(sim.Fired), func(e sim.Event) bool { return e.Shooter == s.State.Players[0].Unit }))
}
