package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// cloud is a ball of smoke that nobody sees through.
type cloud struct {
	centre fixed.Vec3
	radius fixed.Metres
}

// Cloud returns the radius of the ball round a smoke canister that hides things at a tick.
func (o *Ordnance) Cloud(weapon *catalogue.Weapon, now Tick) fixed.Metres {
	if o.Phase != Smoking {
		return 0
	}
	screen := weapon.Screen
	ticks := min(now-o.Since, o.Launch+weapon.Lifetime-now, screen.Billow)
	return screen.Radius * fixed.Num(max(ticks, 0)) / fixed.Num(screen.Billow)
}

func (g *Game) gatherClouds() {
	g.clouds = g.clouds[:0]
	for i := range g.State.Ordnance {
		if o := &g.State.Ordnance[i]; o.Phase == Smoking {
			g.clouds = append(g.clouds, cloud{o.Position, o.Cloud(&g.Catalogue.Weapons[o.Weapon], g.State.Tick)})
		}
	}
}

// moveSmoke flies a canister until it lands or its fuse burns down, and then leaves its cloud standing there.
func (g *Game) moveSmoke(o *Ordnance, weapon *catalogue.Weapon) {
	switch {
	case g.outlived(o, weapon):
		o.Phase = spent
	case o.Phase == Flying:
		if o.fall(weapon); g.land(o) || g.State.Tick-o.Launch >= weapon.Screen.Fuse {
			o.Position, o.Velocity = g.world.OnGround(o.Position).Add(motion.Up(weapon.Screen.Radius/4)), fixed.Vec3{}
			g.enter(o, Smoking)
		}
	}
}

// Screened reports whether smoke lies between two points, in the tick that is being played or has just been. Those
// that nearly touch see each other even inside it.
func (g *Game) Screened(from, to fixed.Vec3) bool {
	const armsLength = 15 * fixed.One
	west, east, north, south := min(from.X, to.X), max(from.X, to.X), min(from.Z, to.Z), max(from.Z, to.Z)
	var along fixed.Vec3
	var length fixed.Metres
	for i := range g.clouds {
		c := &g.clouds[i]
		if c.centre.X+c.radius < west || c.centre.X-c.radius > east || c.centre.Z+c.radius < north || c.centre.Z-c.radius > south {
			continue
		}
		if length == 0 {
			if along, length = to.Sub(from).Unit(), to.Sub(from).Length(); length < armsLength {
				return false
			}
		}
		offset := c.centre.Sub(from)
		if miss := offset.Sub(along.Scale(offset.Dot(along).Clamp(0, length))); max(miss.X.Abs(), miss.Z.Abs()) < c.radius && miss.Length() < c.radius {
			return true
		}
	}
	return false
}
