package town

import (
	"voxelstrike/fixed"
	"voxelstrike/world/structure"
)

// perimeter is how far a base's wall is from its middle.
const perimeter = 136

// A base's four quarters hold barracks, a motor pool, stores, and the
// headquarters with its helipad.
var baseGround = lay(
	patch{meadow, from(-166, 166), from(-166, 166)},
	patch{dirt, from(-142, 142), from(-142, 142)},
	patch{lawn, from(-124, -14), from(-124, -14)},
	patch{tarmac, from(-120, -14), from(-42, -14)},
	patch{concrete, from(8, 124), from(-124, -8)},
	patch{yellow, from(20, 116).every(8, 1), from(-28, -14)},
	patch{gravel, from(14, 124), from(14, 124)},
	patch{concrete, from(-62, -18), from(18, 62)},
	patch{yellow, from(-58, -22), from(22, 58)},
	patch{asphalt, from(-56, -24), from(24, 56)},
	patch{chalk, from(-47, -33).every(11, 3), from(31, 49)},
	patch{chalk, from(-44, -36), from(39, 41)},
)

func (l *layout) base() {
	for side := range 4 {
		l.rampart(side)
	}
	matching := l.style()
	for i := range 10 {
		l.add(structure.Barracks, -110+i%5*21, -102+i/5*38, north, size{11, 6, 30}).Style = matching
	}
	l.add(structure.Hangar, 38, -100, south, size{38, 15, 38})
	l.add(structure.Hangar, 92, -100, south, size{38, 15, 38})
	l.add(structure.Warehouse, 106, -54, north, size{20, 9, 34})
	l.tanks(66, 106, 3, 16)
	l.add(structure.Warehouse, 34, 88, north, size{24, 11, 54})
	for lot := range 6 {
		if l.chance(80) {
			l.cargo(64+lot%3*22, 34+lot/3*24, l.roll(3, 6), 2)
		}
	}
	l.add(structure.Block, -96, 40, north, size{24, 15, 40})
	l.add(structure.Radar, -100, 102, north, size{18, 30, 18})
	l.add(structure.ControlTower, -30, 82, north, size{14, 24, 14})
	l.add(structure.Bunker, -62, 104, north, size{24, 6, 24})
}

// rampart builds one side of the wall, with its gate, two towers and a bunker.
func (l *layout) rampart(side int) {
	build := func(kind structure.Kind, x, z int, facing fixed.Angle, s size) {
		for range side {
			x, z, facing = -z, x, facing+east
		}
		l.add(kind, x, z, facing, s)
	}
	for i := range 4 {
		build(structure.Wall, 27+i*30, -perimeter, east, size{1, 4, 30})
		build(structure.Wall, -27-i*30, -perimeter, east, size{1, 4, 30})
	}
	build(structure.Watchtower, perimeter, -perimeter, north, size{7, 16, 7})
	build(structure.Watchtower, 16, 6-perimeter, north, size{5, 11, 5})
	build(structure.Bunker, -24, -perimeter-14, north, size{12, 4, 12})
}
