package trailer

import (
	"math"

	"voxelstrike/game/film"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/sim"
)

// performance is a scene as it was played.
type performance struct {
	// stir is how much there was to see in each tick from the first, for as long as the hero lived.
	stir []float64
	// kills says whether the hero destroyed an enemy in each.
	kills []bool
}

// judge rates a tick.
func (p *performance) judge(g *sim.Game, events []sim.Event) {
	hero := g.State.PlayerUnit(netplay.LocalPlayer)
	if hero == nil || len(p.stir) < int(g.State.Tick)-1 {
		return
	}
	stir, kill := daring(g, hero), false
	for i := range events {
		e := &events[i]
		stir += spectacle(e, hero, stage.Float(g.Vehicle(hero).Radius))
		if e.Kind == sim.Destroyed && e.Shooter == hero.ID {
			victim := g.State.Unit(e.Victim)
			kill = kill || victim != nil && victim.Team != hero.Team
		}
	}
	p.stir, p.kills = append(p.stir, stir), append(p.kills, kill)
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
func (p *performance) busiest(beforeSec, afterSec float64) (sec float64, kill bool) {
	const settleTicks, peakShare = 2 * sim.TicksPerSecond, 3
	before, after := int(math.Ceil(-beforeSec*sim.TicksPerSecond)), int(math.Ceil(afterSec*sim.TicksPerSecond))
	peak, most := before+settleTicks, math.Inf(-1)
	for i := peak; i+after < len(p.stir); i++ {
		worth := peakShare * p.stir[i]
		for _, stir := range p.stir[i-before : i+after] {
			worth += stir
		}
		if p.kills[i] && !kill || p.kills[i] == kill && worth > most {
			peak, most, kill = i, worth, p.kills[i]
		}
	}
	return film.Seconds(sim.Tick(peak + 1)), kill
}
