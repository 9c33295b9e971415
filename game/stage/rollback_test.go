package stage

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

// hear plays a tick of which there is more news than the game's own, and draws a frame.
func (s *show) hear(news netplay.News) {
	news.Events = append(news.Events, s.game.Step(nil)...)
	s.Snapshot.Record(s.game, news)
	s.draw()
}

// shift is a correction that moves the player's unit east.
func (s *show) shift(by fixed.Metres) {
	s.game.State.PlayerUnit(0).Position.X += by
	var corrected sim.State
	corrected.CopyFrom(&s.game.State)
	s.hear(netplay.News{Corrected: &corrected})
}

// lagM is how far west of its true place the player's unit is drawn.
func (s *show) lagM() float64 {
	return Float(s.game.State.PlayerUnit(0).Position.X) - s.Position(s.Snapshot.Now.PlayerUnit(0)).X()
}

func (s *show) weapon(key string) sim.Event {
	for i := range s.catalogue.Weapons {
		if w := &s.catalogue.Weapons[i]; w.Key == key {
			return sim.Event{Weapon: w, Tick: s.game.State.Tick, Direction: fixed.Vec3{Z: -fixed.One}}
		}
	}
	panic(key)
}

func TestACorrectionIsEasedUnlessItIsHuge(t *testing.T) {
	s := newShow(t, worldtest.Plot{}, 30)
	s.hear(netplay.News{})
	s.shift(fixed.Int(5))
	lagM, eyeM := 5.0, 0.0
	for tick := range 12 {
		assert.InDelta(t, lagM-0.4, s.lagM(), 0.4, "tick %d", tick)
		assert.InDelta(t, lagM-s.lagM(), s.picture.Camera.Position.X()-eyeM, 0.01, "the camera goes with it")
		lagM, eyeM = s.lagM(), s.picture.Camera.Position.X()
		s.hear(netplay.News{})
	}
	assert.Less(t, lagM, 0.25)
	s.shift(fixed.Int(200))
	assert.Zero(t, s.lagM())
	assert.Empty(t, s.Snapshot.slips.all)
}

func TestAMissileEasesAlongOneUnbrokenLine(t *testing.T) {
	s := newShow(t, worldtest.Plot{}, 30)
	missile := sim.Ordnance{ID: 1<<32 | 1, Velocity: fixed.Vec3{Z: fixed.Int(-60)}}
	record := func(corrected *sim.State) *sim.Ordnance {
		s.game.State.Tick++
		missile.Position.Z -= fixed.One
		s.game.State.Ordnance = []sim.Ordnance{missile}
		s.Snapshot.Record(s.game, netplay.News{Corrected: corrected})
		return &s.Snapshot.Now.Ordnance[0]
	}
	end := Vector(record(nil).Position)
	missile.Position.X = fixed.Int(8)
	for corrected := (&sim.State{Ordnance: []sim.Ordnance{missile}}); s.game.State.Tick < 60; corrected = nil {
		o := record(corrected)
		assert.Less(t, s.ordnanceAt(o, float64(s.game.State.Tick-1)).Sub(end).Len(), 0.002)
		end = Vector(o.Position)
	}
	assert.Equal(t, Vector(missile.Position), end)
}

func TestWhatIsTakenDoesNotDependOnWhenFramesAreDrawn(t *testing.T) {
	game := newShow(t, worldtest.Plot{}, 30).game
	taken, latest, direct := NewSnapshot(game), NewSnapshot(game), NewSnapshot(game)
	var corrected sim.State
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			var news netplay.News
			if rapid.Bool().Draw(t, "corrected") {
				game.State.PlayerUnit(0).Position.X = fixed.Int(rapid.IntRange(-9, 9).Draw(t, "east"))
				corrected.CopyFrom(&game.State)
				news.Corrected = &corrected
			}
			game.State.Tick += sim.Tick(rapid.SampledFrom([]int{0, 1, 1, 1, 5, -4, 500}).Draw(t, "ticks"))
			latest.Record(game, news)
			if direct.Record(game, news); rapid.Bool().Draw(t, "drawn") {
				taken.Take(latest)
				require.Equal(t, direct.Before.Units, taken.Before.Units)
				require.Equal(t, direct.Now.Units, taken.Now.Units)
				require.LessOrEqual(t, taken.Now.Tick-taken.Before.Tick, sim.Tick(cutTicks))
			}
		}
	})
}

