package plane_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/motion/plane"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

// voyage is a carrier under way in a rough sea. Its captain is the first player, and the pilot the second.
type voyage struct {
	*simtest.Stage
	helm pilot.Input
}

func newVoyage(waves fixed.Angle) voyage {
	v := voyage{simtest.New(simtest.Ocean{}, "citadel"), simtest.Forward}
	v.State.Sea = world.Sea{Height: fixed.Int(6), Heading: waves}
	v.Hold(12*second, v.helm)
	return v
}

func (v voyage) ship() *sim.Unit  { return v.Me() }
func (v voyage) plane() *sim.Unit { return v.State.Unit(v.State.Players[1].Unit) }
func (v voyage) whole() bool      { return v.plane().Health == int32(v.Vehicle(v.plane()).Health) }

func (v voyage) play(ticks int, in pilot.Input) {
	for range ticks {
		v.Step([]sim.Control{{Input: v.helm}, {Input: in}})
	}
}

// join adds the pilot, at a place that is given from the ship.
func (v voyage) join(p sim.Placement) {
	p.X, p.Z = p.X+v.ship().Position.X, p.Z+v.ship().Position.Z
	v.AddPlayer(p)
}

func TestPointingAtTheDeckWithTheThrottleBackLandsRearmsAndLaunches(t *testing.T) {
	var start sim.State
	sea := newVoyage(0)
	start.CopyFrom(&sea.State)
	require.Greater(t, float(sea.ship().Velocity.Length()), 10.0)
	rapid.Check(t, func(t *rapid.T) {
		v := sea
		v.Restore(&start)
		v.State.Sea.Heading = radians(rapid.IntRange(0, 359).Draw(t, "waves"))
		v.helm.Right = pilot.Axis(rapid.SampledFrom([]int{0, 0, 30, -30}).Draw(t, "rudder"))
		bearing := radians(15 * rapid.IntRange(0, 23).Draw(t, "bearing"))
		from := fixed.Direction(bearing, 0).Scale(fixed.Int(rapid.IntRange(400, 1800).Draw(t, "range")))
		v.join(sim.Placement{
			Vehicle: simtest.Vehicle(rapid.SampledFrom(planes).Draw(t, "plane")), X: from.X, Z: from.Z,
			Height: fixed.Int(rapid.IntRange(60, 400).Draw(t, "height")), Yaw: bearing + fixed.Pi,
		})
		v.plane().Health -= 100
		health, began := v.plane().Health, v.State.Tick
		for v.plane().Plane.Phase != plane.Arrested {
			v.play(1, simtest.Backward.AimedAlong(v.ship().Position.Sub(v.plane().Position)))
			if v.plane().Health < health || v.State.Tick-began > 60*second {
				t.Fatalf("health %d of %d, phase %d, tick %d", v.plane().Health, health, v.plane().Plane.Phase, v.State.Tick-began)
			}
		}
		v.play(10*second, simtest.Backward)
		require.Equal(t, plane.Ready, v.plane().Plane.Phase)
		require.True(t, v.whole())
		v.play(7*second, simtest.Forward.AimedAlong(v.ship().Attitude.Ahead().Flat()))
		require.Equal(t, plane.Flying, v.plane().Plane.Phase)
		require.Greater(t, float(v.plane().Height), 15.0)
		require.True(t, v.whole())
	})
}

func TestAPlaneStartsOnTheCatapultAndRidesTheDeckUntilItIsLaunched(t *testing.T) {
	for _, key := range everyPlane {
		v := newVoyage(fixed.Pi)
		v.join(sim.Placement{Vehicle: simtest.Vehicle(key), Parked: true})
		catapult := v.Vehicle(v.ship()).Deck.Catapult
		var lowest, highest float64
		for range 10 * second {
			v.play(1, pilot.Input{Buttons: pilot.Manual})
			pitch := degrees(v.plane().Attitude.Pitch())
			lowest, highest = min(lowest, pitch), max(highest, pitch)
		}
		assert.Greater(t, highest-lowest, 0.5, "%s: the deck pitches", key)
		assert.Less(t, float(v.ship().ToBody(v.plane().Position).Sub(catapult.Start).Flat().Length()), 0.1, key)
		for ticks := 0; v.plane().Plane.Phase != plane.Flying; ticks++ {
			v.play(1, openUp)
			require.Less(t, ticks, 5*second, key)
		}
		assert.Greater(t, float(v.plane().Velocity.Length()), 1.9*float(v.Vehicle(v.plane()).Plane.StallSpeed), key)
	}
}

func TestTheWiresCatchAPlaneThatIsFlownInByHand(t *testing.T) {
	v := newVoyage(fixed.Pi)
	v.join(sim.Placement{Vehicle: simtest.Vehicle("petrel"), Z: fixed.Int(1200)})
	for v.plane().Position.Z > v.ship().Position.Z+fixed.Int(250) {
		require.Less(t, v.State.Tick, sim.Tick(60*second))
		v.play(1, simtest.Backward.AimedAlong(v.ship().Position.Sub(v.plane().Position)))
	}
	for ticks := 0; v.plane().Plane.Phase != plane.Arrested; ticks++ {
		sink := -float(v.plane().Velocity.Y)
		v.play(1, pulling(stickFree, 0.25+(sink-4.5)/12))
		require.Less(t, ticks, 8*second)
	}
	assert.True(t, v.whole())
}
