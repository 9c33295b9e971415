package foley_test

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/fixed"
	"voxelstrike/game/foley"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

const tickSamples = audio.Rate / sim.TicksPerSecond

// The tests share these, since clips take a while to make.
var (
	sharedMixer   = audio.NewMixer()
	sharedFoley   = foley.New(sharedMixer, 1)
	sharedLibrary = sync.OnceValue(model.NewLibrary)
)

// player plays a game from the keys to the samples, facing north, with only the effects turned up.
type player struct {
	*simtest.Stage
	controls input.Controls
	role     foley.Role
	// news is told with the next tick's own.
	news netplay.News

	set   *stage.Stage
	frame scene.Frame
}

// afoot is a soldier, who has no engine to drown other things.
func afoot(t *testing.T) *player { return playing(t, simtest.Plain, "rifleman") }

func playing(t *testing.T, land world.Source, vehicle string) *player {
	t.Helper()
	p := &player{Stage: simtest.New(land, vehicle), frame: scene.NewFrame()}
	p.sit(t, 0)
	return p
}

func (p *player) sit(t *testing.T, id sim.PlayerID) {
	t.Helper()
	var err error
	p.set, err = stage.New(p.Game, id, sharedLibrary())
	require.NoError(t, err)
	sharedFoley.Show(p.set)
	sharedFoley.Wait()
	sharedFoley.SetVolumes(1, 1, 0, 0)
	sharedMixer.Discard()
}

// add places an idle friend, so many metres east and north of the origin.
func (p *player) add(vehicle string, east, north int) {
	p.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(vehicle), X: fixed.Int(east), Z: fixed.Int(-north)})
}

// tell has an event happen at the player's height, so many metres east and north of them.
func (p *player) tell(kind sim.EventKind, weapon string, east, north int) *sim.Event {
	p.news.Events = append(p.news.Events, sim.Event{
		EventKey: sim.EventKey{Kind: kind, Source: 999, Ordinal: uint32(len(p.news.Events))}, Tick: p.State.Tick + 1,
		Weapon: &p.Catalogue.Weapons[simtest.Weapon(weapon)], Position: p.Me().Position.Add(fixed.Vec3{X: fixed.Int(east), Z: fixed.Int(-north)}),
	})
	return &p.news.Events[len(p.news.Events)-1]
}

// look plays a tick, unless the game is held, and begins a frame.
func (p *player) look() {
	p.set.Snapshot.Events, p.set.Snapshot.Revoked = p.set.Snapshot.Events[:0], p.set.Snapshot.Revoked[:0]
	if p.role != foley.Held {
		p.news.Events = append(p.news.Events, p.Step([]sim.Control{{Input: p.controls.Sample()}})...)
		p.set.Snapshot.Record(p.Game, p.news)
		p.news = netplay.News{Events: p.news.Events[:0]}
	}
	p.set.Begin(&p.frame, 1)
	p.frame.Camera = p.set.Camera(p.controls.Gaze(0))
}

// heard is each ear's samples.
type heard struct{ left, right []float32 }

func (p *player) hear(seconds float64) heard {
	sound := make([]audio.Stereo, int(seconds*sim.TicksPerSecond)*tickSamples)
	for at := 0; at < len(sound); at += tickSamples {
		p.look()
		sharedFoley.Hear(&p.frame, p.role)
		sharedMixer.Render(sound[at : at+tickSamples])
	}
	left, right := audiotest.Ears(sound)
	return heard{left, right}
}

func (h heard) level() float64 { return (audiotest.RMS(h.left) + audiotest.RMS(h.right)) / 2 }

// within is the energy between two frequencies.
func (h heard) within(fromHz, toHz float64) float64 {
	level := audiotest.RMS(h.left)
	return level * level * audiotest.SpectrumOf(h.left).Share(fromHz, toHz)
}
