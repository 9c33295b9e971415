package skirmish

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

const (
	// The first aheadAttempts at a site fan out from narrowArc to wideArc either side of the player's nose, and the
	// rest go all round and come nearer. The first sightAttempts must be in the player's sight.
	sightAttempts, aheadAttempts, siteAttempts = 32, 96, 160

	narrowArc fixed.Angle = fixed.Pi / 10
	wideArc   fixed.Angle = fixed.Pi * 2 / 5
)

// findSite looks round a player for a place that suits a vehicle, and at which the player can see it or soon reach it.
func findSite(g *sim.Game, vehicle catalogue.VehicleID, player *sim.Unit, muster *catalogue.Muster, random *fixed.Stream) (site fixed.Vec3, found bool) {
	m := machine(g, vehicle)
	eye, yaw, height := g.SightPoint(player), player.Attitude.Yaw(), motion.Up(max(m.Vehicle.SpawnHeight, fixed.One))
	for attempt := range siteAttempts {
		arc, nearest, farthest := fixed.Lerp(narrowArc, wideArc, fixed.Ratio(attempt, aheadAttempts)), muster.Nearest, muster.Farthest
		if attempt >= aheadAttempts {
			arc, nearest, farthest = fixed.Pi, nearest/2, (nearest+farthest)/2
		}
		ahead, _ := motion.Compass(yaw + random.Between(-arc, arc))
		site = g.World().OnGround(eye.Add(ahead.Scale(random.Between(nearest, farthest))))
		if !g.Vacant(site, max(10*m.Vehicle.Bumper.Radius, m.Vehicle.Radius)) || !g.Suits(m.Vehicle, site) {
			continue
		}
		unseenWillDo := attempt >= sightAttempts && g.Vehicle(player).Flies() || attempt >= aheadAttempts && m.Vehicle.Flies()
		if unseenWillDo || g.InSight(eye, site.Add(height)) || attempt >= aheadAttempts && walkable(g, player, site) {
			return site, true
		}
	}
	return fixed.Vec3{}, false
}

// machine returns a kind of vehicle in the game's world, with no body.
func machine(g *sim.Game, vehicle catalogue.VehicleID) motion.Machine {
	return motion.Machine{World: g.World(), Vehicle: &g.Catalogue.Vehicles[vehicle]}
}

// walkable reports whether neither deep water nor a steep slope lies straight between a unit on land and a point.
func walkable(g *sim.Game, u *sim.Unit, to fixed.Vec3) bool {
	const stride fixed.Metres = 12 * fixed.One
	vehicle, at := g.Vehicle(u), g.World().OnGround(u.Position)
	way := to.Sub(at).Flat()
	step := way.Unit().Scale(stride)
	for range way.Length().Div(stride).Floor() {
		next := g.World().OnGround(at.Add(step))
		if (next.Y-at.Y).Abs() > stride.Mul(vehicle.MaxGrade) || g.Land.Depth(next.X, next.Z) > vehicle.Ford {
			return false
		}
		at = next
	}
	return vehicle.Class != catalogue.Ships
}
