package catalogue

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"voxelstrike/fixed"
)

// Parse reads a catalogue from TOML. Numbers are read from their digits, never
// through a float. The error names every bad field.
func Parse(text string) (*Catalogue, error) {
	c := new(Catalogue)
	if err := toml.NewDecoder(strings.NewReader(quoteNumbers(text))).DisallowUnknownFields().Decode(c); err != nil {
		return nil, locate(err, text)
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

// quoteNumbers turns every number in a document into a string, so that the
// decoder hands its digits to UnmarshalText. Otherwise it would store a TOML
// integer in a [fixed.Num] as raw bits. Syntax errors are left for the decoder.
func quoteNumbers(text string) string {
	var (
		quoted strings.Builder
		copied uint32
		visit  func(*unstable.Node)
	)
	visit = func(node *unstable.Node) {
		if node.Kind == unstable.Integer || node.Kind == unstable.Float {
			fmt.Fprintf(&quoted, "%s%q", text[copied:node.Raw.Offset], node.Data)
			copied = node.Raw.Offset + node.Raw.Length
		}
		for children := node.Children(); children.Next(); {
			visit(children.Node())
		}
	}
	var parser unstable.Parser
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		visit(parser.Expression())
	}
	return quoted.String() + text[copied:]
}

// locate adds the number and the text of the line to the decoder's errors.
func locate(err error, text string) error {
	describe := func(fault *toml.DecodeError) error {
		line, _ := fault.Position()
		return fmt.Errorf("line %d, %s: %w", line, strings.TrimSpace(strings.Split(text, "\n")[line-1]), fault)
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
