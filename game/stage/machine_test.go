package stage

import (
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

var library = sync.OnceValue(model.NewLibrary)

// butts is the player shooting at a machine that stands side on, watched from beside it.
type butts struct {
	*simtest.Stage
	set   *Stage
	frame scene.Frame
	id    sim.UnitID
	eyeM  float64
}

func newButts(t *testing.T, weapon, target string) *butts {
	t.Helper()
	b := &butts{Stage: simtest.New(simtest.Plain, "bulwark").Armed(weapon), frame: scene.NewFrame(), eyeM: 12}
	if target == "bulwark" {
		b.Stage = simtest.New(simtest.Plain, "jackal").Armed(weapon)
	}
	b.id = b.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(target), Team: sim.Red, Z: fixed.Int(-60), Yaw: fixed.HalfPi})
	b.Hold(simtest.Second, simtest.HandsOff)
	b.join(t)
	return b
}

// join sets a new stage, which knows nothing but the state.
func (b *butts) join(t *testing.T) {
	t.Helper()
	var err error
	b.set, err = New(b.Game, 0, library())
	require.NoError(t, err)
}

func (b *butts) target() *sim.Unit { return b.State.Unit(b.id) }

// play plays a tick with the reticle on a point, and draws the target.
func (b *butts) play(buttons pilot.Buttons, point fixed.Vec3) {
	b.Track(1, pilot.Input{Buttons: buttons}, point)
	b.set.Snapshot.Record(b.Game, netplay.News{})
	b.draw(1)
}

func (b *butts) draw(share float64) {
	s := b.set
	s.Begin(&b.frame, share)
	b.frame.Camera = scene.Camera{Position: mgl64.Vec3{0, simtest.PlainHeight + 2, b.eyeM - 60}, FovRad: 1}
	s.focalPx = model.FocalPx(&b.frame)
	s.hurts.begin(&b.frame)
	u := s.Snapshot.Now.Unit(b.id)
	pose := s.pose(s.before(u), u)
	pose.FocalPx = s.focalPx
	s.addMachine(u, &pose)
}

// hit fires once, and plays until the shot lands.
func (b *butts) hit(t *testing.T, point fixed.Vec3) {
	t.Helper()
	b.Track(3*simtest.Second, simtest.HandsOff, point)
	began := b.State.Tick
	for b.play(pilot.FirePrimary, point); b.target().Wounds[0].Tick <= began; b.play(0, point) {
		require.Less(t, b.State.Tick, began+simtest.Second, "it missed")
	}
}

// leanDeg is how far the drawn body's top is from where the simulation has it: in all, and towards the north.
func (b *butts) leanDeg() (all, north float64) {
	lean := b.frame.Placements[0].Rotation.Rotate(up(1)).Sub(b.set.Attitude(b.target()).Rotate(up(1)))
	return mgl64.RadToDeg(float64(lean.Len())), mgl64.RadToDeg(float64(-lean.Z()))
}

// wounds gives each that is drawn, in the world, and the placement that it is on.
func (b *butts) wounds() (at []mgl64.Vec3, on []scene.Placement) {
	for _, p := range b.frame.Placements {
		if p.Harm > 0 {
			span := b.frame.Harms[p.Harm-1].Wounds
			for _, w := range b.frame.Wounds[span.First:][:span.Count] {
				at, on = append(at, b.frame.Camera.Position.Add(scene.Widen(p.Position.Add(p.Rotation.Rotate(w.At))))), append(on, p)
			}
		}
	}
	return at, on
}

func TestAStreamOfHitsDoesNotWindAMachineUp(t *testing.T) {
	b, most := newButts(t, "machine-gun", "bulwark"), 0.0
	for range 3 * simtest.Second {
		b.play(pilot.FirePrimary, b.HullOf(b.id))
		all, _ := b.leanDeg()
		most = max(most, all)
	}
	assert.Greater(t, len(b.All(sim.HitUnit)), 20)
	assert.InDelta(t, 1.5, most, 0.05)
}

func TestRockingIsTheSameAtAnyFrameRate(t *testing.T) {
	var leans []float64
	for _, framesPerTick := range []int{1, 8} {
		b := newButts(t, "tank-gun", "bulwark")
		b.hit(t, b.HullOf(b.id))
		for range 5 {
			b.Hold(1, simtest.HandsOff)
			b.set.Snapshot.Record(b.Game, netplay.News{})
			for frame := range framesPerTick {
				b.draw(float64(frame+1) / float64(framesPerTick))
			}
		}
		_, north := b.leanDeg()
		leans = append(leans, north)
	}
	assert.Greater(t, leans[0], 3.0)
	assert.InDelta(t, leans[0], leans[1], 1e-4)
}

