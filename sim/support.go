package sim

import "voxelstrike/fixed"

// ledge is the most by which a deck or rubble under one side of a hull differs from
// that under its middle. Any more is a wall or a drop, which does not tilt it.
const ledge fixed.Metres = 3 * fixed.One / 2

// support is what bears a tank at a point.
type support struct {
	height fixed.Metres
	// depth is that of the water that the tank is in.
	depth fixed.Metres
	// built says that it is a deck, a roof or rubble.
	built bool
}

// supportAt returns what would bear a tank at a point. A living one rides the waves of
// water that is too deep to ford, and a wreck sinks.
func (g *Game) supportAt(u *Unit, at fixed.Vec3) support {
	vehicle, surface := g.Vehicle(u), g.groundUnder(at)
	at.Y += vehicle.Bumper.Step
	if top := g.Land.Footing(at); top > surface {
		return support{height: top, built: true}
	}
	depth := g.Land.Depth(at.X, at.Z)
	if u.Alive() {
		return support{height: surface - min(depth, vehicle.Tank.Ford-g.swellUnder(at)), depth: depth}
	}
	return support{height: surface - depth, depth: depth}
}

// footing returns the pose of a hull that rests on what is under the middle of each
// of its four sides.
func (g *Game) footing(u *Unit, under support, ahead, right fixed.Vec3) (height fixed.Metres, pitch, roll fixed.Angle) {
	vehicle := g.Vehicle(u)
	side := func(offset fixed.Vec3) fixed.Metres {
		s := g.supportAt(u, u.Position.Add(offset))
		if (s.built || under.built) && (s.height-under.height).Abs() > ledge {
			return under.height
		}
		return s.height
	}
	hull := vehicle.HitBoxes[0].Max
	bow, stern := side(ahead.Scale(hull.Z)), side(ahead.Scale(-hull.Z))
	port, starboard := side(right.Scale(-hull.X)), side(right.Scale(hull.X))
	height = (bow+stern+port+starboard)/4 + vehicle.Stance
	return height, fixed.Atan2(bow-stern, 2*hull.Z), fixed.Atan2(port-starboard, 2*hull.X)
}
