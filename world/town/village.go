package town

import (
	"voxelstrike/fixed"
	"voxelstrike/world/structure"
)

// A village has houses along both roads. Its four quarters hold a church, a
// green with a lane round it, a farm, and more fields.
var villageGround = lay(
	patch{meadow, from(-166, 166), from(-36, 36)},
	patch{meadow, from(-36, 36), from(36, 140)},
	patch{meadow, from(-36, 36), from(-140, -36)},
	patch{flags, from(-16, 16), from(-16, 16)},
	patch{pavement, from(-116, 116).every(132, 100), from(-7, 7)},
	patch{pavement, from(-7, 7), from(-74, 74).every(90, 58)},

	patch{lawn, from(36, 72), from(36, 60)},
	patch{park, from(36, 100), from(60, 84)},

	patch{meadow, from(-112, -36), from(36, 108)},
	patch{park, from(-74, -38), from(38, 70)},
	patch{gravel, from(-82, -78), from(7, 78)},
	patch{gravel, from(-78, -4), from(74, 78)},

	patch{dirt, from(52, 124), from(-96, -36)},
	patch{gravel, from(86, 90), from(-36, -7)},
	patch{wheat, from(44, 150), from(-160, -104)},
	patch{crop, from(132, 164), from(-96, -44)},

	patch{plough, from(-150, -96), from(-130, -52)},
	patch{crop, from(-148, -96).every(6, 3), from(-128, -54)},
	patch{wheat, from(-88, -46), from(-150, -76)},
	patch{crop, from(64, 150), from(96, 146)},
)

func (l *layout) village() {
	l.add(structure.Church, 36, 30, west, size{20, l.roll(32, 42), 36})
	l.add(structure.Barn, 66, -66, north, size{15, 12, l.roll(26, 34)})
	l.add(structure.Barn, 102, -84, east, size{13, 10, l.roll(22, 28)})
	l.add(structure.FuelTank, 81, -86, north, size{6, 15, 6})
	l.house(110, -50)

	l.street(72, 23, 1, 0, l.roll(3, 5))
	l.street(24, -23, 1, 0, 3)
	l.street(106, -23, 1, 0, l.roll(1, 3))
	l.street(-25, 23, -1, 0, 3)
	l.street(-96, 23, -1, 0, l.roll(2, 4))
	l.street(-25, -23, -1, 0, l.roll(5, 7))
	l.street(23, 58, 0, 1, l.roll(2, 4))
	l.street(-23, 44, 0, 1, 2)
	l.street(-23, 92, 0, 1, l.roll(1, 2))
	l.street(23, -44, 0, -1, l.roll(3, 5))
	l.street(-23, -44, 0, -1, l.roll(3, 5))
	l.street(-96, 45, 0, 1, 2)
	l.street(-45, 92, -1, 0, 3)
}

// street builds a row of houses, each a little out of line, with a gap here and there.
func (l *layout) street(x, z, alongX, alongZ, lots int) {
	const spacing = 20
	for i := range lots {
		if l.chance(90) {
			setBack := l.roll(-2, 2)
			b := l.house(x+i*spacing*alongX+setBack*alongZ, z+i*spacing*alongZ+setBack*alongX)
			b.Yaw += l.dice.Between(-fixed.One/7, fixed.One/7)
		}
	}
}
