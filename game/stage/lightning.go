package stage

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
)

const (
	// Lightning may strike once in each spell. A strike flickers twice at most, so that there are never
	// three flashes in a second.
	spellSec   = 4
	strikeSec  = 0.9
	fadeSec    = 0.11
	stormsSeed = 0x5708
)

// flashLight is added to the sky's light at the height of a flash.
var flashLight = rgb{0.62, 0.68, 0.95}

// lightningAt depends on the time alone, so every player and every replay sees the same storm.
func lightningAt(sec float64, chance, flashes float32) scene.Lightning {
	spell := math.Floor(sec / spellSec)
	var dice rand.PCG
	dice.Seed(stormsSeed, uint64(spell))
	roll := func() float64 { return float64(dice.Uint64()>>11) / (1 << 53) }
	ageSec := sec - spell*spellSec - roll()*(spellSec-2*strikeSec)
	if roll() >= float64(chance) || ageSec < 0 || ageSec > strikeSec {
		return scene.Lightning{}
	}
	glow := math.Exp(-ageSec / fadeSec)
	if againSec := ageSec - 0.15 - 0.2*roll(); againSec > 0 {
		glow = max(glow, 0.7*math.Exp(-againSec/fadeSec))
	}
	return scene.Lightning{
		At: mgl64.Vec2{roll(), roll()}.Mul(scene.LightningEveryM), Seed: uint32(dice.Uint64()),
		Bolt: float32(glow), Flash: float32(glow) * flashes,
	}
}
