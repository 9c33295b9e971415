package tactics

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// settle tightens its aim by one look's worth, loosens it by as much as the target has jinked since the last, and
// draws the next error. While the aim is wide that error is never small, so the first shots are near misses.
func (c *crew) settle(at, velocity fixed.Vec3, size fixed.Metres) {
	const (
		jolt    fixed.MetresPerSecond = fixed.One // what rough ground does to a steady target
		largest fixed.Metres          = 8 * fixed.One
		wildest                       = 6 // the error is no more than the distance over this
	)
	jink := max(velocity.Sub(c.Drift).Length()-jolt, 0)
	c.Exposure = (c.Exposure + fixed.Ratio(int(lookTicks), int(c.sharp.Settle)) - jink.Div(c.rules.Jink)).Clamp(0, fixed.One)
	c.Drift = velocity

	offset := at.Sub(c.u.Position)
	line, distance, raw := offset.Unit(), offset.Length(), fixed.One-c.Exposure
	blast := c.g.Catalogue.Weapons[c.vehicle.Mounts[catalogue.Primary].Weapon].BlastRadius
	widest := distance.Mul(fixed.Lerp(c.sharp.Wide.Radians(), c.sharp.Tight.Radians(), c.Exposure)) +
		(min(size, largest) + blast/2).Mul(raw) + velocity.Cross(line).Length().Mul(c.sharp.Lag)
	miss := min(widest.Mul(c.dice.Between(raw/2, fixed.One)), distance/wildest)
	sin, cos := fixed.SinCos(c.dice.Between(-fixed.Pi, fixed.Pi))
	right := fixed.Vec3{X: -line.Z, Z: line.X}.Unit()
	c.Error = right.Scale(miss.Mul(cos)).Add(right.Cross(line).Scale(miss.Mul(sin) / 2))
}

// engaged reports whether it has something in sight that it may point at. A plane goes where it points.
func (c *crew) engaged() bool {
	if c.is(catalogue.Planes) && (c.Orders == sim.Travel || c.Plan != sim.Advancing) {
		return false
	}
	turnsTail := c.Plan == sim.Withdrawing && (c.is(catalogue.Helicopters) || c.is(catalogue.Infantry))
	return c.Sighted != 0 && !turnsTail
}

// mark returns the point that it is trying to hit.
func (c *crew) mark() fixed.Vec3 {
	if c.Shelling {
		return c.Post
	}
	return c.g.Centre(c.target)
}

// aim sets the unit's Aim, and returns the input that looks there: at its mark, or else along its heading.
func (c *crew) aim() pilot.Input {
	if !c.engaged() {
		c.u.Aim = sim.Aim{}
		return pilot.Input{}.Aimed(c.Heading, 0)
	}
	point := c.mark().Add(c.Error)
	line := point.Sub(c.u.Position.Add(motion.Up(c.vehicle.Sight.Height)))
	c.u.Aim = sim.Aim{Point: point, Range: line.Length(), Hit: true, Unit: c.Target, Drift: c.Drift}
	return pilot.Input{}.AimedAlong(line)
}
