// Package exact reads TOML whose numbers must be the same on every machine: they go from their digits
// to a [fixed.Num], never through a float.
package exact

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// Decode sets the fields that a document names, each of which must be a string, a truth value or a
// TextUnmarshaler. Its error gives the line of each key that is unknown, or of the first other fault.
func Decode[T any](text string, into *T) error {
	if err := toml.NewDecoder(strings.NewReader(quoteNumbers(text))).DisallowUnknownFields().Decode(into); err != nil {
		return locate(err, text)
	}
	return nil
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
