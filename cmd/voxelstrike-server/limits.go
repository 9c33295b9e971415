package main

import (
	"cmp"
	"fmt"
)

// within refuses a flag's value if it is out of range.
func within[T cmp.Ordered](flag string, value, least, most T) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("--%s must be from %v to %v, not %v", flag, least, most, value)
}