func TestTimeGoesOnAfterTheGameIsPutBack(t *testing.T) {
	s := newShow(t, worldtest.Plot{}, 30)
	s.play(40, 0, at(0, 0, 100))
	s.game.State.Tick -= 20
	s.hear(netplay.News{})
	s.hear(netplay.News{})
	assert.InDelta(t, tickSec, s.picture.Clock.StepSec, 1e-6)
	assert.InDelta(t, 22*tickSec, s.Seconds(), 1e-6)
}

// mayhem is one event of each kind that leaves something on the stage, on a shore.
func mayhem(t *testing.T) (*show, []sim.Event) {
	s := newShow(t, worldtest.Plot{Shape: worldtest.Channel(-200, 50, 0, 9*world.Metre)}, 90)
	robot := s.game.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("colossus"), X: fixed.Int(300), Z: fixed.Int(-300)})
	s.play(40, 0, at(0, 0, 100))
	events := []sim.Event{s.weapon("rockets"), s.weapon("rockets"), s.weapon("rockets"), s.weapon("rockets")}
	for i, kind := range [...]sim.EventKind{sim.Destroyed, sim.HitWater, sim.Collapsed, sim.Severed} {
		events[i].EventKey, events[i].Position = sim.EventKey{Kind: kind, Ordinal: 1}, at(100*i, 0, 100)
	}
	events[0].Position, events[1].Position = at(300, 20, 100), at(0, 0, 0)
	events[2].Structure, events[3].Victim = build(structure.Tower, at(300, 0, 400), 20, 60, 20), robot
	return s, events
}

func TestALateEventBeginsAtItsTrueAge(t *testing.T) {
	const lateTicks = 18
	prompt, events := mayhem(t)
	prompt.hear(netplay.News{Events: events})
	for range lateTicks {
		prompt.hear(netplay.News{})
	}
	late, events := mayhem(t)
	for range lateTicks {
		late.hear(netplay.News{})
	}
	late.hear(netplay.News{Events: events})

	for _, e := range late.picture.Emitters {
		if e.Kind == scene.Fire {
			assert.InDelta(t, (lateTicks+1)*tickSec, e.AgeSec, 1e-6)
		}
	}
	require.NotEmpty(t, late.picture.Lights)
	for i, light := range late.picture.Lights {
		assert.Equal(t, prompt.picture.Lights[i].Colour, light.Colour)
	}
	assert.Equal(t, prompt.stirs, late.stirs)
	assert.Equal(t, prompt.brands[0].at(prompt.ticks), late.brands[0].at(late.ticks))
	for _, kind := range [...]scene.Particle{scene.Cinder, scene.Plaster, scene.Chip} {
		assert.InEpsilon(t, prompt.born[kind], late.born[kind], 0.1, "what it would have emitted meanwhile")
	}
}

func TestARevokedEventTakesAllThatItBeganAndNothingElse(t *testing.T) {
	for revoked := range 4 {
		s, events := mayhem(t)
		without, others := mayhem(t)
		s.hear(netplay.News{Events: events})
		without.hear(netplay.News{Events: slices.Delete(others, revoked, revoked+1)})
		cause := CauseOf(events[revoked].EventKey)
		blamed := func(e scene.Emitter) bool { return e.Cause == cause }
		require.True(t, slices.ContainsFunc(s.picture.Emitters, blamed))

		s.hear(netplay.News{Revoked: []sim.EventKey{events[revoked].EventKey}})
		without.hear(netplay.News{})
		assert.Equal(t, []scene.Cause{cause}, s.picture.Revoked)
		for range 16 {
			assert.Equal(t, without.picture.Emitters, s.picture.Emitters)
			s.hear(netplay.News{})
			without.hear(netplay.News{})
		}
		assert.Equal(t, without.picture.Lights, s.picture.Lights)
		assert.Equal(t, without.picture.Water, s.picture.Water)
		assert.Equal(t, without.picture.Placements, s.picture.Placements)
	}
}

func TestAnEventThatIsRevokedBeforeItIsShownLeavesNoTrace(t *testing.T) {
	s, events := mayhem(t)
	s.Snapshot.Record(s.game, netplay.News{Events: events[:1]})
	s.Snapshot.Record(s.game, netplay.News{Revoked: []sim.EventKey{events[0].EventKey}})
	assert.Empty(t, s.Snapshot.Events)
	assert.Empty(t, s.Snapshot.Revoked)
}

