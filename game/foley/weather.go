package foley

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/audio"
	"voxelstrike/audio/effect"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

const (
	windGain, rainGain, seaGain = 0.2, 0.45, 0.4
	// galeMPS is the speed through the air at which the wind is at its loudest.
	galeMPS = 320
	// The sea is sounded at seaProbes points on a ring round the ear, one in every probeTicks.
	seaProbes, probeTicks, seaRingM = 8, 6, 90
)

// weather has a wind and a rain for each ear.
type weather struct {
	winds, rains [2]audio.Drone
	sea          audio.Drone

	// surf is how loud the sea was at each probe, and seaward and swell follow its direction and its mean.
	surf    [seaProbes]float32
	seaward mgl64.Vec3
	swell   float32
	// strike is the seed of the last lightning.
	strike uint32
}

func newWeather() weather {
	return weather{
		winds: [...]audio.Drone{effect.Wind.Drone(1), effect.Wind.Drone(2)}, rains: [...]audio.Drone{effect.Rain.Drone(1), effect.Rain.Drone(2)},
		sea: effect.Sea.Drone(1),
	}
}

func (w *weather) forget() { *w = weather{winds: w.winds, rains: w.rains, sea: w.sea} }

func (f *Foley) hearWeather(frame *scene.Frame) {
	const asideM, stillAir = 4, 0.08
	airMPS := f.ear.velocity.Sub(scene.Widen(frame.Weather.Wind)).Len()
	for i, side := range [...]float64{-asideM, asideM} {
		f.surround(f.weather.winds[i], f.ear.right.Mul(side), float32(min(stillAir+math.Sqrt(airMPS/galeMPS), 1)), windGain)
		f.surround(f.weather.rains[i], f.ear.right.Mul(side), frame.Weather.Rain, rainGain)
	}
	f.hearSea()
	f.hearThunder(&frame.Sky.Lightning)
}

func (f *Foley) surround(drone audio.Drone, offset mgl64.Vec3, load, gain float32) {
	if load > faintest {
		f.mixer.Keep(audio.Hum{Drone: drone, Drive: audio.Drive{Load: load}, Place: f.ear.beside(offset), Gain: gain * f.ear.gain, Priority: audio.High})
	}
}

func seaProbe(nth int) mgl64.Vec3 {
	sin, cos := math.Sincos(2 * math.Pi * float64(nth) / seaProbes)
	return mgl64.Vec3{sin, 0, cos}
}

// hearSea is the louder the more water is near, and comes from its side.
func (f *Foley) hearSea() {
	const sizeM, easeSec, waves = 25, 1, 0.6
	w := &f.weather
	if turn := f.state.Tick / probeTicks; turn != f.since/probeTicks {
		nth := int(max(turn, sim.Tick(0)) % seaProbes)
		at := stage.FixedVector(f.ear.at.Add(seaProbe(nth).Mul(seaRingM)))
		height, depth := f.stage.Snapshot.Land.Sounding(at.X, at.Z)
		if aboveM := float32(stage.Float(at.Y - height - depth)); depth > 0 {
			w.surf[nth] = reach(sizeM, aboveM*aboveM)
		} else {
			w.surf[nth] = 0
		}
		w.seaward = mgl64.Vec3{}
		for i, surf := range w.surf {
			w.seaward = w.seaward.Add(seaProbe(i).Mul(float64(surf)))
		}
	}
	var sum float32
	for _, surf := range w.surf {
		sum += surf
	}
	if w.swell = f.towards(w.swell, min(2*sum/seaProbes, 1), easeSec); w.swell > 10*faintest {
		f.surround(w.sea, w.seaward, waves, seaGain*w.swell)
	}
}

// hearThunder comes from the strike that is drawn.
func (f *Foley) hearThunder(strike *scene.Lightning) {
	const heightM = 300
	if strike.Bolt == 0 || strike.Seed == f.weather.strike {
		return
	}
	f.weather.strike = strike.Seed
	to := mgl64.Vec3{
		math.Remainder(strike.At.X()-f.ear.at.X(), scene.LightningEveryM), heightM, math.Remainder(strike.At.Y()-f.ear.at.Z(), scene.LightningEveryM),
	}
	f.mixer.Play(f.soundOf(f.bank.Thunder(float32(to.Len())), strike.Seed, f.ear.at.Add(to)))
}
