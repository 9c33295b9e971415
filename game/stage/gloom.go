package stage

import (
	"math"

	"voxelstrike/fixed"
)

// Gloom is how far the hour and the weather hinder sight, from 0 to 1. It goes in coarse steps, so that the rounding of
// floats cannot make two machines disagree.
func (l Looks) Gloom() fixed.Num {
	const steps = 16
	w, dark := l.Weather, ease(3, -6, elevationDeg(bodyAt(l.Hour, sunDeclinationDeg)))
	murk := max(w.Haze-0.2, 0.6*w.Mist, 0.5*w.Gloom, 0)
	return fixed.Int(int(math.Round(float64(1-(1-dark)*(1-murk))*steps))) / steps
}
