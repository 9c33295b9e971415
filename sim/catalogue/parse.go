package catalogue

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"voxelstrike/fixed"
)

// Parse reads a catalogue from TOML. Numbers are read from their digits, never
// through a float. The error names every bad field.
func Parse(text string) (*Catalogue, error) {
	c := new(Catalogue)
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(c); err != nil {
		return nil, locate(err)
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

// locate adds the line and the field to the decoder's errors.
func locate(err error) error {
	describe := func(fault *toml.DecodeError) error {
		line, _ := fault.Position()
		return fmt.Errorf("line %d: %s: %w", line, strings.Join(fault.Key(), "."), fault)
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		faults := make([]error, len(unknown.Errors))
		for i := range unknown.Errors {
			faults[i] = describe(&unknown.Errors[i])
		}
		return errors.Join(faults...)
	}
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		return describe(fault)
	}
	return err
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
