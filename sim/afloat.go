package sim

import "voxelstrike/fixed"

// swellUnder returns how far the waves lift the water at a point over its mean level.
func (g *Game) swellUnder(point fixed.Vec3) fixed.Metres {
	return g.Land.Swell(g.State.Sea, point.X, point.Z, int64(g.State.Tick)).Height
}

// heave returns how far the waves lift an aircraft that flies as if the water were flat: fully when it
// rests on the water, and less as it rises.
func (g *Game) heave(u *Unit) fixed.Metres {
	const aloft fixed.Metres = 5 * fixed.One
	if u.Flight.Height >= aloft || g.Land.Footing(u.Position) > g.groundUnder(u.Position) {
		return 0
	}
	return g.swellUnder(u.Position).Mul(fixed.One - u.Flight.Height.Div(aloft))
}
