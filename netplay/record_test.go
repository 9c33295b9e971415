package netplay

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
)

var anyControl = rapid.Custom(func(t *rapid.T) sim.Control {
	control := rapid.Make[sim.Control]().Draw(t, "control")
	if control.Command.Kind == sim.NoCommand || rapid.Bool().Draw(t, "plain") {
		control.Command = sim.Command{}
	}
	return control
})

func TestLockedTicksSurviveTheWire(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var sent, received history
		var before controls
		start := sim.Tick(rapid.IntRange(0, 1<<20).Draw(t, "start"))
		records := make([]record, rapid.IntRange(0, 12).Draw(t, "ticks"))
		for i := range records {
			rec := &records[i]
			rec.controls = before.held()
			for range rapid.IntRange(0, 3).Draw(t, "stirring") {
				rec.controls[rapid.IntRange(0, sim.MaxPlayers-1).Draw(t, "player")] = anyControl.Draw(t, "control")
			}
			if rec.hashed = rapid.Bool().Draw(t, "hashed"); rec.hashed {
				rec.hash = rapid.Uint32().Draw(t, "hash")
			}
			sent.keep(start+1+sim.Tick(i), rec.append(nil, &before))
			before = rec.controls
		}

		r := reader{rest: sent.appendSpan(nil, start, start+sim.Tick(len(records)))}
		require.Equal(t, start+sim.Tick(len(records)), received.readSpan(&r))
		require.True(t, r.whole())
		before = controls{}
		for i, want := range records {
			encoded, kept := received.at(start + 1 + sim.Tick(i))
			got, sound := readRecord(encoded, &before)
			require.True(t, kept && sound)
			require.Equal(t, want, got)
			before = got.controls
		}
	})
}

func TestTheBusiestTickFitsItsPlace(t *testing.T) {
	rec := record{hashed: true}
	for i := range rec.controls {
		rec.controls[i] = sim.Control{
			Input:   pilot.Input{Yaw: math.MinInt16, Forward: 1, Right: 1, Up: 1, Buttons: 1},
			Command: sim.Command{Kind: sim.Possess, Target: math.MaxUint32},
		}
	}
	require.Len(t, rec.append(nil, new(controls)), maxRecord)
}

func TestAnInputTakesEightBytesAtMostUnlessTheAimLeaps(t *testing.T) {
	const elevenDegrees = 2002
	rapid.Check(t, func(t *rapid.T) {
		was, now := rapid.Make[pilot.Input]().Draw(t, "was"), rapid.Make[pilot.Input]().Draw(t, "now")
		turn := rapid.Int16Range(-elevenDegrees, elevenDegrees)
		now.Yaw, now.Pitch = was.Yaw+turn.Draw(t, "yaw"), was.Pitch+turn.Draw(t, "pitch")
		require.LessOrEqual(t, ControlBytes(was, sim.Control{Input: now}), 8)
	})
}
