package town

import "voxelstrike/world/structure"

var airfieldGround = lay(
	patch{meadow, from(-846, 846), from(-120, 166)},
	patch{hay, from(-760, 760).every(385, 365), from(29, 49)},
	patch{hay, from(-300, 820), from(-60, -30).every(12, 6)},

	patch{concrete, from(-820, 820), from(-26, 26)},
	patch{asphalt, from(-790, 790), from(-23, 23)},
	patch{chalk, from(-790, 790), from(-21, 21).every(40, 2)},
	patch{chalk, from(-690, 690).every(54, 30), from(-1, 1)},
	patch{chalk, from(-780, 780).every(1524, 36), from(-18, 18).every(6, 3)},
	patch{chalk, from(-560, 560).every(1070, 50), from(-15, 15).every(23, 7)},
	patch{chalk, from(-660, 660).every(1296, 24), from(-14, 14).every(24, 4)},

	patch{tarmac, from(-780, 780).every(385, 20), from(26, 52)},
	patch{tarmac, from(-780, 780), from(52, 70)},
	patch{yellow, from(-770, 770), from(60, 62)},
	patch{concrete, from(-290, 250), from(70, 160)},
	patch{yellow, from(-260, 230).every(56, 2), from(70, 108)},
	patch{asphalt, from(-5, 5), from(160, 166)},
	patch{asphalt, from(-5, 5), from(166, 171)},
	patch{gravel, from(290, 400), from(112, 156)},
	patch{tarmac, from(-520, -340).every(80, 20), from(-70, -26)},
	patch{concrete, from(-530, -330).every(80, 40), from(-104, -70)},
)

func (l *layout) airfield() {
	matching := l.style()
	for i := range l.roll(3, 4) {
		l.add(structure.Hangar, -92-i*56, 136, north, size{48, 19, 42}).Style = matching
	}
	l.add(structure.ControlTower, -34, 122, north, size{20, l.roll(34, 42), 20})
	l.add(structure.Block, 56, 138, north, size{76, 15, 24})
	l.add(structure.Warehouse, 136, 138, east, size{26, 11, 52})
	l.add(structure.Barracks, 184, 140, north, size{10, 6, 30})
	l.add(structure.Barracks, 202, 140, north, size{10, 6, 30})
	l.cargo(230, 142, 5, 2)
	l.tanks(308, 134, l.roll(3, 4), 18)
	matching = l.style()
	for i := range 3 {
		l.add(structure.Hangar, -510+i*80, -88, south, size{30, 12, 28}).Style = matching
	}
	l.add(structure.Radar, 180, -90, north, size{16, 26, 16})
	for _, x := range [...]int{-700, 420, 700} {
		l.add(structure.Bunker, x, -70, south, size{14, 4, 14})
	}
	l.add(structure.Watchtower, -16, 158, north, size{5, 12, 5})
}
