package rotorcraft_test

import (
	"testing"

	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/terrain"
)

// BenchmarkMove is one tick of a helicopter that circles over generated land.
func BenchmarkMove(b *testing.B) {
	s := simtest.New(terrain.NewEndless(1), "kestrel")
	u, land := s.Me(), motion.NewWorld(s.Land)
	m := motion.Machine{World: &land, Body: &u.Body, Vehicle: s.Vehicle(u)}
	for b.Loop() {
		land.Tick++
		u.Input = simtest.Forward
		u.Input.Yaw = int16(land.Tick * 64)
		u.Helicopter.Move(m)
	}
	b.ReportMetric(float64(u.Height/fixed.One), "m-up")
}
