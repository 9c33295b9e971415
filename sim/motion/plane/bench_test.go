package plane_test

import (
	"testing"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
)

// BenchmarkMove is one tick of one assisted jet: circling over land that is cached, and crossing land that is not.
func BenchmarkMove(b *testing.B) {
	for name, turn := range map[string]fixed.Angle{"circling": fixed.One, "crossing": 0} {
		b.Run(name, func(b *testing.B) {
			s := simtest.Placed(terrain.NewEndless(1), sim.Placement{Vehicle: simtest.Vehicle("shrike"), Height: fixed.Int(300)})
			w, u := motion.NewWorld(world.NewLand(s.Land.Source())), s.Me()
			m := motion.Machine{World: &w, Body: &u.Body, Vehicle: s.Vehicle(u)}
			b.ReportAllocs()
			for b.Loop() {
				if w.Tick++; w.Tick%8 == 0 {
					u.Input = u.Input.Aimed(u.Velocity.Yaw()+turn, 0)
				}
				u.Plane.Move(m)
			}
		})
	}
}
