package game

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world"
)

// The clock in these tests is synctest's, which moves only while every goroutine sleeps.

// running ticks a session in real time until the test ends, and gives a snapshot to look into.
func running(t *testing.T, playing func() bool) (*Session, *stage.Snapshot) {
	flight, err := skirmish.Instant(world.NewHills(1), sim.Setup{Seed: 1})
	require.NoError(t, err)
	session, seen := NewSession(flight), stage.NewSnapshot(flight)
	t.Cleanup(session.Start(playing))
	return session, seen
}

func TestTheGameGoesOnAtSixtyTicksASecondWhileNothingIsDrawn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		session, seen := running(t, func() bool { return true })
		session.Controls.Press(input.MouseLeft)
		time.Sleep(600*TickTime + TickTime/4)
		assert.InDelta(t, 0.25, session.take(seen, time.Now()), 0.001)
		assert.Equal(t, []sim.Tick{600, 601}, []sim.Tick{seen.Before.Tick, seen.Now.Tick})
		assert.Equal(t, seen.Now.Land, seen.Land.Mark(), "every crater is there")
		require.NotEmpty(t, seen.Events)
		assert.GreaterOrEqual(t, seen.Events[0].Tick, sim.Tick(541), "old events do not all go off at once")

		session.take(seen, time.Now())
		assert.Empty(t, seen.Events, "each is shown once")
	})
}

func TestAPauseIsNotMadeUpFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		resume := time.Now().Add(300*TickTime + TickTime/2)
		session, seen := running(t, func() bool { return time.Now().After(resume) })
		time.Sleep(time.Until(resume) + 10*TickTime)
		session.take(seen, time.Now())
		assert.Equal(t, sim.Tick(10), seen.Now.Tick)
	})
}

// afar is a match that is watched from another machine. Each Advance takes some time, as a rollback does.
type afar struct {
	*netplay.LocalMatch
	period, work time.Duration
}

func (afar) Player() sim.PlayerID    { return netplay.Spectator }
func (a afar) Period() time.Duration { return a.period }

func (a afar) Advance(control sim.Control) (netplay.News, error) {
	time.Sleep(a.work)
	return a.LocalMatch.Advance(control)
}

func TestASessionKeepsItsMatchsPeriodAndDrawingNeverWaitsForATick(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const period, work = 20 * time.Millisecond, 12 * time.Millisecond
		flight, err := skirmish.Instant(world.NewHills(1), sim.Setup{Seed: 1})
		require.NoError(t, err)
		session, seen := NewSessionOf(afar{netplay.NewLocalMatch(flight), period, work}, &input.Controls{}), stage.NewSnapshot(flight)
		defer session.Start(func() bool { return true })()
		time.Sleep(50*period + work/2) // in the middle of a tick
		asked := time.Now()
		session.take(seen, asked)
		assert.Zero(t, time.Since(asked))
		assert.Equal(t, sim.Tick(50), seen.Now.Tick)
	})
}
