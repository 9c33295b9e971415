package catalogue

import (
	"errors"

	"voxelstrike/fixed"
	"voxelstrike/fixed/exact"
)

// Parse reads a catalogue from TOML. Numbers are read from their digits, never
// through a float. The error names every bad field.
func Parse(text string) (*Catalogue, error) {
	c := new(Catalogue)
	if err := exact.Decode(text, c); err != nil {
		return nil, err
	}
	var l lint
	l.limits(c)
	l.weapons(c)
	l.vehicles(c)
	l.opponents(c)
	if err := errors.Join(l.faults...); err != nil {
		return nil, err
	}
	for i := range c.Weapons {
		c.Weapons[i].tabulateFlight()
	}
	for i := range c.Vehicles {
		c.Vehicles[i].Radius = boundingRadius(c.Vehicles[i].HitBoxes)
	}
	return c, nil
}

func boundingRadius(boxes []Box) (radius fixed.Metres) {
	for _, box := range boxes {
		corner := fixed.Vec3{
			X: max(-box.Min.X, box.Max.X),
			Y: max(-box.Min.Y, box.Max.Y),
			Z: max(-box.Min.Z, box.Max.Z),
		}
		radius = max(radius, corner.Length())
	}
	return radius
}
