package sim

import (
	"fmt"

	"voxelstrike/fixed"
)

// Audit keeps the first fault that is found in a state from outside.
type Audit struct {
	Fault error
	// list and index are what is being looked at, unless that is the Globals.
	list  string
	index int
}

// Auditor is a [Director] that indexes lists of its own by its part of the state.
type Auditor interface {
	// Audit demands all that it relies on, of a state that has passed [State.Check].
	Audit(*State, *Audit)
}

// Demand notes a fault unless something holds of a field.
func (a *Audit) Demand(holds bool, field, fault string) {
	switch {
	case holds || a.Fault != nil:
	case a.list == "":
		a.Fault = fmt.Errorf("%s %s", field, fault)
	default:
		a.Fault = fmt.Errorf("%s[%d].%s %s", a.list, a.index, field, fault)
	}
}

// Index demands that a field be from zero up to, and not including, a count.
func (a *Audit) Index(field string, value, count int) {
	if value < 0 || value >= count {
		a.Demand(false, field, fmt.Sprintf("is %d, and must be from 0 to %d", value, count-1))
	}
}

func (a *Audit) motion(position, velocity fixed.Vec3) {
	const highest, fastest = 1_000_000 * fixed.One, 20_000 * fixed.One
	a.Demand(position.Y.Abs() <= highest, "Position", "is over 1,000 km from sea level")
	a.Demand(velocity.Largest() <= fastest, "Velocity", "is over 20 km/s")
}
