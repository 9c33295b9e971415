package match

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
)

func TestADroppedPlayerGetsTheirSeatTeamAndScoreBack(t *testing.T) {
	r := newRig(t, func(o *HostOptions) { o.Seats = 2 })
	ada, bob := r.join("Ada"), r.join("Bob")
	r.Start()
	r.untilPlaying(ada, bob)
	round := bob.View().Round
	r.state().Players[round.Player()].Kills = 3

	bob.drop()
	bob.far.cut = true
	r.SetPassword("changed meanwhile")
	r.pass(2 * second)
	assert.True(t, bob.Lost())
	assert.True(t, bob.View().Reconnecting)
	assert.False(t, ada.View().Members[1].Connected)
	assert.Equal(t, 1, r.state().Headcount())
	assert.ErrorIs(t, r.connect(r.invite(GuestOptions{Password: "changed meanwhile"})).View().Err, ErrFull)

	bob.address = bob.address.Next().Next()
	r.connect(bob)
	r.requireInStep(ada, bob)
	assert.Same(t, round, bob.View().Round)
	back := r.state().Players[round.Player()]
	assert.Equal(t, sim.Red, back.Team)
	assert.EqualValues(t, 3, back.Kills)
	assert.NotNil(t, r.state().PlayerUnit(round.Player()))
	assert.Subset(t, ada.heard(), []string{"* Bob has lost the connection.", "* Bob is back."})
}

func TestAPlayerWhoIsBackBeforeTheHostNoticesKeepsTheirUnit(t *testing.T) {
	r := newRig(t)
	ada := r.join("Ada")
	r.Start()
	r.untilPlaying(ada)
	unit := r.state().Players[0].Unit
	ada.drop()
	r.pass(second)
	r.connect(ada)
	r.requireInStep(ada)
	assert.Equal(t, []string{"Ada"}, ada.names())
	assert.Equal(t, unit, r.state().Players[0].Unit)
}

func TestAPlayerWhoMissedTheStartOfARoundComesBackToIt(t *testing.T) {
	r := newRig(t)
	ada, bob := r.join("Ada"), r.join("Bob")
	r.Start()
	r.untilPlaying(ada, bob)
	old := bob.View().Round
	bob.drop()
	bob.far.cut = true
	r.pass(1)
	r.Start()
	r.pass(second)
	r.connect(bob)
	r.until("the new round", func() bool { return bob.View().Round != nil && bob.View().Round != old })
	r.requireInStep(ada, bob)
}

func TestASeatIsNotKeptForEver(t *testing.T) {
	r := newRig(t)
	ada, bob := r.join("Ada"), r.join("Bob")
	bob.drop()
	bob.far.cut = true
	r.pass(seatKept - second)
	assert.Len(t, ada.View().Members, 2)
	r.pass(2 * second)
	assert.Equal(t, []string{"Ada"}, ada.names())
	require.NoError(t, r.connect(bob).View().Err)
	assert.EqualValues(t, 3, bob.View().Me)
}

func TestAGuestOfAHostThatHasRestartedMakesTheNewGame(t *testing.T) {
	r := newRig(t)
	r.Start()
	r.pass(2)
	ada := r.join("Ada")
	r.untilPlaying(ada)
	old := ada.View().Round
	ada.drop()

	r = newRig(t, func(o *HostOptions) { o.Sortie.World = "frontier" })
	r.Start()
	r.pass(2)
	ada.Tick()
	r.connect(ada)
	r.untilPlaying(ada)
	assert.NotSame(t, old, ada.View().Round)
	assert.Equal(t, "frontier", ada.View().Round.Sortie.World)
}

func TestLeavingFreesTheSeatAndClosingTellsEverybody(t *testing.T) {
	r := newRig(t)
	ada, bob := r.join("Ada"), r.join("Bob")
	r.Start()
	r.untilPlaying(ada, bob)
	bob.End(ErrLeft)
	r.pass(second)
	assert.Equal(t, []string{"Ada"}, ada.names())
	assert.Equal(t, 1, r.state().Headcount())

	round := ada.View().Round
	r.Close()
	r.pass(second)
	assert.Equal(t, Ended, ada.View().Phase)
	_, err := round.Advance(sim.Control{})
	assert.ErrorIs(t, err, ErrClosed)
	assert.ErrorIs(t, r.connect(r.invite(GuestOptions{})).View().Err, ErrClosed)
}
