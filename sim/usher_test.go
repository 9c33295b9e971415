package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
)

func TestATankComesBackBesideItsWreckAndOutOfTheSmoke(t *testing.T) {
	s := simtest.New(simtest.Wall(9000, 9001, 1), "bulwark")
	wreck := *s.Me()
	s.Me().Health = 0

	u := s.SeatApart(0, sim.Placement{Vehicle: wreck.Vehicle, X: wreck.Position.X, Z: wreck.Position.Z})
	require.NotNil(t, u)
	apart := u.Position.Sub(wreck.Position)
	assert.Greater(t, simtest.Float(apart.X.Abs()), 15.0, "metres to one side")
	assert.Less(t, simtest.Float(apart.Length()), 60.0)
}
