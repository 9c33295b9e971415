package world

import "voxelstrike/fixed"

// Pylon is where one tower of a power line stands.
type Pylon struct {
	X, Z fixed.Num
	// Line and Index name it. Wires join it to the pylon of the same line with the next index.
	Line, Index int
}

// PowerLines are endless, wandering lines that cross the land from west to east. One of them
// passes just north of the start.
type PowerLines struct {
	x, z   fixed.Num
	wander octave
}

const (
	pylonStep = 120 * fixed.One  // east, from one pylon to the next
	pylonSkew = 70 * fixed.One   // and north
	lineGap   = 3600 * fixed.One // south, from one line to the next
	wanderM   = 500
)

// NewPowerLines lays lines over a source's land.
func NewPowerLines(source Source) PowerLines {
	x, z := source.Start()
	seed := uint64(source.Sample(x, z, fixed.One).Height)
	lines := PowerLines{x: x - pylonStep/2, wander: newOctave(seed, 0, 2200)}
	lines.z = z - 80*fixed.One - lines.Pylon(0, 0).Z
	return lines
}

// Pylon finds a pylon by name.
func (l *PowerLines) Pylon(line, index int) Pylon {
	x, z := fixed.Num(index)*pylonStep, fixed.Num(line)*lineGap-fixed.Num(index)*pylonSkew
	aside := fixed.Num(l.wander.value(placeOf(x, z)) * wanderM << (fixed.FracBits - qBits))
	return Pylon{l.x + x, l.z + z + aside, line, index}
}

// Near appends the pylons within a distance of a point, line by line from west to east.
func (l *PowerLines) Near(dst []Pylon, x, z, distance fixed.Num) []Pylon {
	first, last := floorDiv(x-l.x-distance, pylonStep), floorDiv(x-l.x+distance, pylonStep)
	slack := distance + wanderM*fixed.One
	firstLine := floorDiv(z-l.z+fixed.Num(first)*pylonSkew-slack, lineGap) + 1
	lastLine := floorDiv(z-l.z+fixed.Num(last)*pylonSkew+slack, lineGap)
	for line := firstLine; line <= lastLine; line++ {
		for index := first; index <= last; index++ {
			if p := l.Pylon(line, index); (fixed.Vec3{X: p.X - x, Z: p.Z - z}).Length() <= distance {
				dst = append(dst, p)
			}
		}
	}
	return dst
}
