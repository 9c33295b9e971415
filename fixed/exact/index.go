package exact

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Index knows where each key of some documents was written. A path has the position of each member of a list in
// it, as in vehicle.2.mount.0.weapon, and a list of tables runs on from one document to the next.
type Index struct {
	places map[string]place
	counts map[string]int // of each list of tables
	orders map[string][]int
	latest string // the file that was added last
}

// place is all the text of a file that comes before something.
type place struct{ file, before string }

// Add takes in a document that [Decode] has accepted.
func (x *Index) Add(file, text string) {
	if x.places == nil {
		x.places, x.counts = map[string]place{}, map[string]int{}
	}
	var parser unstable.Parser
	table := ""
	x.latest = file
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		if node := parser.Expression(); node.Kind != unstable.KeyValue {
			table = x.addKey("", node, place{file, text})
		} else if table != "" || !x.addTables(node, place{file, text}) {
			x.addValue(table, node, place{file, text})
		}
	}
}

// addTables takes in an outermost `name = [{...}]` as it would [[name]], and reports whether that is what a node is.
func (x *Index) addTables(node *unstable.Node, whole place) bool {
	parts, value := node.Key(), node.Value()
	if parts.Next(); !parts.IsLast() || value.Kind != unstable.Array || value.Child() == nil || value.Child().Kind != unstable.InlineTable {
		return false
	}
	list := "." + strings.ToLower(string(parts.Node().Data))
	x.note(list, parts.Node(), whole)
	for tables := value.Children(); tables.Next(); x.counts[list]++ {
		path := list + "." + strconv.Itoa(x.counts[list])
		x.note(path, tables.Node(), whole)
		x.addValue(path, tables.Node(), whole)
	}
	return true
}

// note keeps the first place at which a path is written.
func (x *Index) note(path string, node *unstable.Node, whole place) {
	if _, known := x.places[path]; !known {
		x.places[path] = place{whole.file, whole.before[:node.Raw.Offset]}
	}
}

// addKey notes the key of a table or of a value, and returns its path.
func (x *Index) addKey(path string, node *unstable.Node, whole place) string {
	for parts := node.Key(); parts.Next(); {
		path += "." + strings.ToLower(string(parts.Node().Data))
		if node.Kind == unstable.ArrayTable && parts.IsLast() {
			x.note(path, parts.Node(), whole)
			x.counts[path]++
		}
		if count := x.counts[path]; count > 0 {
			path += "." + strconv.Itoa(count-1)
		}
		x.note(path, parts.Node(), whole)
	}
	return path
}

func (x *Index) addValue(path string, node *unstable.Node, whole place) {
	if node.Kind == unstable.KeyValue {
		path, node = x.addKey(path, node, whole), node.Value()
	}
	children := node.Children()
	for i := 0; children.Next(); i++ {
		child, inner := children.Node(), path
		if node.Kind == unstable.Array {
			if inner += "." + strconv.Itoa(i); child.Raw.Offset > 0 {
				x.note(inner, child, whole)
			}
		}
		x.addValue(inner, child, whole)
	}
}

// Has reports whether a key was written. The path's positions are those of the documents.
func (x *Index) Has(path string) bool {
	_, single := x.places["."+path]
	return single || x.counts["."+path] > 0
}

// Reorder says that the members of an outermost list are now those that were written at some positions.
func (x *Index) Reorder(list string, written []int) {
	if x.orders == nil {
		x.orders = map[string][]int{}
	}
	x.orders[list] = written
}

// Find gives the file and line of a key or, if that was left out, of the nearest table that should hold it.
func (x *Index) Find(path string) string {
	if steps := strings.Split(path, "."); len(steps) > 1 && x.orders[steps[0]] != nil {
		position, _ := strconv.Atoi(steps[1])
		steps[1] = strconv.Itoa(x.orders[steps[0]][position])
		path = strings.Join(steps, ".")
	}
	for path = "." + path; path != ""; path = path[:strings.LastIndex(path, ".")] {
		if at, known := x.places[path]; known {
			return fmt.Sprintf("%s: line %d", at.file, 1+strings.Count(at.before, "\n"))
		}
	}
	return x.latest + ": line 1"
}
