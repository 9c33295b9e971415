package stage

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// Warnings are what a pilot is told of their machine. The HUD shows them, and package foley sounds them.
type Warnings struct {
	// Missile is the nearest missile or torpedo that is homing on it, or nil. Painted says that an enemy has a lock.
	Missile *sim.Ordnance
	Painted bool
	Trouble Trouble
	// Failing says that little of its hull is left.
	Failing bool
}

// Trouble is the one thing that is most wrong with how a machine is going.
type Trouble uint8

// The troubles, from the worst.
const (
	NoTrouble Trouble = iota
	VortexRing
	RotorSlow
	EngineOut
	Stall
	TooHigh
	Stuck
	Aground
)

// Warnings are those of a living unit of the latest tick.
func (s *Stage) Warnings(u *sim.Unit) Warnings {
	now, vehicle := &s.Snapshot.Now, &s.catalogue.Vehicles[u.Vehicle]
	return Warnings{
		Missile: now.Hunter(u), Painted: now.Threat(u) != sim.Unthreatened, Trouble: s.trouble(u, vehicle),
		Failing: Failing(u, vehicle),
	}
}

// Failing reports whether little of a unit's hull is left.
func Failing(u *sim.Unit, vehicle *catalogue.Vehicle) bool {
	return float32(u.Health) < burningShare*float32(vehicle.Health)
}

func (s *Stage) trouble(u *sim.Unit, vehicle *catalogue.Vehicle) Trouble {
	switch manual, class := u.Input.Holds(pilot.Manual), vehicle.Class; {
	case class == catalogue.Helicopters && u.Helicopter.InRing():
		return VortexRing
	case class == catalogue.Helicopters && manual && u.Helicopter.RotorSlow() && u.Height > 10*fixed.One:
		return RotorSlow
	case class == catalogue.Helicopters && u.Has(motion.EngineOut):
		return EngineOut
	case class == catalogue.Planes && u.Plane.StallWarning(vehicle.Plane):
		return Stall
	case vehicle.Flies() && s.Ceiling() > 0 && u.Height > s.Ceiling():
		return TooHigh
	case class == catalogue.GroundVehicles && manual && u.Chassis.Trouble > sim.TicksPerSecond/2:
		return Stuck
	case class == catalogue.Ships && u.Hull.Aground:
		return Aground
	}
	return NoTrouble
}

// Ceiling is the height above the ground that the player has been told to keep under, or zero.
func (s *Stage) Ceiling() fixed.Metres {
	for i := range s.Report.Beacons {
		if ceiling := s.Report.Beacons[i].Ceiling; ceiling > 0 {
			return ceiling
		}
	}
	return 0
}

// Result is what a player is told that a shot of theirs has done.
type Result uint8

// The results. In the last three, the shot did little or nothing.
const (
	NoResult Result = iota
	Killed
	Damaged
	Shielded
	Glanced
	Held
)

// Result is that of an event whose Shooter is of a team.
func (s *Stage) Result(e *sim.Event, team sim.Team) Result {
	victim := s.Snapshot.Now.Unit(e.Victim)
	hostile := victim != nil && victim.Team != team
	turned := e.Kind == sim.HitUnit && hostile && victim.Alive() && (e.Shielded || 2*e.Damage < int32(e.Weapon.Damage+e.Weapon.BlastDamage))
	switch {
	case e.Kind == sim.Destroyed && hostile:
		return Killed
	case turned && e.Shielded:
		return Shielded
	case turned && e.Outcome == catalogue.Ricocheted:
		return Glanced
	case turned && e.Outcome == catalogue.Stopped:
		return Held
	case e.Damage > 0:
		return Damaged
	}
	return NoResult
}
