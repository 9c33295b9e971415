package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// jointed reports whether a unit is more robot than anything else, so that its hit boxes are those of its bones.
func (u *Unit) jointed(vehicle *catalogue.Vehicle) bool {
	return vehicle.Robot != nil && u.Robot.FoldShare(vehicle.Robot) < fixed.Half
}

// shape returns the vehicle whose hit boxes a unit has, unless it is jointed.
func shape(vehicle *catalogue.Vehicle) *catalogue.Vehicle {
	if vehicle.Robot != nil {
		return vehicle.Robot.Fold.Form
	}
	return vehicle
}

// Armed reports whether a unit can use a mount. A lost limb takes its weapons with it, and nothing fires in mid-fold.
func (u *Unit) Armed(vehicle *catalogue.Vehicle, slot int) bool {
	return !u.Robot.Lost.Has(vehicle.Mounts[slot].Limb) && (vehicle.Robot == nil || u.Robot.Folded == 0)
}

// maim lands damage on the limb, if any, at a point of a unit's own space, and returns what the body takes of it.
func (g *Game) maim(u *Unit, at fixed.Vec3, damage int32, by cause) int32 {
	vehicle := g.Vehicle(u)
	if !u.jointed(vehicle) || !u.Alive() || by.spares(u) || g.State.Tick < u.Immune {
		return damage
	}
	at, bone := u.Robot.Nearest(&u.Body, vehicle, u.ToWorld(at))
	limb := bone.Limb()
	if limb == catalogue.Trunk {
		return damage
	}
	if u.Robot.Hurt(vehicle.Robot, limb, damage) {
		g.events = append(g.events, Event{
			EventKey: EventKey{Kind: Severed, Source: u.ID, Ordinal: uint32(limb)}, Tick: g.State.Tick,
			Position: at, Direction: at.Sub(u.Position).Unit(), Victim: u.ID, Weapon: by.weapon, Shooter: by.shooter,
		})
	}
	return int32((vehicle.Robot.Limbs.BodyShare * fixed.Num(damage)).Round())
}
