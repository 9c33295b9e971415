package foley_test

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/fixed"
	"voxelstrike/game/foley"
	"voxelstrike/scene/model"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/simtest"
)

var fullPower = audio.Drive{Revs: 1, Load: 1, Speed: 0.8, Surface: audio.Road}

// machines is every vehicle that has an engine.
func machines() (all []*catalogue.Vehicle) {
	for i := range catalogue.Builtin().Vehicles {
		if v := &catalogue.Builtin().Vehicles[i]; v.Class != catalogue.Infantry && v.Class != catalogue.Emplacements {
			all = append(all, v)
		}
	}
	return all
}

// homeMade is a copy of a vehicle under a key that has no recipe.
func homeMade(v *catalogue.Vehicle) *catalogue.Vehicle {
	own := *v
	own.Key = "my-" + v.Key
	return &own
}

func machinesAndCopies() []*catalogue.Vehicle {
	all := machines()
	for _, v := range machines() {
		all = append(all, homeMade(v))
	}
	return all
}

func heardFor(drone audio.Drone, seconds float64, drive audio.Drive) []float32 {
	sound := make([]float32, audio.Samples(seconds))
	drone.Render(sound, drive, 1)
	return sound
}

// engineTake is four seconds of an engine at full power, and the spectrum of each half.
type engineTake struct {
	*catalogue.Vehicle
	sound       []float32
	early, late audiotest.Spectrum
}

var engineTakes = sync.OnceValue(func() (takes []engineTake) {
	for _, v := range machinesAndCopies() {
		sound := heardFor(foley.NewEngine(v, 1), 4.1, fullPower)[audio.Samples(0.1):]
		half := len(sound) / 2
		takes = append(takes, engineTake{v, sound, audiotest.SpectrumOf(sound[:half]), audiotest.SpectrumOf(sound[half:])})
	}
	return takes
})

func TestAHeavyDieselIsDeep(t *testing.T) {
	least := 1.0
	for _, take := range engineTakes() {
		if take.Class == catalogue.GroundVehicles && take.MassTonnes >= 30*fixed.One || take.Key == "citadel" {
			assert.Greater(t, take.early.Share(0, 200), 0.5, take.Key)
			assert.Greater(t, take.early.Share(300, 8000), 0.02, "%s on small speakers", take.Key)
			run := audiotest.SpectrumOf(foley.EngineRun(take.Vehicle)).Share(0, 200)
			assert.Greater(t, run, 0.5, "%s from idle to boost", take.Key)
			least = min(least, take.early.Share(0, 200), run)
		}
	}
	t.Logf("the least share below 200 Hz is %.2f", least)
}

func TestNoTwoEnginesSoundAlike(t *testing.T) {
	takes, builtin := engineTakes(), len(machines())
	itself, nearest, nearestCopy := 0.0, math.Inf(1), math.Inf(1)
	for i, a := range takes {
		itself = max(itself, a.early.Distance(a.late))
		for _, b := range takes[:i] {
			if dB := a.early.Distance(b.early); i < builtin {
				assert.Greater(t, dB, 3.5, "%s and %s", a.Key, b.Key)
				nearest = min(nearest, dB)
			} else {
				assert.Greater(t, dB, 2.0, "%s and %s", a.Key, b.Key)
				nearestCopy = min(nearestCopy, dB)
			}
		}
	}
	assert.Less(t, itself, 2.0)
	t.Logf("the nearest two are %.1f dB apart, or %.1f with the copies; one is at most %.1f from itself", nearest, nearestCopy, itself)
}

func TestNoEngineLoops(t *testing.T) {
	most := 0.0
	for _, take := range engineTakes() {
		// A steady beat is rightly like itself a cycle later. What the ear knows again in a loop is the detail.
		likeness := slices.Max(audiotest.Likeness(audiotest.Whitened(take.sound))[audio.Samples(0.25):audio.Samples(3)])
		assert.Less(t, likeness, 0.5, take.Key)
		most = max(most, likeness)
	}
	t.Logf("the greatest autocorrelation from 0.25 to 3 s is %.2f", most)
}

func TestARotorSlapsAtItsBladeRate(t *testing.T) {
	const tipMPS = 215
	counted := map[string]int{"kestrel": 4, "gnat": 5, "condor": 3}
	for _, v := range machinesAndCopies() {
		if v.Class != catalogue.Helicopters {
			continue
		}
		drawn, _ := model.NewLibrary().Model(v.Model)
		assert.Equal(t, cmp.Or(counted[v.Model], drawn.Blades), drawn.Blades)
		for _, revs := range []float32{1, 0.7} {
			sound := heardFor(foley.NewEngine(v, 1), 2, audio.Drive{Revs: revs, Load: 1, Speed: 0.8})
			want := tipMPS / (2 * math.Pi * simtest.Float(v.Helicopter.Rotor.Radius)) * float64(drawn.Blades) * float64(revs)
			assert.InEpsilon(t, want, audiotest.BeatHz(sound, want/1.6, want*2.5), 0.015, v.Key)
		}
	}
}