func TestAWoundIsOnTheDrawnSurfaceAndRidesWithTheTurret(t *testing.T) {
	b := newButts(t, "rifle", "bulwark")
	b.hit(t, b.target().Position.Add(fixed.Vec3{X: -fixed.Half, Y: fixed.Ratio(21, 10)}))
	at, on := b.wounds()
	require.Len(t, at, 1)
	shot := b.All(sim.HitUnit)[0]
	assert.Less(t, at[0].Sub(Vector(shot.Position)).Cross(Vector(shot.Direction)).Len(), 0.03, "it is on the shot's line")
	w := b.frame.Wounds[0]
	assert.True(t, slices.ContainsFunc(library().Boxes()[on[0].Boxes.First:][:on[0].Boxes.Count], func(box scene.Box) bool {
		distanceM, _, enters := box.Enter(w.At.Add(w.Normal), w.Normal.Mul(-1))
		return enters && math.Abs(float64(distanceM)-1) < 1e-3
	}), "and on a box's face")

	b.Hold(simtest.Second, simtest.HandsOff)
	b.target().Mounts[0].Yaw = fixed.Pi
	b.join(t)
	b.draw(1)
	turned, on := b.wounds()
	require.Len(t, turned, 1)
	pivot := b.frame.Camera.Position.Add(scene.Widen(on[0].Position))
	want := mgl64.Vec3{2*pivot.X() - at[0].X(), at[0].Y(), 2*pivot.Z() - at[0].Z()}
	assert.Less(t, turned[0].Sub(want).Len(), 0.05, "one who joins later sees it on the far side")
}

func TestAWoundCostsNothingFromAfar(t *testing.T) {
	b := newButts(t, "tank-gun", "bulwark")
	b.draw(1)
	assert.Empty(t, b.frame.Harms)
	b.hit(t, b.HullOf(b.id))
	near, _ := b.wounds()
	b.eyeM = 400
	b.draw(1)
	far, _ := b.wounds()
	require.Len(t, far, 1)
	assert.Less(t, far[0].Sub(near[0]).Len(), 0.01, "a simpler model has it in the same place")
	b.eyeM = 2500
	b.draw(1)
	assert.Empty(t, b.frame.Harms)
}

func TestTheDamagedSmokeAndThenBurnFromTheirWounds(t *testing.T) {
	b := newButts(t, "tank-gun", "bulwark")
	b.hit(t, b.HullOf(b.id).Add(fixed.Vec3{X: fixed.Int(2)}))
	for share, want := range map[float64][]scene.Particle{0.9: nil, 0.5: {scene.Smoke}, 0.2: {scene.Ember, scene.Flame, scene.Plume}} {
		b.target().Health = int32(share * float64(b.Vehicle(b.target()).Health))
		var got []scene.Particle
		for range 10 {
			b.play(0, fixed.Vec3{})
			at, _ := b.wounds()
			for _, e := range b.frame.Emitters {
				got = append(got, e.Kind)
				assert.Less(t, e.Position.Sub(b.frame.Camera.Relative(at[0])).Len(), float32(1))
			}
		}
		slices.Sort(got)
		assert.Equal(t, want, slices.Compact(got), share)
	}
}

func TestASoldierNeitherBurnsNorBreaks(t *testing.T) {
	b := newButts(t, "cannon", "rifleman")
	for range 2 * simtest.Second {
		b.play(pilot.FirePrimary, b.target().Position)
		assert.Empty(t, b.frame.Emitters)
		assert.Empty(t, b.frame.Harms)
	}
	assert.False(t, b.target().Alive())
	assert.Zero(t, b.frame.Placements[0].Char)
}

func TestShardsDoNotRideWithAFallingWreck(t *testing.T) {
	b := newButts(t, "cannon", "kestrel")
	for b.target().Alive() {
		require.Less(t, b.State.Tick, sim.Tick(20*simtest.Second))
		b.play(pilot.FirePrimary, b.target().Position)
	}
	first := func(fate scene.Fate) mgl32.Vec3 {
		i := slices.IndexFunc(b.frame.Placements, func(p scene.Placement) bool { return b.frame.Harms[p.Harm-1].Fate == fate })
		require.GreaterOrEqual(t, i, 0)
		return b.frame.Placements[i].Position
	}
	hulk, shards := first(scene.Hulk), first(scene.Shards)
	for range 2 * simtest.Second {
		b.play(0, fixed.Vec3{})
	}
	assert.Equal(t, shards, first(scene.Shards))
	assert.Less(t, first(scene.Hulk).Y(), hulk.Y()-5)
	assert.Zero(t, testing.AllocsPerRun(3, func() { b.draw(1) }))
}
