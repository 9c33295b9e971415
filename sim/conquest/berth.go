package conquest

import (
	"cmp"
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// A berth's site is one more than its base, so that a command which names none gets the best.
const anyBerth = 0

// focus is the base where a team's players are most needed: one that the enemy is taking, or else the target.
func focus(war *sim.War, team sim.Team) int {
	if army := &war.Armies[team]; army.Guarding && war.Holdings[army.Guard].HeldBy(team) && war.Holdings[army.Guard].Share > 0 {
		return int(army.Guard)
	}
	return int(war.Armies[team].Target)
}

// berths appends a team's bases, from the nearest to its focus.
func (d *director) berths(dst []sim.Berth, war *sim.War, team sim.Team) []sim.Berth {
	for base := range d.bases {
		if war.Holdings[base].HeldBy(team) {
			dst = append(dst, sim.Berth{Site: uint32(base + 1), Label: d.bases[base].words.label, Position: d.bases[base].at})
		}
	}
	fight := d.bases[focus(war, team)].at
	slices.SortStableFunc(dst, func(a, b sim.Berth) int {
		return cmp.Compare(fixed.Apart(a.Position, fight), fixed.Apart(b.Position, fight))
	})
	return dst
}

// offers reports whether a player of a team may come back in a vehicle. A ship needs an enemy on the shore.
func (d *director) offers(war *sim.War, team sim.Team, id catalogue.VehicleID) bool {
	if int(id) >= len(d.catalogue.Vehicles) {
		return false
	}
	vehicle := &d.catalogue.Vehicles[id]
	return d.rules.Offers(vehicle) && (vehicle.Class != catalogue.Ships || d.shore(war, team, fixed.Vec3{}) != noBase)
}

// shore returns the coastal base nearest to a point that borders a team's own, or noBase.
func (d *director) shore(war *sim.War, team sim.Team, from fixed.Vec3) (shore int) {
	shore, least := noBase, fixed.Max
	for base := range d.bases {
		if b := &d.bases[base]; b.coastal && borders(war, base, team) && fixed.Apart(b.at, from) < least {
			shore, least = base, fixed.Apart(b.at, from)
		}
	}
	return shore
}

// deploy seats a player on the way from a berth to the enemy who is nearest to it. A berth that is lost or a vehicle
// that does not suit is replaced, so that the command always brings them back.
func (d *director) deploy(g *sim.Game, player sim.PlayerID, site uint32, id catalogue.VehicleID) {
	s, team := &g.State, g.State.Players[player].Team
	from := d.bases[headquarters(team)].at
	var room [sim.Bases]sim.Berth
	for i, berth := range d.berths(room[:0], &s.War, team) {
		if i == 0 || berth.Site == site {
			from = berth.Position
		}
	}
	if id = d.catalogue.Unfolded(id); !d.offers(&s.War, team, id) {
		id = d.usual
	}
	at, fight, found := d.approach(g, team, &d.catalogue.Vehicles[id], from)
	if !found {
		id = d.usual
		at, fight, _ = d.approach(g, team, &d.catalogue.Vehicles[id], from)
	}
	s.War.Deeds[player].Vehicle = uint16(id) + 1
	g.SeatApart(player, sim.Placement{Vehicle: id, Team: team, X: at.X, Z: at.Z, Yaw: fight.Sub(at).Yaw()})
}

// The places to come back at lie round a fight, and fan out from the line to the berth. Each pass tries so many
// bearings, at a share of the class's distance.
const bearings = 24

var passes = [...]struct {
	bearings int
	share    fixed.Num
	inSight  bool
}{
	{bearings / 3, fixed.One, true}, {bearings / 3, fixed.One * 2 / 3, true}, {bearings * 2 / 3, fixed.Half, true},
	{bearings / 2, fixed.One * 2 / 3, false}, {bearings, fixed.Half, false}, {bearings, fixed.One, false},
}

// approach finds the fight that is nearest to a berth, and a place from which a vehicle can join it.
func (d *director) approach(g *sim.Game, team sim.Team, vehicle *catalogue.Vehicle, from fixed.Vec3) (at, fight fixed.Vec3, found bool) {
	const gunshot, longestDriveS = 200 * m, 25 // so a slow machine comes back nearer than the rest of its class
	s, distance := &g.State, min(d.rules.Branch(vehicle.Class).Approach, gunshot+longestDriveS*vehicle.TopSpeed)
	if vehicle.Class == catalogue.Ships {
		from = d.bases[d.shore(&s.War, team, from)].wharf
	}
	if fight = d.nearestFight(g, team, from); s.Tick == 0 && vehicle.Class != catalogue.Ships {
		fight = d.bases[middle].at // where the vanguards are about to meet
	}
	back := from.Sub(fight).Yaw()
	if fixed.Apart(from, fight) < d.rules.Radius {
		back = d.bases[headquarters(team)].at.Sub(fight).Yaw()
	}
	for _, pass := range passes {
		for try := range pass.bearings {
			ahead, _ := motion.Compass(back + fanned(try, fixed.Turn/bearings))
			at = g.World().OnGround(fight.Add(ahead.Scale(distance.Mul(pass.share))))
			_, room := g.NearestOnSurface(team, at)
			if room >= distance/3 && g.Vacant(at, 2*vehicle.Radius) && g.Suits(vehicle, at) && (!pass.inSight || looksOn(g, vehicle, at, fight)) {
				return at, fight, true
			}
		}
	}
	return from, fight, g.Suits(vehicle, from)
}

// nearestFight returns where the enemy on the ground or the water that is nearest to a point is. With none, it is the
// team's target.
func (d *director) nearestFight(g *sim.Game, team sim.Team, point fixed.Vec3) fixed.Vec3 {
	if enemy, _ := g.NearestOnSurface(team, point); enemy != nil {
		return enemy.Position
	}
	return d.bases[g.State.War.Armies[team].Target].at
}

func looksOn(g *sim.Game, vehicle *catalogue.Vehicle, at, fight fixed.Vec3) bool {
	const hull = 2 * m
	return vehicle.Class == catalogue.Planes || g.InSight(at.Add(motion.Up(max(vehicle.SpawnHeight, hull))), fight.Add(motion.Up(hull)))
}
