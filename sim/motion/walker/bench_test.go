package walker_test

import (
	"testing"

	"voxelstrike/sim"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/worldtest"
)

// BenchmarkRun is a tick of one robot's motion, in circles over land that is in the cache.
func BenchmarkRun(b *testing.B) {
	s := simtest.Placed(worldtest.Plot{}, sim.Placement{Vehicle: simtest.Vehicle("colossus")})
	u, world := s.Me(), motion.NewWorld(s.Land)
	m := motion.Machine{World: &world, Body: &u.Body, Vehicle: s.Vehicle(u)}
	b.ReportAllocs()
	for tick := 0; b.Loop(); tick++ {
		u.Input, world.Trodden = turned(simtest.Boosted, tick/2%360), world.Trodden[:0]
		u.Robot.Move(m)
	}
}
