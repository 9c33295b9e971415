package tactics_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

// spared demands that an answer save at least two thirds of the harm that comes without it.
func spared(t *testing.T, with, without int32) {
	t.Helper()
	t.Logf("%d with the answer, and %d without", with, without)
	assert.Less(t, 3*with, without)
}

// weaves drives to and fro across the enemy's front, turning back every few seconds, and returns the health lost.
func (s siege) weaves(seconds, legSeconds int) int32 {
	s.Me().Attitude = fixed.Euler(fixed.HalfPi, 0, 0)
	for leg := range seconds / legSeconds {
		s.suffers(legSeconds, [...]pilot.Input{simtest.Forward, simtest.Backward}[leg%2].Aimed(fixed.HalfPi, 0))
	}
	return s.sits(0)
}

func TestArmourAnswersARifleman(t *testing.T) {
	spared(t, besiege("bulwark", 0, "rifleman", 80, sim.Hold).sits(20), besiege("flea", 0, "rifleman", 80, sim.Hold).sits(20))
}

func TestCrossingHisFrontAnswersARocketeer(t *testing.T) {
	spared(t, besiege("jackal", 0, "rocketeer", 200, sim.Hold).weaves(30, 3), besiege("jackal", 0, "rocketeer", 200, sim.Hold).sits(30))
}

func TestAMarksmanIsHiddenUntilHeFires(t *testing.T) {
	s := besiege("jackal", 0, "marksman", 450, sim.Hold)
	for s.foe().Shots == 0 && s.State.Tick < 20*second {
		assert.False(t, s.Sees(s.Me(), s.foe()))
		s.Hold(1, simtest.HandsOff)
	}
	assert.True(t, s.Sees(s.Me(), s.foe()))
	plain := besiege("jackal", 0, "rifleman", 450, sim.Hold)
	assert.True(t, plain.Sees(plain.Me(), plain.foe()))
}

func TestHeightAnswersAGunner(t *testing.T) {
	spared(t, besiege("kestrel", 120, "gunner", 100, sim.Hold).sits(15), besiege("kestrel", 20, "gunner", 155, sim.Hold).sits(15))
}

func TestFlaresAnswerAFowler(t *testing.T) {
	s := besiege("kestrel", 60, "fowler", 600, sim.Hold)
	for range 30 * second {
		in := simtest.HandsOff
		if s.State.Threat(s.Me()) == sim.Incoming {
			in.Buttons = pilot.Defend
		}
		s.Hold(1, in)
	}
	spared(t, s.sits(0), besiege("kestrel", 60, "fowler", 600, sim.Hold).sits(30))
}

func TestBackingAwayAnswersASapper(t *testing.T) {
	spared(t, besiege("bulwark", 0, "sapper", 110, sim.Advance).suffers(25, simtest.Backward), besiege("bulwark", 0, "sapper", 110, sim.Advance).sits(25))
}

func TestChangingCourseAnswersAMortarman(t *testing.T) {
	spared(t, besiege("jackal", 0, "mortarman", 400, sim.Hold).weaves(30, 5), besiege("jackal", 0, "mortarman", 400, sim.Hold).sits(30))
}

func TestKillingASpotterFirstLightensHisFriendsFire(t *testing.T) {
	harm := func(spotting bool) float64 {
		s := besiege("jackal", 0, "spotter", 250, sim.Hold)
		s.Enemy("marksman", 60, 150, sim.Hold)
		if !spotting {
			s.foe().Health = 0
		}
		return float64(s.sits(25))
	}
	assert.Greater(t, harm(true), 1.3*harm(false))
	assert.Less(t, besiege("jackal", 0, "spotter", 250, sim.Hold).sits(12), int32(5))
}

func TestGoingRoundAnswersAPillbox(t *testing.T) {
	front := func() siege { return besiege("jackal", 0, "pillbox", 100, sim.Hold) }
	spared(t, front().turned().sits(12), front().sits(12))
	spared(t, front().deals(), front().turned().deals())
}

func TestShootingDownAnswersAFlakPit(t *testing.T) {
	spared(t, besiege("kestrel", 5, "flak-pit", 150, sim.NoDriver).deals(), besiege("kestrel", 120, "flak-pit", 70, sim.NoDriver).deals())
}

func TestTheGroundOrARidgeAnswersASAMSite(t *testing.T) {
	exposed := besiege("kestrel", 30, "sam-site", 900, sim.Hold).sits(15)
	spared(t, besiege("jackal", 0, "sam-site", 200, sim.Hold).sits(15), exposed)

	s := simtest.FlyingAt(simtest.Wall(300, 340, 60), 30)
	s.Enemy("sam-site", 0, 900, sim.Hold)
	s.Hold(15*second, simtest.HandsOff)
	assert.True(t, s.Unhurt())
}

func TestCirclingCloseAnswersACoastalGun(t *testing.T) {
	s := besiege("kestrel", 10, "coast-gun", 70, sim.Hold)
	for range 20 * second {
		line := s.foe().Position.Sub(s.Me().Position).Flat()
		s.Hold(1, pilot.Input{Right: pilot.FullAxis, Forward: pilot.AxisOf((line.Length()/30 - fixed.One).Clamp(-fixed.One, fixed.One))}.AimedAlong(line))
	}
	spared(t, s.sits(0), besiege("kestrel", 10, "coast-gun", 70, sim.Hold).sits(20))
}

func TestRangeAnswersACoil(t *testing.T) {
	far := besiege("bulwark", 0, "coil", 320, sim.Hold)
	assert.Positive(t, far.deals())
	spared(t, far.sits(8), besiege("bulwark", 0, "coil", 200, sim.Hold).sits(12))
}

func TestGoingUnderItsDomeAnswersAWarden(t *testing.T) {
	assert.Zero(t, besiege("bulwark", 0, "warden", 80, sim.Hold).deals())
	s := besiege("bulwark", 0, "warden", 60, sim.Hold)
	s.Hold(3*second, simtest.Forward)
	assert.Positive(t, s.deals())
	assert.True(t, s.Shielded(s.foe()))
}

func TestGettingBesideItAnswersASilo(t *testing.T) {
	spared(t, besiege("bulwark", 0, "silo", 60, sim.Hold).sits(20), besiege("bulwark", 0, "silo", 600, sim.Hold).sits(20))
}
