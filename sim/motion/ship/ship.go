// Package ship floats and steers ships.
package ship

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// Hull is a ship's own state.
type Hull struct{}

// Place implements [motion.Mover].
func (*Hull) Place(motion.Machine, fixed.Metres) bool { return false }

// Move implements [motion.Mover].
func (*Hull) Move(motion.Machine) motion.Outcome { return motion.Outcome{} }

// Route implements [motion.Mover].
func (*Hull) Route(_ motion.Machine, wanted fixed.Angle) fixed.Angle { return wanted }

// Steer implements [motion.Mover].
func (*Hull) Steer(_ motion.Machine, in pilot.Input, _ fixed.Angle, _ fixed.Num) pilot.Input {
	return in
}
