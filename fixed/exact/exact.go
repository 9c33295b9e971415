// Package exact reads TOML whose numbers must be the same on every machine: they go from their digits
// to a [fixed.Num], never through a float.
package exact

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// Decode sets the fields that a document names, each of which must be a string, a truth value or a
// TextUnmarshaler. Its error is one line, with the place and the remedy of the first few faults.
func Decode[T any](text string, into *T) error {
	keys := keysOf("", reflect.TypeFor[T]())
	quoted := quoteNumbers(text, keys)
	if err := toml.Unmarshal([]byte(quoted), into); err != nil {
		return explain(err, text, quoted, keys)
	}
	return refuseStrangers(strangersIn(text, reflect.TypeFor[T]()), text, keys)
}

// quoteNumbers turns every number in a document into a string, so that the
// decoder hands its digits to UnmarshalText. Otherwise it would store a TOML
// integer in a [fixed.Num] as raw bits. A misplaced truth value is quoted too,
// so that its error has a line. Syntax errors are left for the decoder.
func quoteNumbers(text string, keys []key) string {
	var (
		quoted strings.Builder
		copied uint32
		name   string // of the latest key
		visit  func(*unstable.Node)
	)
	visit = func(node *unstable.Node) {
		if node.Kind == unstable.KeyValue {
			for parts := node.Key(); parts.Next(); {
				name = string(parts.Node().Data)
			}
		}
		if node.Kind == unstable.Integer || node.Kind == unstable.Float || node.Kind == unstable.Bool && !takesTruth(keys, name) {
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
