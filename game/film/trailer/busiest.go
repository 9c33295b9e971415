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
	reel *film.Reel
	// stir is how much there was to see in each tick from the first, for as long as the hero lived.
	stir []float64
}

// judge rates a tick.
func (p *performance) judge(g *sim.Game, events []sim.Event) {
	hero := g.State.PlayerUnit(netplay.LocalPlayer)
	if hero == nil || len(p.stir) < int(g.State.Tick)-1 {
		return
	}
	stir := daring(g, hero)
	for i := range events {
		stir += spectacle(&events[i], hero, stage.Float(g.Vehicle(hero).Radius))
	}
	p.stir = append(p.stir, stir)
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

// busiest finds the moment to build a scene round, which shows from so many seconds before it (a negative number) to so many
// after. It counts most, and the rest counts too. The hero lives through it all, if it can.
func (p *performance) busiest(beforeSec, afterSec float64) (sec float64) {
	const settleTicks, peakShare = sim.TicksPerSecond, 3
	before, after := int(math.Ceil(-beforeSec*sim.TicksPerSecond)), int(math.Ceil(afterSec*sim.TicksPerSecond))
	peak, most := before+settleTicks, math.Inf(-1)
	for i := peak; i+after < len(p.stir); i++ {
		worth := peakShare * p.stir[i]
		for _, stir := range p.stir[i-before : i+after] {
			worth += stir
		}
		if worth > most {
			peak, most = i, worth
		}
	}
	return film.Seconds(sim.Tick(peak + 1))
}
