package ship

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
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
		heading = fixed.WrapAngle(wanted + fixed.Turn*((try+1)/2)*(try%2*2-1)/points)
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
		if m.Land.Depth(at.X, at.Z) < safeDepth(spec) || (m.GroundUnder(at)-site.Y).Abs() > level || !navigable(m, at, ahead, spec.HalfWidth*3/2) {
			return false
		}
	}
	return true
}

// Place implements [motion.Mover].
func (h *Hull) Place(m motion.Machine, _ fixed.Metres) bool {
	wanted, heading := m.Attitude.Yaw(), fixed.Angle(0)
	site, found := m.Nearest(m.Position, func(site fixed.Vec3) (suits bool) {
		heading, suits = Suits(m, site, wanted)
		return suits
	})
	if !found {
		return false
	}
	m.Position, m.Attitude, m.Input = site, fixed.Euler(heading, 0, 0), m.Input.Aimed(heading, 0)
	*h = Hull{Course: heading, Wet: fixed.One}
	v := h.begin(m)
	v.sound()
	v.keepWatch()
	return true
}
