package catalogue

import (
	"fmt"
	"strconv"

	"voxelstrike/fixed"
)

// TicksPerSecond is the rate of the simulation.
const TicksPerSecond = 60

// Ticks is a time counted in simulation steps. The file gives it in seconds.
type Ticks int32

// Seconds returns t in seconds.
func (t Ticks) Seconds() fixed.Seconds { return fixed.Int(int(t)) / TicksPerSecond }

// UnmarshalText reads seconds and rounds them to the nearest tick.
func (t *Ticks) UnmarshalText(text []byte) error {
	seconds, err := fixed.Parse(string(text))
	*t = Ticks((saturate(seconds) * TicksPerSecond).Round())
	return err
}

// Degrees is an angle, or an angle a second, that the file gives in degrees.
// Read it with Radians.
type Degrees fixed.Angle

// Radians returns the angle in the simulation's unit.
func (d Degrees) Radians() fixed.Angle { return fixed.Angle(d) }

// UnmarshalText reads degrees.
func (d *Degrees) UnmarshalText(text []byte) error {
	degrees, err := fixed.Parse(string(text))
	*d = Degrees(fixed.Radians(saturate(degrees)))
	return err
}

// Count is a whole number of things, or of health points.
type Count int32

// UnmarshalText reads a whole number.
func (c *Count) UnmarshalText(text []byte) error {
	n, err := strconv.ParseInt(string(text), 10, 32)
	if err != nil {
		return fmt.Errorf("%q is not a whole number within ±%d", text, fixed.Max.Floor())
	}
	*c = Count(n)
	return nil
}

// saturate keeps an absurd value from overflowing before its limits are checked.
func saturate(n fixed.Num) fixed.Num { return n.Clamp(-1e6*fixed.One, 1e6*fixed.One) }
