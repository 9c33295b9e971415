// Package sim is the headless kernel of the game. [Game.Step] is a pure function
// of the [State] and the players' controls: it uses integers only, reads no
// clock, and gives the same bits on every machine.
//
// X is east, Y up and Z south, in metres. On a body, +X is right, +Y up and -Z
// forward.
package sim

import (
	"slices"

	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/town"
)

// Game is a State with the land and the definitions that give it meaning. It
// belongs to one goroutine.
type Game struct {
	State     State
	Land      *world.Land
	Catalogue *catalogue.Catalogue
	// With no Mind nothing follows its orders, and with no Director nothing is won or lost.
	Mind     Mind
	Director Director
	// Lap is told the name of each part of a tick as it ends, for whoever times them.
	Lap func(part string)

	// Scratch space, rebuilt in every tick before it is read.
	world      motion.World
	grid       grid
	events     []Event
	bursts     []burst
	released   []Bullet
	wells      []well
	clouds     []cloud
	structures []structure.Structure
	trunks     []world.Trunk
	sites      []town.Site
}

// New returns a game with nobody in it, to be filled by [Game.AddPlayer] and
// [Game.AddUnit].
func New(source world.Source, seed uint64) *Game {
	land := world.NewLand(source)
	const units, bullets, events, nearby = 64, 512, 256, 256 // room for a small fight
	return &Game{
		State: State{Seed: seed, Sea: world.GentleSea(), Land: land.Mark(), Units: make([]Unit, 0, units), Bullets: make([]Bullet, 0, bullets), Ordnance: make([]Ordnance, 0, units)},
		Land:  land, Lap: func(string) {}, Catalogue: catalogue.Current(), events: make([]Event, 0, events),
		bursts: make([]burst, 0, units), wells: make([]well, 0, units), clouds: make([]cloud, 0, units), structures: make([]structure.Structure, 0, nearby),
		released: make([]Bullet, 0, units), world: motion.NewWorld(land), trunks: make([]world.Trunk, 0, nearby),
	}
}

// Step advances the game by one tick. controls is indexed by PlayerID; a player
// beyond its end is hands-off. The events are good until the next Step.
func (g *Game) Step(controls []Control) []Event {
	s := &g.State
	s.Tick++
	g.events, g.world.Tick, g.world.Sea, g.grid.current = g.events[:0], s.Tick, s.Sea, false

	g.Land.Reserve(len(s.Units))
	g.clearWrecks()
	g.obeyPlayers(controls)
	g.Lap("tick: controls")
	g.moveUnits()
	g.grid.rebuild(s.Units, g.Catalogue)
	g.jostle()
	g.workRobots()
	g.Lap("tick: motion")
	g.flyBullets()
	g.Lap("tick: bullets")
	g.moveOrdnance()
	g.Lap("tick: ordnance")
	// Firing in id order is what keeps State.Bullets sorted.
	for i := range s.Units {
		if u := &s.Units[i]; u.Alive() {
			g.takeAim(u)
			g.workWeapons(u)
			g.plummet(u)
			g.suffer(u)
			if u.Doomed != 0 && s.Tick >= u.Doomed {
				g.hurt(u, u.Health, cause{})
			}
		}
	}
	g.Lap("tick: aim and fire")
	g.release()
	g.detonateBursts()
	g.attract()
	g.Lap("tick: blasts")
	g.keepLookout()
	g.Lap("tick: spotting")
	if g.Director != nil {
		g.Director.Direct(g, g.events)
	}

	s.Land = g.Land.Mark()
	g.rest()
	g.Lap("tick: rules")
	return g.events
}

// Restore rolls the game back to a copy of one of its earlier states, taking
// back what was dug, felled and harmed since.
func (g *Game) Restore(earlier *State) {
	g.State.CopyFrom(earlier)
	g.Land.Rewind(earlier.Land)
	g.rest()
}

// rest remakes from the state alone all the scratch that may be read before the next tick has rebuilt it. So it makes
// no difference, between ticks or to a command, whether the game came to its state by Step or by Restore.
func (g *Game) rest() {
	g.survey()
	g.gatherClouds()
	g.grid.current = false
}

// Vehicle returns the definition of a unit.
func (g *Game) Vehicle(u *Unit) *catalogue.Vehicle { return &g.Catalogue.Vehicles[u.Vehicle] }

func (g *Game) obeyPlayers(controls []Control) {
	for id := range PlayerID(MaxPlayers) {
		var control Control
		if int(id) < len(controls) {
			control = controls[id]
		}
		switch kind := control.Command.Kind; {
		case kind == Join:
			g.join(id, control)
		case kind == NoCommand || !g.State.Player(id).Present:
		case kind == Leave:
			g.leave(id)
		case kind.ForPlayers():
			g.direct(id, control)
		}
		if u := g.State.PlayerUnit(id); u != nil {
			u.Input = control.Input
			g.State.Players[id].Position = u.Position
		}
	}
}

// direct passes a command to whoever has the rules.
func (g *Game) direct(id PlayerID, control Control) {
	g.survey() // what the last tick left there may have been rolled back
	if g.Director != nil {
		g.Director.Obey(g, id, control)
	} else {
		g.Obey(id, control)
	}
}

func (g *Game) takeAim(u *Unit) {
	if _, human := u.Player(); human {
		u.Aim = g.castAim(u)
	} else if u.Driver.Orders != NoDriver && g.Mind != nil {
		g.Mind.Drive(g, u)
	}
}

func (g *Game) clearWrecks() {
	g.RemoveUnits(func(u *Unit) bool {
		return !u.Alive() && g.State.Tick-u.Died >= g.Vehicle(u).WreckLife
	})
}

// RemoveUnits takes units out of the game. It is slices.DeleteFunc without its copy of every Unit.
func (g *Game) RemoveUnits(gone func(*Unit) bool) {
	for i := len(g.State.Units) - 1; i >= 0; i-- {
		if gone(&g.State.Units[i]) {
			g.State.Units, g.grid.current = slices.Delete(g.State.Units, i, i+1), false
		}
	}
}
