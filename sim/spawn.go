package sim

import (
	"cmp"
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// Placement describes a new unit. It starts at the nearest place that suits its class; an
// aircraft flies at Height above whatever is there, or at its vehicle's
// SpawnHeight if that is zero.
type Placement struct {
	Vehicle catalogue.VehicleID
	Team    Team
	X, Z    fixed.Metres
	Height  fixed.Metres
	Yaw     fixed.Angle
	// Parked starts a plane at rest: on the catapult of a deck that is there, or else on the ground.
	Parked bool
	// Orders are for a unit that no player holds. Its post is Reach ahead of it.
	Orders Orders
	Reach  fixed.Metres
}

// AddUnit adds a unit that no player holds. It returns NoUnit if there is nowhere for it.
func (g *Game) AddUnit(p Placement) UnitID {
	g.State.Placed++
	id := UnitID(g.State.Placed)
	if g.place(id, p) == nil {
		return NoUnit
	}
	return id
}

// AddPlayer adds a player and their first unit. It panics beyond [MaxPlayers].
func (g *Game) AddPlayer(p Placement) PlayerID {
	id := g.Enlist(p.Team)
	g.Seat(id, p)
	return id
}

// Enlist adds a player who has no unit yet. It panics beyond [MaxPlayers].
func (g *Game) Enlist(team Team) PlayerID {
	if len(g.State.Players) == MaxPlayers {
		panic("sim: too many players")
	}
	g.State.Players = append(g.State.Players, Player{Present: true, Team: team})
	return PlayerID(len(g.State.Players) - 1)
}

// Seat gives a player a new unit.
func (g *Game) Seat(id PlayerID, p Placement) {
	player := &g.State.Players[id]
	player.Spawns++
	player.Unit = UnitID(id+1)<<makerShift | UnitID(player.Spawns)
	if u := g.place(player.Unit, p); u != nil {
		player.Position, u.Holder = u.Position, id+1
	}
}

// place adds a unit, unless its class finds nowhere to put it.
func (g *Game) place(id UnitID, p Placement) *Unit {
	p.Vehicle = g.Catalogue.Unfolded(p.Vehicle)
	index, _ := g.State.UnitIndex(id)
	g.survey()
	g.grid.current = false
	g.State.Units = slices.Insert(g.State.Units, index, Unit{
		ID: id, Vehicle: p.Vehicle, Team: p.Team, Born: g.State.Tick,
		Position: fixed.Vec3{X: p.X, Z: p.Z}, Attitude: fixed.Euler(p.Yaw, 0, 0), Input: pilot.Input{}.Aimed(p.Yaw, 0),
	})
	u := &g.State.Units[index]
	m, mover := g.Machine(u)
	height := cmp.Or(p.Height, m.Vehicle.SpawnHeight)
	if p.Parked {
		height = 0
	}
	if !mover.Place(m, height) {
		g.State.Units = slices.Delete(g.State.Units, index, index+1)
		return nil
	}
	u.Health = int32(m.Vehicle.Health)
	g.arm(u)
	ahead, _ := motion.Compass(p.Yaw)
	post := u.Position.Add(ahead.Scale(p.Reach))
	u.Driver = Driver{Order: Order{Orders: p.Orders, Post: post}, Goal: post, Heading: fixed.WrapAngle(p.Yaw)}
	return u
}
