package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/emplaced"
)

// Machine returns a unit as its class sees it, and the part of it that is its class's own.
func (g *Game) Machine(u *Unit) (motion.Machine, motion.Mover) {
	m := motion.Machine{World: &g.world, Body: &u.Body, Vehicle: g.Vehicle(u), Serial: uint32(u.ID), Side: uint8(u.Team)}
	switch m.Vehicle.Class {
	case catalogue.Helicopters:
		return m, &u.Helicopter
	case catalogue.Planes:
		return m, &u.Plane
	case catalogue.Ships:
		return m, &u.Hull
	case catalogue.Robots:
		return m, &u.Robot
	case catalogue.Infantry:
		return m, &u.Soldier
	case catalogue.Emplacements:
		return m, emplaced.Footing{}
	}
	return m, &u.Chassis
}

// moveUnits moves the ships that have decks, and then all that may stand on them.
func (g *Game) moveUnits() {
	units := g.State.Units
	g.world.Decks = g.world.Decks[:0]
	for i := range units {
		if u := &units[i]; g.Vehicle(u).Deck != nil {
			g.move(u)
			g.addDeck(u)
		}
	}
	for i := range units {
		if u := &units[i]; g.Vehicle(u).Deck == nil {
			g.move(u)
		}
	}
}

func (g *Game) addDeck(u *Unit) {
	g.world.Decks = append(g.world.Decks, motion.Deck{Body: u.Body, Serial: uint32(u.ID), Side: uint8(u.Team), Layout: g.Vehicle(u).Deck})
}

// survey brings the world that machines move in up to date with the state.
func (g *Game) survey() {
	g.world.Tick, g.world.Sea, g.world.Decks = g.State.Tick, g.State.Sea, g.world.Decks[:0]
	for i := range g.State.Units {
		if u := &g.State.Units[i]; g.Vehicle(u).Deck != nil {
			g.addDeck(u)
		}
	}
}

func (g *Game) move(u *Unit) {
	m, mover := g.Machine(u)
	velocity := u.Velocity
	outcome := mover.Move(m)
	for _, place := range g.world.Trodden {
		g.dig(place)
	}
	g.world.Trodden = g.world.Trodden[:0]
	if outcome.Impact > 0 {
		g.crash(u, outcome.Impact, velocity.Sub(u.Velocity))
	}
	if outcome.Serviced && u.Alive() {
		g.Service(u)
	}
}

// crash is a unit meeting something, which takes some velocity from it. If that is too hard both are damaged, and a wreck blows up.
func (g *Game) crash(u *Unit, impact fixed.MetresPerSecond, lost fixed.Vec3) {
	const wreckBursts fixed.MetresPerSecond = 12 * fixed.One
	vehicle := g.Vehicle(u)
	towards := u.Position.Add(lost.Unit().Scale(4 * vehicle.Radius))
	switch {
	case u.Alive() && impact > vehicle.SafeImpact:
		damage := g.ram(u, towards, impact, vehicle.ImpactDamage(impact), cause{})
		u.Down = !u.Alive()
		g.bursts = append(g.bursts, burst{
			Blast: catalogue.Blast{BlastDamage: catalogue.Count(damage), BlastRadius: vehicle.Radius},
			at:    u.Position, by: cause{shooter: u.ID, team: u.Team},
		})
	case u.Alive():
		g.ram(u, towards, impact, 0, cause{})
	case !u.Alive() && !u.Down && impact > wreckBursts && vehicle.Flies():
		u.Down = true
		g.blowUp(u, Crashed, cause{})
	}
}

// Service fills a unit's magazines at once, and mends it if it is called in every tick of a few seconds.
func (g *Game) Service(u *Unit) {
	const mendTicks = 5 * TicksPerSecond
	whole := int32(g.Vehicle(u).Health)
	u.Health, u.Faults = min(u.Health+1+whole/mendTicks, whole), u.Faults&^motion.EngineOut
	if u.Health == whole {
		clear(u.Wounds[:])
	}
	g.load(u)
}

// load fills a unit's magazines.
func (g *Game) load(u *Unit) {
	for slot, mount := range g.Vehicle(u).Mounts {
		u.Mounts[slot].Rounds = int32(g.Catalogue.Weapons[mount.Weapon].Magazine)
	}
}
