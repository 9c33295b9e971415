package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// cruise steers a missile that keeps to a height, and reports false once it is time for it to dive on its goal.
func (g *Game) cruise(o *Ordnance, seeker *catalogue.Seeker) bool {
	offset := o.Goal.Sub(o.Position)
	left := offset.Flat().Length()
	switch {
	case seeker.Hug == 0:
		return false
	case seeker.Guidance == catalogue.ByLoitering:
		if o.Target != NoUnit || o.Decoy != 0 {
			return false
		}
		g.hug(o, seeker, circling(offset.Flat(), seeker.Watch/3), fixed.Max)
	case !o.Guided || left < max(o.Velocity.Length(), -offset.Y*3/2):
		return false
	default:
		g.hug(o, seeker, offset.Flat().Unit(), left)
	}
	return true
}

// circling returns the level heading that brings something on to a circle, whose centre is at an offset, and keeps it there.
func circling(offset fixed.Vec3, radius fixed.Metres) fixed.Vec3 {
	const steepest = 8 * fixed.One
	inward := offset.Unit()
	outside := min((offset.Length() - radius).Div(max(radius/2, fixed.One)), steepest)
	return inward.Scale(outside).Add(fixed.Vec3{X: -inward.Z, Z: inward.X}).Unit()
}

// hug turns a missile towards a level heading, at the least slope that clears all that lies ahead within a distance.
func (g *Game) hug(o *Ordnance, seeker *catalogue.Seeker, heading fixed.Vec3, within fixed.Metres) {
	const looks, looksPerSecond, steepest, overRoofs = 6, 4, fixed.One, 500 * fixed.One
	speed, slope := max(o.Velocity.Length(), fixed.One), -steepest
	for look := range fixed.Num(looks) {
		ahead := max(min(speed*(look+1)/looksPerSecond, within), fixed.One)
		top := g.Land.Footing(o.Position.Add(heading.Scale(ahead)).Add(motion.Up(overRoofs)))
		slope = max(slope, (top + seeker.Hug - o.Position.Y).Div(ahead))
	}
	way := heading.Add(motion.Up(min(slope, steepest))).Unit()
	if !g.InSight(o.Position, o.Position.Add(way.Scale(min(speed, within/2)))) {
		way = heading.Add(motion.Up(2 * steepest)).Unit()
	}
	o.Velocity = withinCone(way, o.Velocity.Unit(), motion.PerTick(seeker.TurnRate.Radians())).Scale(speed)
}
