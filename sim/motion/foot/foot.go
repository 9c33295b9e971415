// Package foot moves infantry.
package foot

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// Soldier is a soldier's own state.
type Soldier struct{}

// Place implements [motion.Mover].
func (*Soldier) Place(motion.Machine, fixed.Metres) bool { return false }

// Move implements [motion.Mover].
func (*Soldier) Move(motion.Machine) motion.Outcome { return motion.Outcome{} }

// Route implements [motion.Mover].
func (*Soldier) Route(_ motion.Machine, wanted fixed.Angle) fixed.Angle { return wanted }

// Steer implements [motion.Mover].
func (*Soldier) Steer(_ motion.Machine, in pilot.Input, _ fixed.Angle, _ fixed.Num) pilot.Input {
	return in
}
