package town

import "voxelstrike/world/structure"

const (
	// quay is the Z of a harbour's edge.
	quay = -130
	// seaLevel is measured from the quay.
	seaLevel = -3 * m
)

var harbourGround = lay(
	// The paving goes on past the edge, so that the face of the quay is concrete too.
	patch{concrete, from(-300, 300), from(quay-16, 20)},
	patch{yellow, from(-296, 296), from(quay+1, quay+2)},
	patch{tarmac, from(-280, -20), from(-96, -4)},
	patch{yellow, from(-272, -28).every(30, 1), from(-92, -8)},
	patch{asphalt, from(-280, 280), from(20, 32)},
	patch{asphalt, from(-5, 5), from(32, 131)},
	patch{gravel, from(-250, -120), from(32, 112)},
	patch{pavement, from(-110, -5), from(32, 76)},
	patch{pavement, from(5, 130), from(32, 76)},
	patch{meadow, from(130, 250), from(32, 66)},
	patch{meadow, from(12, 130), from(76, 108)},
)

func (l *layout) harbour() {
	matching := l.style()
	for i := range l.roll(3, 4) {
		l.add(structure.Crane, -70-i*58, quay+2, north, size{20, 52, 64}).Style = matching
	}
	for lot := range 8 * 5 {
		if l.chance(80) {
			l.cargo(-256+lot%8*30, -84+lot/8*17, l.roll(6, 9), l.roll(2, 5))
		}
	}
	for i := range 5 {
		l.add(structure.Warehouse, 46+i*52, -58, north, size{l.roll(30, 40), l.roll(12, 17), l.roll(60, 90)})
	}
	l.add(structure.Pier, 60, quay-45, north, size{16, 1, 90})
	l.add(structure.Pier, 160, quay-35, north, size{12, 1, 70})
	l.add(structure.Pier, 280, quay-50, north, size{12, 1, 100})
	l.add(structure.Pier, 280, quay-150, north, size{12, 1, 100})
	l.add(structure.Lighthouse, 280, quay-208, north, size{16, 38, 16})
	l.add(structure.Ship, -l.roll(100, 160), quay-15, east, size{20, 28, 116}).At.Y = seaLevel
	if l.chance(70) {
		l.add(structure.Ship, 79, quay-56, north, size{16, 23, l.roll(76, 92)}).At.Y = seaLevel
	}
	l.tanks(-228, 54, 4, 22)
	l.tanks(-228, 90, l.roll(2, 4), 22)
	for _, x := range [...]int{-90, -60, -30, 30, 60, 90} {
		l.add(structure.Block, x, 54, north, size{27, l.roll(14, 26), l.roll(20, 30)})
	}
	l.street(146, 48, 1, 0, 5)
	l.street(30, 92, 1, 0, 5)
}
