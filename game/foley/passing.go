package foley

import (
	"cmp"
	"slices"
	"sort"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/stage"
	"voxelstrike/sim"
)

const (
	// closeM is how near to the ear a round is heard going by.
	closeM = 22
	// lookTicks is how far ahead a round's path is looked at, and so how often.
	lookTicks = 12
	lookSec   = float64(lookTicks) / sim.TicksPerSecond
	// passGapTicks is the least time between two passes.
	passGapTicks = 4
	mostPasses   = 32
)

// passing is the rounds that are about to go close by. Each is heard only if it gets there.
type passing struct {
	coming []pass
	latest sim.Tick
}

type pass struct {
	bullet   sim.Bullet
	due      sim.Tick
	offset   mgl64.Vec3 // from the ear
	speedMPS float32
}

func newPassing() passing { return passing{coming: make([]pass, 0, mostPasses)} }

// hearPassing looks at the bullets of each launch in every lookTicks, and so at few of them in a frame.
func (f *Foley) hearPassing() {
	now, bullets := f.state.Tick, f.state.Bullets
	for len(bullets) > 0 {
		launch := bullets[0].Launch
		count := sort.Search(len(bullets), func(i int) bool { return bullets[i].Launch > launch })
		if late := (now - launch) % lookTicks; late >= 0 && late < now-f.since {
			for i := range bullets[:count] {
				f.foresee(&bullets[i], now-late)
			}
		}
		bullets = bullets[count:]
	}
	f.passing.coming = slices.DeleteFunc(f.passing.coming, func(p pass) bool {
		if p.due <= now {
			f.hearPass(&p)
		}
		return p.due <= now
	})
}

// foresee notes a bullet that comes nearest to the ear within lookTicks of a tick, if that is close.
func (f *Foley) foresee(b *sim.Bullet, tick sim.Tick) {
	if !f.ear.nearTrack(b) || f.subject != nil && b.ID.Shooter() == f.subject.ID || tick < b.Epoch() {
		return
	}
	weapon := &f.catalogue.Weapons[b.Weapon]
	if tick+lookTicks > b.Launch+weapon.Lifetime {
		return
	}
	from := stage.Vector(b.PositionAt(tick, f.catalogue))
	flown := stage.Vector(b.PositionAt(tick+lookTicks, f.catalogue)).Sub(from)
	start, way := from.Sub(f.ear.at), flown.Sub(f.ear.velocity.Mul(lookSec))
	share := -start.Dot(way) / way.LenSqr()
	if offset := start.Add(way.Mul(share)); share >= 0 && share < 1 && offset.Len() < closeM && len(f.passing.coming) < mostPasses {
		f.passing.coming = append(f.passing.coming, pass{*b, tick + sim.Tick(share*lookTicks), offset, float32(flown.Len() / lookSec)})
	}
}

// nearTrack reports whether the ear could be close to a bullet's path, which is straight as seen from above.
func (e *ear) nearTrack(b *sim.Bullet) bool {
	east, south := stage.Float(b.Velocity.X), stage.Float(b.Velocity.Z)
	across := (e.at[0]-stage.Float(b.Origin.X))*south - (e.at[2]-stage.Float(b.Origin.Z))*east
	drift := (e.velocity[0]*south - e.velocity[2]*east) * lookSec
	return across*across <= 2*(closeM*closeM*(east*east+south*south)+drift*drift)
}

func (f *Foley) hearPass(p *pass) {
	_, flying := slices.BinarySearchFunc(f.state.Bullets, p.bullet, func(a, b sim.Bullet) int {
		return cmp.Or(cmp.Compare(a.Launch, b.Launch), cmp.Compare(a.ID, b.ID))
	})
	effect := f.bank.Passing(&f.catalogue.Weapons[p.bullet.Weapon], p.speedMPS)
	if !flying || effect == nil || p.due >= f.passing.latest && p.due < f.passing.latest+passGapTicks {
		return
	}
	sound := f.soundOf(effect, uint32(p.bullet.ID), f.ear.at.Add(p.offset))
	sound.Place.Velocity, sound.Gain = vec(f.ear.velocity), sound.Gain*f.din.room()
	f.mixer.Play(sound)
	f.passing.latest = p.due
}
