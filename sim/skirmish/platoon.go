package skirmish

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/ship"
)

const (
	// siteAttempts is how many random sites each unit of a platoon may try. The
	// first sightAttempts of them must be in the player's sight.
	siteAttempts  = 96
	sightAttempts = 32
	// The sites tried fan out from narrowArc to wideArc either side of the nose.
	narrowArc fixed.Angle = fixed.Pi / 10
	wideArc   fixed.Angle = fixed.Pi * 2 / 5
)

// sendPlatoons withdraws units that the player has left far behind, and deploys
// a new platoon a little after the last one is gone.
func sendPlatoons(g *sim.Game) {
	s, spec := &g.State, &g.Catalogue.Platoon
	player := s.PlayerUnit(0)
	if player == nil {
		return
	}
	here, farthest, fighting := player.Position, spec.Against(g.Vehicle(player).Class).LeftBehind, false
	g.RemoveUnits(func(u *sim.Unit) bool {
		if u.Team != sim.Red || !u.Alive() {
			return false
		}
		leftBehind := u.Position.Sub(here).Flat().Length() > farthest
		fighting = fighting || !leftBehind
		return leftBehind
	})
	if fighting {
		s.Platoons.Due = s.Tick + spec.Pause
	} else if s.Tick >= s.Platoons.Due {
		deployPlatoon(g, s.PlayerUnit(0))
	}
}

// deployPlatoon places a platoon ahead of a unit. Where the land is steep, wet or
// built on it comes up short; if it is empty, the next is tried after the usual pause.
func deployPlatoon(g *sim.Game, player *sim.Unit) {
	s, spec := &g.State, &g.Catalogue.Platoon
	muster := spec.Against(g.Vehicle(player).Class)
	wave := muster.Waves[int(s.Platoons.Sent)%len(muster.Waves)]
	s.Platoons.Sent++
	s.Platoons.Due = s.Tick + spec.Pause
	random := s.Random(sim.ForDirecting, uint64(s.Platoons.Sent))
	// Adding units moves the player's, so take what is needed from it first.
	eye, yaw := g.SightPoint(player), player.Attitude.Yaw()
	for _, vehicle := range wave {
		m := motion.Machine{World: g.World(), Vehicle: &g.Catalogue.Vehicles[vehicle]}
		if site, found := findSite(g, m, muster, &random, eye, yaw); found {
			g.AddUnit(sim.Placement{Vehicle: vehicle, Team: sim.Red, X: site.X, Z: site.Z, Yaw: random.Between(-fixed.Pi, fixed.Pi), Orders: sim.Patrol})
		}
	}
}

// findSite looks ahead of an eye for a place that suits a machine, in its sight if it can.
func findSite(g *sim.Game, m motion.Machine, muster *catalogue.Muster, random *fixed.Stream, eye fixed.Vec3, yaw fixed.Angle) (site fixed.Vec3, found bool) {
	const hullHeight = fixed.One
	for attempt := range siteAttempts {
		arc := fixed.Lerp(narrowArc, wideArc, fixed.Ratio(attempt, siteAttempts))
		ahead, _ := motion.Compass(yaw + random.Between(-arc, arc))
		site = g.World().OnGround(eye.Add(ahead.Scale(random.Between(muster.Nearest, muster.Farthest))))
		if vacant(g, site, 10*m.Vehicle.Bumper.Radius) && suits(m, site) &&
			(attempt >= sightAttempts || g.InSight(eye, site.Add(fixed.Vec3{Y: hullHeight}))) {
			return site, true
		}
	}
	return fixed.Vec3{}, false
}

// suits reports whether a machine could start at or over a point of the land, and move off.
func suits(m motion.Machine, site fixed.Vec3) bool {
	if m.Vehicle.Class == catalogue.Ships {
		_, afloat := ship.Suits(m, site, 0)
		return afloat
	}
	return m.Vehicle.Flies() || m.Open(site) && drivable(m, site)
}

func vacant(g *sim.Game, site fixed.Vec3, radius fixed.Metres) bool {
	for i := range g.State.Units {
		if g.State.Units[i].Position.Sub(site).Length() < radius {
			return false
		}
	}
	return true
}

// drivable reports whether a machine could move off to every point of the compass.
func drivable(m motion.Machine, site fixed.Vec3) bool {
	for quarter := range fixed.Num(4) {
		if m.GradeAlong(site, quarter*fixed.HalfPi) > m.Vehicle.MaxGrade {
			return false
		}
	}
	return true
}
