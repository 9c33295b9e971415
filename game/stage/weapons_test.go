package stage

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/worldtest"
)

func armedShow(t *testing.T, plot worldtest.Plot, weapons ...string) *show {
	t.Helper()
	s := newShow(t, plot, 20)
	simtest.Refit(s.game, "kestrel", weapons...)
	s.catalogue = s.game.Catalogue
	return s
}

func TestEachKindOfOrdnanceShowsAndAllocatesNothing(t *testing.T) {
	sea := worldtest.Plot{Shape: worldtest.Channel(-200, 200, 0, 9*world.Metre)}
	for weapon, want := range map[string]scene.Particle{
		"missile": scene.Trail, "flares": scene.Glare, "torpedo": scene.Drop, "mine": scene.Wink, "beam": scene.Ember,
		"gravity-well": scene.Corona, "tank-gun": scene.Belch, "chaff": scene.Downpour, "hard-kill": scene.Mote, "emp-burst": scene.Shock, "repulsor": scene.Shock,
		"close-in-gun": scene.Ricochet, "air-mines": scene.Wink,
	} {
		s, point := armedShow(t, sea, weapon), at(0, 0, 260)
		s.play(10, pilot.FirePrimary, point)
		assert.Zero(t, testing.AllocsPerRun(5*sim.TicksPerSecond, func() { s.play(1, 0, point) }), weapon)
		assert.Positive(t, s.born[want], weapon)
	}
}

// A frame shows the moment before the latest tick, so a record that began at that tick would blink.
func TestABentTracerIsDrawnFromBeforeItsBend(t *testing.T) {
	s := armedShow(t, worldtest.Plot{}, "gravity-well", "cannon")
	s.play(1, pilot.FirePrimary, at(0, 0, 250))
	s.play(3*sim.TicksPerSecond, 0, at(40, 60, 250))
	s.play(1, pilot.FireSecondary, at(40, 60, 250))
	for s.game.State.Bullets[0].Bent == 0 {
		s.play(1, 0, at(40, 60, 250))
	}
	bullet := &s.game.State.Bullets[0]
	require.Less(t, s.picture.Bullets[0].Bullet.LaunchTick, uint32(s.Snapshot.Before.Tick))
	path := s.flown(bullet)
	assert.InDelta(t, 0, path.at(s.ticks, &s.catalogue.Weapons[bullet.Weapon]).Sub(Vector(bullet.Origin)).Len(), 0.01)
}

func TestEachBeamHasAColourOfItsOwnAndAllocatesNothing(t *testing.T) {
	colours := map[mgl32.Vec3]bool{}
	weapons := []string{"pulse-laser", "arc-gun", "blade", "lance", "repair-beam", "tractor-beam", "designator"}
	for _, weapon := range weapons {
		s := armedShow(t, worldtest.Plot{}, weapon)
		for tick := 0; len(s.picture.Beams) == 0 && tick < 2*sim.TicksPerSecond; tick++ {
			s.play(1, pilot.FirePrimary, at(0, 0, 100))
		}
		require.NotEmpty(t, s.picture.Beams, weapon)
		colours[s.picture.Beams[0].Colour] = true
		assert.Zero(t, testing.AllocsPerRun(20, func() { s.play(1, pilot.FirePrimary, at(0, 0, 100)) }), weapon)
	}
	assert.Len(t, colours, len(weapons))
}
