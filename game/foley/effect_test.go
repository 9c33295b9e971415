package foley_test

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/audio/effect"
	"voxelstrike/game/foley"
	"voxelstrike/sim/catalogue"
)

var madeBank = sync.OnceValue(func() *foley.Bank {
	bank := foley.NewBank(catalogue.Builtin())
	bank.Make(context.Background())
	return bank
})

func megabytesOf(bank *foley.Bank) (sum float64) {
	for _, e := range bank.Effects {
		for _, clip := range e.Takes() {
			sum += 4e-6 * float64(len(clip))
		}
	}
	return sum
}

// arsenal is the built-in weapons over and over, each time with other calibres: from half to twice their own.
func arsenal(count int) *catalogue.Catalogue {
	c := *catalogue.Builtin()
	c.Weapons = slices.Clone(c.Weapons)
	for i := 0; len(c.Weapons) < count; i++ {
		w := catalogue.Builtin().Weapons[i%len(catalogue.Builtin().Weapons)]
		w.Key, w.Calibre = fmt.Sprint(w.Key, i), catalogue.Count(float64(w.Calibre)*math.Exp2(float64(i*7%17)/8-1))
		c.Weapons = append(c.Weapons, w)
	}
	return &c
}

func TestNoEffectClipsHasDCOrBeginsOrEndsWithAStep(t *testing.T) {
	for _, e := range madeBank().Effects {
		require.Same(t, e, madeBank().Find(e.Key))
		takes := e.Takes()
		for i, clip := range takes {
			var sum float64
			for _, x := range clip {
				sum += float64(x)
			}
			assert.InDelta(t, 0, sum/float64(len(clip)), 1e-5, e.Key)
			assert.InDelta(t, effect.Peak, audiotest.Peak(clip), 1e-3, e.Key)
			assert.Zero(t, clip[0], e.Key)
			assert.Less(t, audiotest.Peak(clip[:2]), 0.1, e.Key)
			assert.Less(t, audiotest.Peak(clip[len(clip)-48:]), 1e-3, e.Key)
			assert.False(t, i > 0 && slices.Equal(clip, takes[0]), "%s has two takes that are the same", e.Key)
		}
	}
	assert.Less(t, megabytesOf(madeBank()), 40.0)
}

func TestTheCataloguesBiggerGunsAreLowerLongerAndHeardFarther(t *testing.T) {
	// Rotary cannon, rails and the like have voices of their own.
	guns := slices.DeleteFunc(slices.Clone(catalogue.Builtin().Weapons), func(w catalogue.Weapon) bool {
		return w.Submunition || !regexp.MustCompile(`^gun-\d+mm$`).MatchString(madeBank().Fired(&w, nil).Key)
	})
	require.Greater(t, len(guns), 20)
	slices.SortFunc(guns, func(a, b catalogue.Weapon) int { return int(a.Calibre - b.Calibre) })
	for i := 1; i < len(guns); i++ {
		small, big := madeBank().Fired(&guns[i-1], nil), madeBank().Fired(&guns[i], nil)
		if small == big {
			require.Less(t, float64(min(guns[i].Calibre, 256)), math.Sqrt2*float64(guns[i-1].Calibre), "%s shares a sound", guns[i].Key)
			continue
		}
		high, low := small.Takes()[0], big.Takes()[0]
		assert.Less(t, audiotest.SpectrumOf(low).CentroidHz(), audiotest.SpectrumOf(high).CentroidHz(), big.Key)
		assert.Greater(t, len(low), len(high), big.Key)
		assert.Greater(t, big.NearM, small.NearM, big.Key)
	}
}

func TestEveryWeaponOfALargeCatalogueHasASoundOfItsKindAndTheyShare(t *testing.T) {
	c := arsenal(250)
	bank := foley.NewBank(c)
	for i := range c.Weapons {
		w := &c.Weapons[i]
		kind, _, _ := strings.Cut(bank.Fired(w, nil).Key, "-")
		assert.Equal(t, strings.Replace(string(w.Look), "tracer", "gun", 1), strings.Replace(kind, "rotary", "gun", 1))
	}
	assert.Less(t, len(bank.Effects), len(madeBank().Effects)+len(c.Weapons)/4)
}

func TestABankIsSilentUntilItIsMadeAndMayBeHeardMeanwhile(t *testing.T) {
	bank := foley.NewBank(catalogue.Builtin())
	move := bank.Signal(effect.Move)
	require.Same(t, move, bank.Effects[0])
	ctx, cancel := context.WithCancel(t.Context())
	assert.Nil(t, move.Clip(0))
	assert.Nil(t, bank.Find("nothing").Sound(0, audio.Vec{}).Clip)

	var making sync.WaitGroup
	making.Go(func() { bank.Make(ctx) })
	for move.Clip(0) == nil {
		runtime.Gosched()
	}
	cancel()
	making.Wait()

	bank = foley.NewBank(catalogue.Builtin())
	bank.Make(ctx)
	assert.Nil(t, bank.Signal(effect.Move).Clip(0))
}

func TestABurstVariesButASignalIsAlwaysInTune(t *testing.T) {
	takes, pitches := map[*float32]bool{}, map[float32]bool{}
	for shot := range uint32(20) {
		sound := madeBank().Find("gun-13mm").Sound(shot, audio.Vec{})
		takes[&sound.Clip[0]], pitches[sound.Pitch] = true, true
		assert.InDelta(t, 1, sound.Pitch, 0.04)
		assert.Zero(t, madeBank().Signal(effect.Locked).Sound(shot, audio.Vec{}).Pitch)
	}
	assert.Len(t, takes, 3)
	assert.Greater(t, len(pitches), 10)
}

func BenchmarkBank(b *testing.B) {
	for _, count := range []int{len(catalogue.Builtin().Weapons), 85} {
		b.Run(fmt.Sprint(count, "weapons"), func(b *testing.B) {
			c := arsenal(count)
			var bank *foley.Bank
			for b.Loop() {
				bank = foley.NewBank(c)
				bank.Make(b.Context())
			}
			b.ReportMetric(megabytesOf(bank), "MB")
			b.ReportMetric(float64(len(bank.Effects)), "effects")
		})
	}
}
