package exact

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// stranger is a key for which there is no field.
type stranger struct {
	path   []string
	offset uint32
}

type strangers []stranger

// scope is a table of a document. An unknown one holds nil, and its keys are not looked at.
type scope struct {
	path  []string
	holds reflect.Type
}

// strangersIn lists a document's unknown keys. The decoder can too, but it quotes whole lines for each, and so takes
// gigabytes for one line that is full of them.
func strangersIn(text string, document reflect.Type) (found strangers) {
	var parser unstable.Parser
	root := scope{holds: document}
	table := root
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			found.search(table, node)
		} else {
			table = found.enter(root, node)
		}
	}
	return found
}

func (s *strangers) search(in scope, node *unstable.Node) {
	if in.holds != nil && node.Kind == unstable.KeyValue {
		in, node = s.enter(in, node), node.Value()
	}
	for children := node.Children(); in.holds != nil && children.Next(); {
		s.search(in, children.Node())
	}
}

// enter follows the key of a table or of a value.
func (s *strangers) enter(in scope, node *unstable.Node) scope {
	var offset uint32
	in.path = slices.Clip(in.path)
	for parts := node.Key(); parts.Next(); {
		name := string(parts.Node().Data)
		in, offset = scope{append(in.path, name), memberOf(in.holds, name)}, parts.Node().Raw.Offset
	}
	if in.holds == nil {
		*s = append(*s, stranger{in.path, offset})
	}
	return in
}

// memberOf gives the type of a table's field, or nil if it has none of that name.
func memberOf(table reflect.Type, name string) reflect.Type {
	if table == nil || itemOf(table).Kind() != reflect.Struct {
		return nil
	}
	for field := range itemOf(table).Fields() {
		switch tag := field.Tag.Get("toml"); {
		case tag == "" && field.Anonymous:
			if member := memberOf(field.Type, name); member != nil {
				return member
			}
		case field.IsExported() && tag != "-" && strings.ToLower(name) == cmp.Or(tag, strings.ToLower(field.Name)):
			return field.Type
		}
	}
	return nil
}
