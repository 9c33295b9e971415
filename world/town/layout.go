package town

import (
	"voxelstrike/fixed"
	"voxelstrike/world/structure"
)

// The ways that a front may face, in a layout's frame.
const (
	north fixed.Angle = 0
	east              = fixed.HalfPi
	south             = fixed.Pi
	west              = -fixed.HalfPi
)

// layout collects structures in a site's frame, before it is mirrored. It
// counts in whole metres.
type layout struct {
	built []structure.Structure
	dice  fixed.Stream
}

// size is a structure's width, height and length.
type size struct{ width, height, length int }

// roll returns a number from low to high, both included.
func (l *layout) roll(low, high int) int {
	return low + int(l.dice.Uint64()>>32*uint64(high-low+1)>>32)
}

func (l *layout) chance(percent int) bool { return l.roll(0, 99) < percent }

func (l *layout) style() uint32 { return uint32(l.dice.Uint64()) }

// add builds a structure. The result holds until the next is added.
func (l *layout) add(kind structure.Kind, x, z int, facing fixed.Angle, s size) *structure.Structure {
	l.built = append(l.built, structure.Structure{
		Kind: kind, Style: l.style(), At: fixed.Vec3{X: fixed.Int(x), Z: fixed.Int(z)}, Yaw: facing,
		Width: fixed.Int(s.width), Height: fixed.Int(s.height), Length: fixed.Int(s.length),
	})
	return &l.built[len(l.built)-1]
}

// house builds one that keeps within 7 m of a point, along either axis.
func (l *layout) house(x, z int) *structure.Structure {
	facing := fixed.Num(l.roll(0, 3)) * east
	return l.add(structure.House, x, z, facing, size{l.roll(8, 13), l.roll(7, 11), l.roll(11, 14)})
}

// cargo builds stacks of containers, some rows wide and at most some tiers high.
func (l *layout) cargo(x, z, rows, tiers int) {
	b := l.add(structure.Containers, x, z, north, size{})
	b.Width, b.Height = fixed.Num(rows)*structure.CargoWidth, fixed.Num(tiers)*structure.CargoHeight
	b.Length = structure.CargoLength
}

// tanks builds a row of fuel tanks along X.
func (l *layout) tanks(x, z, count, across int) {
	height := across*6/10 + l.roll(0, 3)
	for i := range count {
		l.add(structure.FuelTank, x+i*(across+6), z, north, size{across, height, across})
	}
}
