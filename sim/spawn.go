package sim

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// Placement describes a new unit. A tank stands on the nearest open ground; an
// aircraft flies at Height above whatever is there, or at its vehicle's
// SpawnHeight if that is zero.
type Placement struct {
	Vehicle catalogue.VehicleID
	Team    Team
	X, Z    fixed.Metres
	Height  fixed.Metres
	Yaw     fixed.Angle
	// Orders are for a unit that no player holds. Its post is Reach ahead of it.
	Orders Orders
	Reach  fixed.Metres
}

// AddUnit adds a unit that no player holds.
func (g *Game) AddUnit(p Placement) UnitID {
	g.State.Placed++
	id := UnitID(g.State.Placed)
	g.place(id, p)
	return id
}

// AddPlayer adds a player and their first unit. It panics beyond [MaxPlayers].
func (g *Game) AddPlayer(p Placement) PlayerID {
	if len(g.State.Players) == MaxPlayers {
		panic("sim: too many players")
	}
	id := PlayerID(len(g.State.Players))
	g.State.Players = append(g.State.Players, Player{Team: p.Team})
	g.seat(id, p)
	return id
}

func (g *Game) respawn(id PlayerID, vehicle catalogue.VehicleID, yaw fixed.Angle) {
	if g.State.PlayerUnit(id) == nil && int(vehicle) < len(g.Catalogue.Vehicles) {
		player := &g.State.Players[id]
		g.seat(id, Placement{Vehicle: vehicle, Team: player.Team, X: player.Position.X, Z: player.Position.Z, Yaw: yaw})
	}
}

// seat gives a player a new unit.
func (g *Game) seat(id PlayerID, p Placement) {
	player := &g.State.Players[id]
	player.Spawns++
	player.Unit = UnitID(id+1)<<makerShift | UnitID(player.Spawns)
	player.Position = g.place(player.Unit, p).Position
}

func (g *Game) place(id UnitID, p Placement) *Unit {
	index, _ := g.State.unitIndex(id)
	g.State.Units = slices.Insert(g.State.Units, index, Unit{
		ID: id, Vehicle: p.Vehicle, Team: p.Team,
		Position: fixed.Vec3{X: p.X, Z: p.Z}, Yaw: fixed.WrapAngle(p.Yaw), Input: Input{}.Aimed(p.Yaw, 0),
	})
	u := &g.State.Units[index]
	vehicle := g.Vehicle(u)
	u.Health = int32(vehicle.Health)
	for slot, mount := range vehicle.Mounts {
		u.Mounts[slot].Rounds = int32(g.Catalogue.Weapons[mount.Weapon].Magazine)
	}

	ahead, right := compass(u.Yaw)
	switch {
	case vehicle.Tank != nil:
		u.Position = g.nearestOpen(u.Position, vehicle)
		u.Position.Y, u.Pitch, u.Roll = g.footing(u, g.supportAt(u, u.Position), ahead, right)
	case vehicle.Helicopter != nil:
		g.launch(u, &vehicle.Helicopter.Airframe, p.Height)
	default:
		u.Velocity = ahead.Scale(vehicle.Jet.CruiseSpeed)
		g.launch(u, &vehicle.Jet.Airframe, p.Height)
	}
	post := u.Position.Add(ahead.Scale(p.Reach))
	u.Driver = Driver{Orders: p.Orders, Post: post, Goal: post, Heading: u.Yaw}
	return u
}

// launch puts a new aircraft at a height above all that it is about to cross.
func (g *Game) launch(u *Unit, frame *catalogue.Airframe, height fixed.Metres) {
	// From the sky, every structure is beneath it.
	const sky, imminent = 30_000 * fixed.One, 5
	vehicle := g.Vehicle(u)
	if height == 0 {
		height = vehicle.SpawnHeight
	}
	u.Position.Y = sky
	below := g.Land.Footing(u.Position)
	highest := below
	for index := range probeCount {
		g.probe(u, frame, &lookout{course: u.Velocity}, index)
		if index < imminent {
			highest = max(highest, u.Flight.Ahead[index].Ground)
		}
	}
	u.Position.Y = highest + height + vehicle.Stance
	u.Flight.Height, u.Flight.Held = highest+height-below, height
}

// nearestOpen looks in widening rings for open ground. With none within some
// 100 km, it returns the place itself.
func (g *Game) nearestOpen(place fixed.Vec3, vehicle *catalogue.Vehicle) fixed.Vec3 {
	const bearings, firstGap, farthest = 12, 4 * fixed.One, 100_000 * fixed.One
	for radius := fixed.Num(0); radius < farthest; radius += max(radius/4, firstGap) {
		for bearing := range fixed.Num(bearings) {
			ahead, _ := compass(fixed.Turn * bearing / bearings)
			if site := g.onGround(place.Add(ahead.Scale(radius))); g.open(site, vehicle) {
				return site
			}
		}
	}
	return g.onGround(place)
}

// open reports whether a point of the ground is dry, with room for a vehicle to turn.
func (g *Game) open(site fixed.Vec3, vehicle *catalogue.Vehicle) bool {
	if g.Land.Depth(site.X, site.Z) > 0 {
		return false
	}
	g.structures = g.Land.Standing(g.structures[:0], site, vehicle.Radius)
	return len(g.structures) == 0
}