func TestEveryEngineGrowsWithPower(t *testing.T) {
	for _, take := range engineTakes()[:len(machines())] {
		idle := heardFor(foley.NewEngine(take.Vehicle, 1), 1, audio.Drive{Revs: 0.5, Load: 0.1})
		assert.Greater(t, audiotest.SpectrumOf(idle).Share(200, 8000), 0.04, "%s idling on small speakers", take.Key)
		assert.Less(t, audiotest.RMS(idle), audiotest.RMS(take.sound), take.Key)
		assert.InDelta(t, 0.17, audiotest.RMS(take.sound), 0.09, take.Key)
	}
}

func wildDrive(t *rapid.T) audio.Drive {
	share := rapid.SampledFrom([]float32{0, 0, 0.1, 0.5, 1, 1, -3, 1e30, float32(math.NaN())})
	return audio.Drive{
		Revs: share.Draw(t, "revs"), Load: share.Draw(t, "load"), Boost: share.Draw(t, "boost"), Speed: share.Draw(t, "speed"),
		Harm: share.Draw(t, "harm"), Surface: audio.Surface(rapid.IntRange(0, 8).Draw(t, "surface")),
	}
}

func TestBlocksCannotBeHeardAndNothingOverloads(t *testing.T) {
	all := machinesAndCopies()
	rapid.Check(t, func(t *rapid.T) {
		v := *all[rapid.IntRange(0, len(all)-1).Draw(t, "vehicle")]
		v.MassTonnes = rapid.SampledFrom([]fixed.Num{v.MassTonnes, fixed.One / 100, 200000 * fixed.One}).Draw(t, "mass")
		whole, cut, block := foley.NewEngine(&v, 1), foley.NewEngine(&v, 1), rapid.IntRange(1, 1500).Draw(t, "block")
		for range 4 {
			drive, pitch := wildDrive(t), rapid.SampledFrom([]float32{1, 0.5, 2, 0, 1e9, float32(math.NaN())}).Draw(t, "pitch")
			want, got := make([]float32, 4001), make([]float32, 4001)
			whole.Render(want, drive, pitch)
			for part := range slices.Chunk(got, block) {
				cut.Render(part, drive, pitch)
			}
			require.True(t, slices.Equal(want, got))
			require.Less(t, audiotest.Peak(got), 1.0)
		}
	})
}

// A click is a kink in the wave that stands out from those of the sound on either side of it.
func TestNoEngineClicksAtASuddenChange(t *testing.T) {
	const stretch, change = 6400, 256
	hardest := audio.Drive{Revs: 1, Load: 1, Boost: 1, Speed: 1, Surface: audio.Water}
	drives, pitches := []audio.Drive{{Revs: 0.4, Load: 0.1}, hardest, {}, fullPower, hardest, {Revs: 1, Harm: 1}}, []float32{0.5, 1, 0.5, 2, 0.5, 1}
	most := 0.0
	for _, v := range machinesAndCopies() {
		assert.Less(t, audiotest.Peak(heardFor(foley.NewEngine(v, 1), 0.001, hardest)), 0.03, "%s starts", v.Key)
		drone, sound := foley.NewEngine(v, 1), make([]float32, stretch*len(drives))
		for i, drive := range drives {
			drone.Render(sound[i*stretch:][:stretch], drive, pitches[i])
		}
		kinks := audiotest.Whitened(audiotest.Whitened(sound))
		for at := stretch - 2; at < len(kinks); at += stretch {
			around := max(audiotest.Peak(kinks[at-stretch/2:at]), audiotest.Peak(kinks[at+change:][:stretch/2]))
			ratio := audiotest.Peak(kinks[at:][:change]) / around
			assert.Less(t, ratio, 2.0, "%s at %d", v.Key, at)
			most = max(most, ratio)
		}
	}
	t.Logf("the sharpest kink at a change is %.2f of those round it", most)
}

// Parts follow the drive every 128 samples. Were there a step each time, it would buzz.
func TestNoEngineBuzzesAsItFollowsItsDrive(t *testing.T) {
	for _, v := range machines() {
		var byPlace [64]float64
		for i, kink := range audiotest.Whitened(audiotest.Whitened(foley.EngineRun(v))) {
			byPlace[i/2%len(byPlace)] += math.Abs(float64(kink))
		}
		assert.Less(t, slices.Max(byPlace[:])/slices.Min(byPlace[:]), 1.15, v.Key)
	}
}

func TestAnEngineDiesAway(t *testing.T) {
	for _, v := range machines() {
		drone := foley.NewEngine(v, 1)
		heardFor(drone, 0.1, fullPower)
		heardFor(drone, 4, audio.Drive{})
		assert.Less(t, audiotest.Peak(heardFor(drone, 0.1, audio.Drive{})), 0.001, v.Key)
	}
}

func TestEnginesDoNotAllocate(t *testing.T) {
	block := make([]float32, 480)
	for _, v := range machines() {
		drone := foley.NewEngine(v, 1)
		assert.Zero(t, testing.AllocsPerRun(5, func() { drone.Render(block, fullPower, 1) }), v.Key)
	}
}

func BenchmarkEngine(b *testing.B) {
	block, drive := make([]float32, 480), fullPower
	drive.Boost = 1
	for _, v := range machinesAndCopies() {
		b.Run(v.Key, func(b *testing.B) {
			drone := foley.NewEngine(v, 1)
			for b.Loop() {
				drone.Render(block, drive, 1)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(block)), "ns/sample")
		})
	}
}
