package recipe

import (
	"fmt"
	"strconv"

	"voxelstrike/fixed"
)

// Seed picks one of all the lands that a recipe allows.
type Seed struct{ Value uint64 }

// UnmarshalText reads a whole number.
func (s *Seed) UnmarshalText(text []byte) (err error) {
	if s.Value, err = strconv.ParseUint(string(text), 10, 64); err != nil {
		return fmt.Errorf("%q is not a whole number such as 7", text)
	}
	return nil
}

// Point is a place as [east, south], in metres.
type Point []fixed.Num

// Range is [low, high], or one number for both.
type Range []fixed.Num

// UnmarshalText reads one number.
func (r *Range) UnmarshalText(text []byte) error {
	value, err := fixed.Parse(string(text))
	*r = Range{value, value}
	return err
}
