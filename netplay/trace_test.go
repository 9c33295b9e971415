package netplay

import (
	"bytes"
	"encoding/gob"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

func tank() *sim.Game { return simtest.New(simtest.Plain, "bulwark").Game }

func recorded(t testing.TB, ticks int) []byte {
	t.Helper()
	var file bytes.Buffer
	game, recorder := tank(), NewRecorder(&file)
	recorder.Begin([]byte("a tank"))
	for range ticks {
		control := sim.Control{Input: simtest.Pressing(simtest.Forward, pilot.FirePrimary)}
		game.Step([]sim.Control{control})
		recorder.Add(control, &game.State)
	}
	require.NoError(t, recorder.Finish(&game.State))
	return file.Bytes()
}

func replayed(file []byte, game *sim.Game) error {
	trace, err := OpenTrace(bytes.NewReader(file))
	if err != nil {
		return err
	}
	return trace.Replay(&game.State, func(c sim.Control) error { game.Step([]sim.Control{c}); return nil })
}

func TestATraceReplaysWholeAndSaysWhatIsWrongWithIt(t *testing.T) {
	file, game := recorded(t, 150), tank()
	require.NoError(t, replayed(file, game))
	assert.EqualValues(t, 150, game.State.Tick)

	require.ErrorContains(t, replayed(file[:len(file)-5], tank()), "cut short or damaged after tick 120")
	require.ErrorContains(t, replayed(file, simtest.New(simtest.Plain, "kestrel").Game), "by tick 60 the game differs")
	require.ErrorContains(t, replayed([]byte("\x89PNG"), tank()), "not a trace")

	var other bytes.Buffer
	require.NoError(t, gob.NewEncoder(&other).Encode(heading{Rules: Rules() + 1}))
	require.ErrorContains(t, replayed(other.Bytes(), tank()), "the build that made it")
}

func TestATraceIsNotBelievedAboutItsLengths(t *testing.T) {
	endless := bytes.NewReader(append([]byte("\xfc\x7f\x00\x00\x00"), make([]byte, 33<<20)...))
	_, err := OpenTrace(endless)
	require.ErrorContains(t, err, "not a trace")
	assert.NotZero(t, endless.Len())

	var file bytes.Buffer
	recorder := NewRecorder(&file)
	recorder.Begin([]byte("a tank"))
	recorder.write(stretch{Controls: make([]sim.Control, sim.TicksPerSecond+1)})
	require.ErrorContains(t, replayed(file.Bytes(), tank()), "too many ticks")
}

func FuzzTrace(f *testing.F) {
	f.Add(recorded(f, 3))
	f.Fuzz(func(t *testing.T, file []byte) {
		if err := replayed(file, tank()); err != nil {
			require.Regexp(t, `^\P{Cc}+$`, err.Error())
			require.Less(t, len(err.Error()), 500)
		}
	})
}
