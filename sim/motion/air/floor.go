package air

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
)

// floorUnder returns the height at which an aircraft's origin would rest, below a point or a step above it: on the
// land, the water, a structure or a ship's deck.
func floorUnder(m motion.Machine, at fixed.Vec3) fixed.Metres {
	vehicle := m.Vehicle
	floor := m.Land.Footing(at.Add(motion.Up(vehicle.Bumper.Step - vehicle.Stance)))
	return overDeck(m, at, floor) + vehicle.Stance
}

// overDeck returns a height, or that of a ship's deck under a point if it is higher.
func overDeck(m motion.Machine, at fixed.Vec3, height fixed.Metres) fixed.Metres {
	deck, aboard := m.DeckUnder(at)
	if deck == nil {
		return height
	}
	_, up, _ := deck.Attitude.Axes()
	return max(height, at.Y-(aboard.Y-deck.Layout.Slab.Max.Y).Div(max(up.Y, fixed.Half)))
}

// floorVelocity returns the velocity of what an aircraft stands on.
func floorVelocity(m motion.Machine) fixed.Vec3 {
	if deck, aboard := m.DeckUnder(m.Position); deck != nil {
		return deck.VelocityAt(aboard)
	}
	return fixed.Vec3{}
}
