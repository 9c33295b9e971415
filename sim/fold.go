package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion/ground"
	"voxelstrike/sim/motion/plane"
	"voxelstrike/sim/pilot"
)

// fold turns a robot into its other form and back, at each press of [pilot.Act]. The unit stays what it is but for
// its Vehicle, which is the robot's for as long as any part of it is on the move.
func (g *Game) fold(u *Unit) {
	robot, vehicle := &u.Robot, g.Vehicle(u)
	pressed := u.Input.Holds(pilot.Act) && !robot.Acting
	robot.Acting = u.Input.Holds(pilot.Act)
	switch {
	case vehicle.Folded && pressed:
		u.Vehicle = vehicle.Unfolds
		m, _ := g.Machine(u)
		robot.Unfold(m)
	case vehicle.Folded:
	case pressed:
		m, _ := g.Machine(u)
		robot.Folding = !robot.Folding && robot.CanFold(m)
	case robot.Folding && Tick(robot.Folded) == vehicle.Robot.Fold.Time:
		u.Vehicle, u.Chassis, u.Plane = vehicle.Robot.Fold.Into, ground.Chassis{}, plane.Plane{Power: fixed.One}
	case robot.Folded == 0:
		for slot := range vehicle.Mounts {
			mount := &u.Mounts[slot]
			mount.Yaw, mount.Pitch, mount.Laying, mount.OffTarget = 0, 0, false, false
		}
	}
}
