package netplay_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"voxelstrike/netplay"
	"voxelstrike/netplay/simnet"
	"voxelstrike/sim"
)

func TestAPastHoldsWhatTheServerPlayedAndNoneOfTheGuesses(t *testing.T) {
	b, line := newTable(t, 2), simnet.Conditions{RoundTrip: 200 * time.Millisecond, Loss: 0.1}
	s := b.join(0, line, strafing)
	b.join(1, line, strafing)
	past := netplay.NewPast(&s.Game().State)
	s.Remember(past)
	b.play(4)
	require.Positive(t, s.corrections)

	marks, controls := past.Copy()
	again := newGame(2)
	again.Land.Follow(s.Game().Land)
	again.Restore(&marks[0])
	for marks = marks[1:]; len(controls) > 0; controls = controls[sim.MaxPlayers:] {
		if again.Step(controls[:sim.MaxPlayers]); len(marks) > 0 && marks[0].Tick == again.State.Tick {
			require.Equal(t, marks[0].Hash(), again.State.Hash())
			marks = marks[1:]
		}
	}
	require.Empty(t, marks)
	require.Equal(t, s.Confirmed().Hash(), again.State.Hash())
	b.requireInStep(s)
}