func TestALateRocketFlashesAtItsPodAndTrailsFromWhereItWasFired(t *testing.T) {
	s := newShow(t, worldtest.Plot{}, 300)
	s.play(30, 0, at(0, 300, 5000))
	var fired []sim.Event
	for tick := range 15 {
		in := pilot.Input{Right: pilot.FullAxis}
		if tick == 0 {
			in.Buttons = pilot.FireSecondary
		}
		fired = append(fired, s.game.Step([]sim.Control{{Input: in}})...)
		bullets := s.game.State.Bullets
		s.game.State.Bullets = nil
		s.Snapshot.Record(s.game, netplay.News{})
		s.draw()
		s.game.State.Bullets = bullets
	}
	s.hear(netplay.News{Events: fired})
	first := func(kind scene.Particle) scene.Emitter {
		return s.picture.Emitters[slices.IndexFunc(s.picture.Emitters, func(e scene.Emitter) bool { return e.Kind == kind })]
	}
	u := *s.game.State.PlayerUnit(0)
	u.Mounts[1].Muzzle = 0
	pod, _ := u.Muzzle(s.game.Vehicle(&u), 1)
	assert.Zero(t, first(scene.Flash).AgeSec)
	assert.Less(t, first(scene.Flash).Position.Sub(s.picture.Camera.Relative(Vector(pod))).Len(), float32(0.01))
	assert.Less(t, first(scene.Trail).Position.Sub(s.picture.Camera.Relative(Vector(fired[0].Position))).Len(), float32(0.01))
	assert.Greater(t, first(scene.Trail).AgeSec, float32(0.15))
}

func TestAHitThatIsPutOffIsFeltOnce(t *testing.T) {
	s := newShow(t, worldtest.Plot{}, 30)
	s.hear(netplay.News{})
	var hurts []float32
	for _, change := range [...]int32{-20, 20, -20} {
		s.game.State.PlayerUnit(0).Health += change
		s.hear(netplay.News{})
		hurts = append(hurts, s.picture.Screen.Hurt)
	}
	assert.IsDecreasing(t, hurts)
}

func TestTheStageWatchesAnyPlayerOrElseTheAction(t *testing.T) {
	s := newShow(t, worldtest.Plot{}, 30)
	red := s.game.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Team: sim.Red, X: fixed.Int(3000)})
	eastM := func(watched sim.PlayerID) float64 {
		s.Watch(watched)
		s.hear(netplay.News{})
		return s.picture.Camera.Position.X()
	}
	assert.InDelta(t, 3000, eastM(red), 1)
	assert.InDelta(t, 0, eastM(0), 1)

	s.game.State.PlayerUnit(red).LastShot = s.game.State.Tick
	assert.InDelta(t, 3000, eastM(netplay.Spectator), 1)
	assert.Equal(t, s.game.State.Players[red].Unit, s.Subject())
	s.game.State.PlayerUnit(0).LastShot = s.game.State.Tick
	assert.InDelta(t, 3000, eastM(9), 1, "it does not cut away at every shot")

	eastM(red)
	s.game.State.PlayerUnit(red).LastShot = s.game.State.Tick
	s.game.State.Players = append(s.game.State.Players, sim.Player{Present: true, Team: sim.Blue})
	assert.InDelta(t, 0, eastM(2), 1, "one who waits for a unit sees their own side")
}

func TestAShellThatIsFirstHeardOfAsItStrikesLeavesItsThread(t *testing.T) {
	s := newShow(t, worldtest.Plot{}, 30)
	s.play(30, 0, at(0, 0, 100))
	fired, hit := s.weapon("tank-gun"), s.weapon("tank-gun")
	fired.Tick, fired.Position = 15, at(0, 2, 0)
	hit.Kind, hit.Tick, hit.Position = sim.HitGround, 24, at(0, 0, 60)
	s.hear(netplay.News{Events: []sim.Event{fired, hit}})
	var threadM float32
	for _, e := range s.picture.Emitters {
		if e.Kind == scene.Vapour {
			threadM += e.Along.Len()
		}
	}
	assert.InDelta(t, 60, threadM, 0.1)
}

// BenchmarkRecord is a tick of 200 units, each of which has been corrected or none of which has.
func BenchmarkRecord(b *testing.B) {
	for name, by := range map[string]fixed.Num{"alone": 0, "corrected": fixed.Half} {
		b.Run(name, func(b *testing.B) {
			game := skirmish.NewBrawl(worldtest.Plot{}, 1, 200, 0)
			s := NewSnapshot(game)
			for b.Loop() {
				var news netplay.News
				if by = -by; by != 0 {
					news.Corrected = &game.State
					for i := range game.State.Units {
						game.State.Units[i].Position.X += by
					}
				}
				s.Record(game, news)
			}
		})
	}
}
