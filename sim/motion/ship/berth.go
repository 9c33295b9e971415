package ship

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/world"
)

// Suits reports whether the machine's kind of ship could lie at a site with sea room ahead, and on which
// heading, as near as may be to the wanted one. It does not read the machine's body.
func Suits(m motion.Machine, site fixed.Vec3, wanted fixed.Angle) (heading fixed.Angle, suits bool) {
	const points = 8
	spec := m.Vehicle.Ship
	if m.Land.Depth(site.X, site.Z) < safeDepth(spec) {
		return wanted, false
	}
	site, reach := m.OnGround(site), 2*lookout(m.Vehicle)
	for try := range fixed.Num(points) {
		heading = fanned(wanted, fixed.Turn/points, try)
		if ahead, _ := motion.Compass(heading); seaRoom(m, site, ahead, reach) == reach && berthed(m, site, ahead) {
			return heading, true
		}
	}
	return wanted, false
}

// berthed reports whether all of a hull would be in deep and level water, and clear of structures.
func berthed(m motion.Machine, site, ahead fixed.Vec3) bool {
	const level = fixed.One / 4
	spec := m.Vehicle.Ship
	for along := -m.Vehicle.Radius; along < m.Vehicle.Radius+spec.Beam/4; along += spec.Beam / 4 {
		at := site.Add(ahead.Scale(along))
		if m.Land.Depth(at.X, at.Z) < safeDepth(spec) || (m.GroundUnder(at)-site.Y).Abs() > level || !navigable(m, at, ahead, spec.Beam, spec.HalfWidth*3/2) {
			return false
		}
	}
	return true
}

// search tries the deep points of a grid round the body, nearest first.
func search(m motion.Machine, cell fixed.Metres, wanted fixed.Angle) (site fixed.Vec3, heading fixed.Angle, found bool) {
	const rings = 12
	column, row := world.FloorDiv(m.Position.X+cell/2, cell), world.FloorDiv(m.Position.Z+cell/2, cell)
	area := world.Square(column, row, 1).Grow(rings)
	var deep [(2*rings + 1) * (2*rings + 1)]bool
	for i, s := range m.Land.Survey(area, cell) {
		deep[i] = (s.Top() - s.Ground).Metres() >= safeDepth(m.Vehicle.Ship)
	}
	for ring := range rings + 1 {
		for x, z := range area.Points {
			if far := (x-column)*(x-column) + (z-row)*(z-row); deep[area.Index(x, z)] && far <= ring*ring {
				deep[area.Index(x, z)], site = false, fixed.Vec3{X: fixed.Num(x) * cell, Z: fixed.Num(z) * cell}
				if heading, found = Suits(m, site, wanted); found {
					return site, heading, true
				}
			}
		}
	}
	return site, wanted, false
}

// Place implements [motion.Mover]. It looks as far as some 100 km.
func (h *Hull) Place(m motion.Machine, _ fixed.Metres) bool {
	const finest, coarsest = 16 * fixed.One, 8192 * fixed.One
	site, wanted := m.Position, m.Attitude.Yaw()
	heading, found := Suits(m, site, wanted)
	for cell := finest; !found && cell <= coarsest; cell *= 2 {
		site, heading, found = search(m, cell, wanted)
	}
	if !found {
		return false
	}
	m.Position, m.Attitude, m.Input = m.OnGround(site), fixed.Euler(heading, 0, 0), m.Input.Aimed(heading, 0)
	*h = Hull{Course: heading, Wet: fixed.One}
	v := h.begin(m)
	v.sound()
	v.keepWatch()
	return true
}
