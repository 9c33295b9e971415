// Package walker walks giant robots.
package walker

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// Robot is a robot's own state.
type Robot struct{}

// Place implements [motion.Mover].
func (*Robot) Place(motion.Machine, fixed.Metres) bool { return false }

// Move implements [motion.Mover].
func (*Robot) Move(motion.Machine) motion.Outcome { return motion.Outcome{} }

// Route implements [motion.Mover].
func (*Robot) Route(_ motion.Machine, wanted fixed.Angle) fixed.Angle { return wanted }

// Steer implements [motion.Mover].
func (*Robot) Steer(_ motion.Machine, in pilot.Input, _ fixed.Angle, _ fixed.Num) pilot.Input {
	return in
}
