package trailer

import (
	"math"

	"voxelstrike/fixed"
	"voxelstrike/game/film"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/sim"
)

// performance is a scene as it was played.
type performance struct {
	// stir is how much there was to see in each tick from the first, for as long as the hero lived.
	stir []float64
	// victims has an enemy that the hero destroyed in the open in each, or sim.NoUnit.
	victims []sim.UnitID
}

// peak is the moment that a scene is built round.
type peak struct {
	sec    float64
	victim sim.UnitID // if it is a kill
}

// judge rates a tick.
func (p *performance) judge(g *sim.Game, events []sim.Event) {
	hero := g.State.PlayerUnit(netplay.LocalPlayer)
	if hero == nil || len(p.stir) < int(g.State.Tick)-1 {
		return
	}
	stir, victim := daring(g, hero), sim.NoUnit
	for i := range events {
		e := &events[i]
		stir += spectacle(e, hero, stage.Float(g.Vehicle(hero).Radius))
		if u := g.State.Unit(e.Victim); e.Kind == sim.Destroyed && e.Shooter == hero.ID && u != nil && u.Team != hero.Team && inTheOpen(g, u) {
			victim = u.ID
		}
	}
	p.stir, p.victims = append(p.stir, stir), append(p.victims, victim)
}

// inTheOpen reports whether no smoke or wood would hide a unit from a camera near it.
func inTheOpen(g *sim.Game, u *sim.Unit) bool {
	const thinnestWood, aroundM = 0.15, 35 * fixed.One
	for _, way := range [...]fixed.Vec3{{}, {X: aroundM}, {X: -aroundM}, {Z: aroundM}, {Z: -aroundM}} {
		at := u.Position.Add(way)
		if g.Screened(at, u.Position) || !g.Vehicle(u).Flies() && stage.Float(g.Land.Canopy(at.X, at.Z)) > thinnestWood {
			return false
		}
	}
	return true
}

// spectacle is what an event is worth to a camera by the hero. A kill of its own at arm's length is about 30.
func spectacle(e *sim.Event, hero *sim.Unit, radiusM float64) (worth float64) {
	const ownShare, halfAtM, halfAtRadii = 3, 110, 6
	switch e.Kind {
	case sim.Destroyed, sim.Collapsed:
		worth = 10
	case sim.Crashed, sim.Severed:
		worth = 3
	case sim.Fired:
		worth = min(float64(e.Weapon.Calibre)/400, 0.4)
		if e.Weapon.Screen != nil {
			worth = -10 // for the smoke that is coming
		}
	case sim.HitGround, sim.HitUnit, sim.HitStructure, sim.HitWater, sim.Detonated:
		worth = min(stage.Float(e.Weapon.BlastRadius)/12, 2)
	}
	if e.Shooter == hero.ID {
		worth *= ownShare
	}
	far := stage.Vector(e.Position.Sub(hero.Position)).Len() / (halfAtM + halfAtRadii*radiusM)
	return worth / (1 + far*far)
}

// daring is what a tick of flying is worth: the faster, the lower and the higher the walls on both sides, the more.
func daring(g *sim.Game, hero *sim.Unit) float64 {
	const wallsAtM, lowM, worthPerMPS = 160, 25, 2e-4
	if !g.Vehicle(hero).Flies() {
		return 0
	}
	across := hero.Attitude.Ahead().Flat().Unit().Scale(stage.Fixed(wallsAtM))
	wallM := stage.Float(min(
		g.Land.Above(hero.Position.X-across.Z, hero.Position.Z+across.X), g.Land.Above(hero.Position.X+across.Z, hero.Position.Z-across.X),
	) - hero.Position.Y)
	return worthPerMPS * stage.Float(hero.Velocity.Length()) * (1 + max(wallM, 0)/lowM) / (1 + stage.Float(hero.Height)/lowM)
}

// busiest finds the moment round which there is most to see, from so many seconds before it (a negative number) to so many after.
// The hero lives through all of that, and the moment is a kill of its own if any will do.
func (p *performance) busiest(beforeSec, afterSec float64) peak {
	const settleTicks, peakShare = 2 * sim.TicksPerSecond, 3
	before, after := int(math.Ceil(-beforeSec*sim.TicksPerSecond)), int(math.Ceil(afterSec*sim.TicksPerSecond))
	best, most, victim := before+settleTicks, math.Inf(-1), sim.NoUnit
	for i := best; i+after < len(p.stir); i++ {
		worth := peakShare * p.stir[i]
		for _, stir := range p.stir[i-before : i+after] {
			worth += stir
		}
		if kill, had := p.victims[i] != sim.NoUnit, victim != sim.NoUnit; kill && !had || kill == had && worth > most {
			best, most, victim = i, worth, p.victims[i]
		}
	}
	return peak{film.Seconds(sim.Tick(best + 1)), victim}
}
