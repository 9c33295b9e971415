package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// lobSlopes are the arcs of artillery's reduced charges, as a rise over the straight line to the aim. A mount's Arc
// counts them from one; zero is the flat arc of the full charge.
var lobSlopes = [...]fixed.Num{fixed.One / 5, fixed.One * 2 / 5, fixed.One * 7 / 10, fixed.One * 11 / 10, fixed.One * 17 / 10, fixed.One * 5 / 2}

// chooseArc returns the lowest arc that the gun can fire and that clears the land, or the flat one if none does.
func (g *Game) chooseArc(u *Unit, weapon *catalogue.Weapon, from fixed.Vec3, steepest fixed.Angle) uint8 {
	shot := shotAt(u, weapon, from)
	for arc := range uint8(len(lobSlopes) + 1) {
		direction, speed := lineOfFire(u, weapon, from, arc)
		if arc > 0 && (speed == weapon.MuzzleSpeed || direction.Pitch() > steepest) {
			continue
		}
		if g.clears(&shot, from, u.Velocity.Add(direction.Scale(speed))) {
			return arc
		}
	}
	return 0
}

// clears reports whether a bullet gets to within a few metres of its target before it meets the land. The chords that
// it tests lie under the arc.
func (g *Game) clears(shot *ballistics.Shot, from, velocity fixed.Vec3) bool {
	const chord, nearEnough = fixed.One / 2, 8 * fixed.One
	target, distance := from.Add(shot.Offset), shot.Offset.Flat().Length()
	for t, start := chord, from; t < shot.Lifetime; t += chord {
		end := ballistics.At(shot.Drag, t).Position(from, velocity)
		if share, met := g.Land.Trace(start, end); met {
			at := start.Lerp(end, share)
			return at.Sub(target).Length() < nearEnough || fixed.Apart(at, from) > distance
		}
		if start = end; fixed.Apart(end, from) > distance {
			return true
		}
	}
	return false
}

// aimBeyond is the aim of artillery whose sight line passes over the skyline. The higher it passes, the farther
// behind the crest the aim lies, on the ground.
func (g *Game) aimBeyond(eye fixed.Vec3, yaw, pitch fixed.Angle, longest fixed.Metres) Aim {
	const stride, metresPerRadian = 16 * fixed.One, 3400 // 60 m for each degree
	ahead, _ := motion.Compass(yaw)
	crest, steepest := longest, -fixed.Max
	for distance := stride; distance <= longest; distance += stride + distance/32 {
		at := eye.Add(ahead.Scale(distance))
		if (g.Land.Ceiling(at.X, at.Z) - eye.Y).Div(distance) <= steepest {
			continue
		}
		if slope := (g.world.GroundUnder(at) - eye.Y).Div(distance); slope > steepest {
			crest, steepest = distance, slope
		}
	}
	distance := min(crest+max(pitch-fixed.Atan2(steepest, fixed.One), 0)*metresPerRadian, longest)
	point := g.world.OnGround(eye.Add(ahead.Scale(distance)))
	return Aim{Point: point, Range: point.Sub(eye).Length(), Hit: true, Beyond: true}
}
