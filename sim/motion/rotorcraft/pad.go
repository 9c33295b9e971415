package rotorcraft

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
)

// pad is what a helicopter would land on.
type pad struct {
	// slope is the level part of its upward unit normal. It is known only from just above.
	slope fixed.Vec3
	// velocity is that of a deck, fading to nothing high over it.
	velocity fixed.Vec3
	// friendly says that it is a deck of the helicopter's own side.
	friendly bool
}

func padUnder(m motion.Machine) pad {
	const alongside, aloft fixed.Metres = 35 * fixed.One, 60 * fixed.One
	if deck, aboard := m.DeckUnder(m.Position); deck != nil {
		_, up, _ := deck.Attitude.Axes()
		share := (aloft - m.Height).Div(aloft-alongside).Clamp(0, fixed.One)
		aboard.Y = min(aboard.Y, deck.Layout.Slab.Max.Y+m.Vehicle.Stance)
		return pad{slope: up.Flat(), velocity: deck.VelocityAt(aboard).Scale(share), friendly: deck.Side == m.Side}
	}
	if m.Height >= flareHeight {
		return pad{}
	}
	return pad{slope: slopeUnder(m)}
}

// slopeUnder returns the slope of the land between a helicopter's skids. What is built is taken as level.
func slopeUnder(m motion.Machine) fixed.Vec3 {
	const track, steepest = 3, fixed.One / 3
	if m.Position.Y-m.Vehicle.Stance-m.Height > m.GroundUnder(m.Position)+fixed.Half {
		return fixed.Vec3{}
	}
	fall := func(step fixed.Vec3) fixed.Num {
		return (m.GroundUnder(m.Position.Sub(step)) - m.GroundUnder(m.Position.Add(step))) / track
	}
	const half = track * fixed.Half
	return fixed.Vec3{X: fall(fixed.Vec3{X: half}), Y: fixed.One, Z: fall(fixed.Vec3{Z: half})}.Unit().Flat().Limit(steepest)
}

// bear skids a helicopter that stands on the pad to a stop on it, and keeps it pressed there.
func (p *pad) bear(m motion.Machine) {
	const press fixed.MetresPerSecond = 2 * fixed.One
	slip := p.velocity.Sub(m.Velocity).Flat()
	m.Velocity = m.Velocity.Add(slip.Limit(motion.PerTick(skidGrip)))
	m.Velocity.Y = max(m.Velocity.Y-motion.PerTick(gravity), p.velocity.Y)
	if m.Velocity.Y < p.velocity.Y+press {
		m.Velocity.Y = p.velocity.Y - press
	}
}
