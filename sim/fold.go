package sim

import (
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
		m, _ := g.machine(u)
		robot.Unfold(m)
	case vehicle.Folded:
	case pressed:
		m, _ := g.machine(u)
		robot.Folding = !robot.Folding && robot.CanFold(m)
	case robot.Folding && Tick(robot.Folded) == vehicle.Robot.Fold.Time:
		u.Vehicle = vehicle.Robot.Fold.Into
		g.takeOver(u)
	}
}

// takeOver starts a folded robot's new class afresh, on the body as it is.
func (g *Game) takeOver(u *Unit) {
	for slot := range u.Mounts {
		mount := &u.Mounts[slot]
		mount.Yaw, mount.Pitch, mount.Laying, mount.Muzzle = 0, 0, false, 0
	}
}
