package skirmish

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// A garrison stands between these distances from its place, and never nearer than the first to a player.
const innerCordon, outerCordon fixed.Metres = 150 * fixed.One, 600 * fixed.One

// tendGarrisons disbands those that are far from every player, and commands the rest. Some player must be alive.
func tendGarrisons(g *sim.Game) {
	r, rules := &g.State.Roaming, &g.Catalogue.Roam
	for i := range r.Garrisons {
		garrison := &r.Garrisons[i]
		if garrison.First != sim.NoUnit && fixed.Apart(garrison.At, g.State.NearestPlayer(garrison.At).Position) > rules.Deserted {
			g.RemoveUnits(func(u *sim.Unit) bool { return belongs(u, garrison) })
			*garrison = sim.Garrison{}
		}
		commandGarrison(g, garrison)
	}
}

// people raises at most one garrison, near a living player.
func people(g *sim.Game, id sim.PlayerID) {
	r, rules, player := &g.State.Roaming, &g.Catalogue.Roam, g.State.PlayerUnit(id)
	here, roamer := player.Position, &r.Roamers[id]
	free := slices.Index(r.Garrisons[:sim.LoneGarrisons+g.State.Headcount()-1], sim.Garrison{})
	if free < 0 {
		return
	}
	held := func(place fixed.Vec3, within fixed.Metres) bool {
		return slices.ContainsFunc(r.Garrisons[:], func(other sim.Garrison) bool {
			return other.First != sim.NoUnit && fixed.Apart(other.At, place) <= within
		})
	}
	for _, site := range roamer.Landmarks[:roamer.Known] {
		if fixed.Apart(site.At, here) < rules.Peopled && !held(site.At, 0) {
			r.Garrisons[free] = raise(g, site.At, rules.Towns[site.Kind])
			return
		}
	}
	if !held(here, rules.Peopled) {
		ahead, _ := motion.Compass(player.Attitude.Yaw())
		at, vehicles := here.Add(ahead.Scale(rules.Peopled/2)), rules.Wilds
		if g.Land.Depth(at.X, at.Z) > 0 {
			vehicles = rules.Waters
		}
		r.Garrisons[free] = raise(g, at, vehicles)
	}
}

func belongs(u *sim.Unit, garrison *sim.Garrison) bool {
	return u.ID >= garrison.First && u.ID <= garrison.Last
}

// raise puts round a place those of some vehicles that the land suits.
func raise(g *sim.Game, at fixed.Vec3, vehicles []catalogue.VehicleID) sim.Garrison {
	const attempts = 24
	garrison, random := sim.Garrison{First: sim.UnitID(g.State.Placed + 1), At: at}, g.State.Random(sim.ForDirecting, 0)
	for _, vehicle := range vehicles {
		for range attempts {
			yaw := random.Between(-fixed.Pi, fixed.Pi)
			site := g.World().OnGround(at.Add(fixed.Direction(yaw, 0).Scale(random.Between(innerCordon, outerCordon))))
			if g.Suits(&g.Catalogue.Vehicles[vehicle], site) && g.Vacant(site, innerCordon/4) && fixed.Apart(site, g.State.NearestPlayer(site).Position) > innerCordon {
				g.AddUnit(sim.Placement{Vehicle: vehicle, Team: sim.Red, X: site.X, Z: site.Z, Yaw: yaw})
				break
			}
		}
	}
	garrison.Last = sim.UnitID(g.State.Placed)
	commandGarrison(g, &garrison)
	return garrison
}

// commandGarrison has a garrison go about its business under a truce, or fight for a while after it is harmed.
func commandGarrison(g *sim.Game, garrison *sim.Garrison) {
	var strength int32
	fired := false
	for i := range g.State.Units {
		if u := &g.State.Units[i]; belongs(u, garrison) {
			strength += u.Health - u.Shield.Spent
		} else if u.Holder != 0 {
			fired = fired || u.Shots > 0 && g.State.Tick-u.LastShot < g.Catalogue.Roam.Grudge
		}
	}
	if strength < garrison.Strength && fired {
		garrison.Calm = g.State.Tick + g.Catalogue.Roam.Grudge
	}
	garrison.Strength = strength
	order := sim.Order{Orders: sim.Patrol, Post: garrison.At, Radius: outerCordon, Truce: true}
	if g.State.Tick < garrison.Calm {
		order = sim.Order{Orders: sim.Attack, Subject: g.State.NearestPlayer(garrison.At).ID, Post: garrison.At}
	}
	for i := range g.State.Units {
		if u := &g.State.Units[i]; belongs(u, garrison) && u.Alive() {
			u.Give(order)
		}
	}
}
