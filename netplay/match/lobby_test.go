package match

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
	"voxelstrike/sim/deathmatch"
)

func TestTeamChatReachesOnlyTheTeam(t *testing.T) {
	r := newRig(t)
	ada, bob, cat := r.join("Ada"), r.join("Bob"), r.join("Cat")
	eve := r.connect(r.invite(GuestOptions{Name: "Eve", Spectating: true}))
	eve.SetTeam(sim.Blue)
	ada.Say("flank left", true)
	bob.Say("good luck", false)
	eve.Say("they are on the left", true)
	r.pass(second)
	chat := func(v *visitor) []string {
		return slices.DeleteFunc(v.heard(), func(l string) bool { return strings.HasPrefix(l, "* ") })
	}
	assert.ElementsMatch(t, []string{"Ada [team]: flank left", "Bob: good luck"}, chat(cat))
	assert.ElementsMatch(t, []string{"Bob: good luck"}, chat(bob))
	assert.ElementsMatch(t, []string{"Bob: good luck", "Eve [team]: they are on the left"}, chat(eve))
}

func TestTeamsAreEvenedForARoundAndMayBeChangedInOne(t *testing.T) {
	r := newRig(t)
	ada, bob, cat := r.join("Ada"), r.join("Bob"), r.join("Cat")
	cat.SetTeam(sim.Blue)
	bob.End(ErrLeft)
	r.pass(second)
	r.Start()
	r.untilPlaying(ada, cat)
	assert.Equal(t, []sim.Team{sim.Red, sim.Blue}, []sim.Team{ada.View().Self().Team, cat.View().Self().Team})

	cat.SetTeam(sim.Red)
	r.pass(second)
	r.untilPlaying(cat)
	r.requireInStep(ada, cat)
	assert.Equal(t, []int{0, 2}, []int{r.state().Manning(sim.Blue), r.state().Manning(sim.Red)})
}

func TestOnlyAVehicleThatTheSortieAllowsIsGiven(t *testing.T) {
	r := newRig(t, func(o *HostOptions) { o.Sortie.Rules.Machines = deathmatch.Ground })
	r.join("Ada")
	bob := r.connect(r.invite(GuestOptions{Vehicle: "gnat"}))
	assert.Empty(t, bob.View().Self().Vehicle)
	r.Start()
	r.untilPlaying(bob)
	assert.Contains(t, r.round.sortie.Vehicles(), r.state().PlayerUnit(bob.player()).Vehicle)
}

func TestNoHandIsFastEnoughToBeThrownOut(t *testing.T) {
	r := newRig(t)
	ada, bob := r.join("Ada"), r.join("Bob")
	for i := range 40 * second {
		ada.SetReady(i%2 == 1)
		ada.Say(fmt.Sprint(i), false)
		r.pass(1)
	}
	r.pass(3 * second)
	require.NoError(t, ada.View().Err)
	assert.True(t, ada.View().Self().Ready)
	assert.Contains(t, ada.heard(), "* You are chatting too fast; that line was not passed on.")
	lines := bob.View().Lines
	assert.Len(t, lines, MaxLines)
	assert.InDelta(t, 45, lines[MaxLines-1].Serial, 8, "about a line a second")
}

func TestAViewIsNeverChangedAndAQuietTickAllocatesNothing(t *testing.T) {
	r := newRig(t)
	ada := r.lead(GuestOptions{Name: "Ada"})
	r.pass(pingPeriod)
	before := ada.View()
	r.pass(2*pingPeriod - r.now%pingPeriod)
	assert.Zero(t, testing.AllocsPerRun(int(second), func() { r.pass(1) }))
	assert.Same(t, before, ada.View())

	was := fmt.Sprint(*before)
	r.join("Bob").Say("hello", false)
	r.pass(2 * pingPeriod)
	assert.NotSame(t, before, ada.View())
	assert.Equal(t, was, fmt.Sprint(*before))
}

// The race detector is the judge of this one.
func TestThreeGoroutinesShareAGuest(t *testing.T) {
	host := NewHost(HostOptions{Sortie: duel()})
	guest := host.Lead(GuestOptions{})
	host.Start()
	for played := sim.Tick(0); played < sim.TicksPerSecond; {
		var others sync.WaitGroup
		others.Go(func() { host.Tick(); guest.Tick() })
		others.Go(func() { guest.Say(guest.View().Self().Name, false) })
		if round := guest.View().Round; round != nil {
			_, err := round.Advance(sim.Control{})
			assert.NoError(t, err)
			played = round.Game().State.Tick
		}
		others.Wait()
		require.NoError(t, guest.View().Err)
	}
}
