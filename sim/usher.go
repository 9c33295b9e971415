package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// SeatApart is [Game.Seat] at the first place, on a spiral out from the placement's, at which the new unit touches no
// other. It returns the unit, or nil if the world has no place for it.
func (g *Game) SeatApart(id PlayerID, p Placement) *Unit {
	const (
		tries  = 96
		golden = 24 * fixed.One / 10 // radians between two points of Vogel's spiral, which fills a disc evenly
		pace   = 6 * fixed.One
	)
	from, spacing := fixed.Vec3{X: p.X, Z: p.Z}, pace+3*g.Catalogue.Vehicles[p.Vehicle].Radius
	for try := 1; ; try++ {
		g.Seat(id, p)
		u := g.State.PlayerUnit(id)
		if u == nil || try == tries || !g.touches(u) {
			return u
		}
		g.unseat(id)
		way, _ := motion.Compass(p.Yaw + fixed.HalfPi + golden*fixed.Num(try-1))
		site := from.Add(way.Scale(spacing.Mul(fixed.Int(try).Sqrt() + fixed.Ratio(try, 8))))
		p.X, p.Z = site.X, site.Z
	}
}

// unseat takes back the unit that a player has just been given, and which no tick has seen.
func (g *Game) unseat(id PlayerID) {
	player := &g.State.Players[id]
	g.RemoveUnits(func(u *Unit) bool { return u.ID == player.Unit })
	player.Unit = NoUnit
	player.Spawns--
}

// touches reports whether a player's unit overlaps any other but the one that they are leaving, or stands in a wreck's
// smoke. An aircraft may be over a deck.
func (g *Game) touches(u *Unit) bool {
	const smoke = 2 // times as far as they would touch
	vehicle := g.Vehicle(u)
	for i := range g.State.Units {
		other := &g.State.Units[i]
		if other.Holder == u.Holder && other.Alive() || vehicle.Flies() && g.Vehicle(other).Deck != nil {
			continue
		}
		room := vehicle.Radius + g.Vehicle(other).Radius
		if !other.Alive() {
			room *= smoke
		}
		if other.Position.Sub(u.Position).Length() < room {
			return true
		}
	}
	return false
}

// Usher seats a player who has no unit near a placement, in the first of some vehicles that has a place there: dry
// land for what cannot swim, and water for a ship. Those that no player may have are passed over.
// It returns the unit, or nil.
func (g *Game) Usher(id PlayerID, p Placement, choices ...catalogue.VehicleID) *Unit {
	const near = 3000 * fixed.One
	player := &g.State.Players[id]
	p.Team = player.Team
	for _, p.Vehicle = range choices {
		if !g.Catalogue.Allows(p.Vehicle) {
			continue
		}
		was, u := player.Position, g.SeatApart(id, p)
		if u != nil && fixed.Apart(u.Position, fixed.Vec3{X: p.X, Z: p.Z}) < near && !g.swamped(u) {
			return u
		}
		g.unseat(id)
		player.Position = was
	}
	return nil
}

// swamped reports whether a unit that belongs on land is in more water than it can ford.
func (g *Game) swamped(u *Unit) bool {
	vehicle, x, z := g.Vehicle(u), u.Position.X, u.Position.Z
	return !vehicle.Flies() && vehicle.Class != catalogue.Ships && g.Land.Depth(x, z) > vehicle.Ford && g.Land.Footing(u.Position) <= g.Land.Height(x, z)
}

// Beside returns a placement with the living player who is nearest to a place, facing their way. With nobody
// alive, it is at the place.
func (g *Game) Beside(place fixed.Vec3) Placement {
	if friend := g.State.NearestPlayer(place); friend != nil {
		return Placement{X: friend.Position.X, Z: friend.Position.Z, Yaw: friend.Attitude.Yaw()}
	}
	return Placement{X: place.X, Z: place.Z}
}

// UsualVehicle is the id of [DefaultVehicle], which has a place anywhere.
func (g *Game) UsualVehicle() catalogue.VehicleID {
	id, _ := g.Catalogue.FindVehicle(DefaultVehicle) // a test holds that there is one
	return id
}
