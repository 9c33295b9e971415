package ground

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// patience is the ticks for which an assisted hull is stuck before it scrambles.
const patience = 18

// watch begins a scramble if the hull is stuck: of itself when assisted, and otherwise when the pilot asks.
func (h *hull) watch() {
	switch {
	case h.Has(motion.Wrecked):
		h.Trouble, h.Scrambling = 0, false
	case h.Scrambling:
	case !h.stuck():
		h.Trouble = max(h.Trouble, 1) - 1
	case h.assisted || h.Input.Holds(pilot.Act):
		h.Trouble++
		h.Scrambling = h.Trouble >= patience || h.Input.Holds(pilot.Act) || h.throttle != 0 && !h.overturned && h.strain() > fixed.One
	}
}

// stuck reports whether the hull is overturned, beached, adrift, wedged, or getting nowhere under power.
func (h *hull) stuck() bool {
	const teetering = 7 * fixed.One / 10 // the cosine of a lean at which it may balance on one side
	switch {
	case h.Height > h.spec.Wheelbase && h.sunk == 0 && h.touching == 0:
		return false // it is in the air
	case h.overturned || h.touching > 0 && h.up.Dot(h.normal) < teetering:
		return true
	case h.throttle != 0 && h.balked:
		_, wedged := h.alley()
		return wedged
	case h.throttle != 0:
		speed, least := -h.Velocity.Dot(h.back), h.spec.Crawl.Mul(h.throttle)/4
		return speed.Abs() < least.Abs() || h.strain() > fixed.One && h.touching > 0 && speed.Abs() < 2*h.spec.Crawl
	case h.Afloat:
		const lookTicks = 16
		return (h.Trouble > 0 || h.Turn(lookTicks) == 0 || h.Input.Holds(pilot.Act)) && h.shoreward() != fixed.Vec3{}
	}
	return h.perched && (h.touching == 0 || h.Input.Holds(pilot.Act))
}

// shoreward returns the way to the nearest water that the hull can ford, or nothing if that is too far off to wade to.
func (h *hull) shoreward() fixed.Vec3 {
	const bearings, strides = 8, 4
	for stride := range fixed.Num(strides) {
		for bearing := range fixed.Num(bearings) {
			way, _ := motion.Compass(fixed.Turn * bearing / bearings)
			if at := h.base.Add(way.Scale(h.spec.Crawl * (stride + 1) * 3 / 4)); h.Land.Depth(at.X, at.Z) <= h.Vehicle.Ford {
				return way
			}
		}
	}
	return fixed.Vec3{}
}

// alley returns, for a hull that is wedged between walls, the way along them that is nearest to the one it is driven.
// A pilot who steers hard is left to find a way.
func (h *hull) alley() (way fixed.Vec3, wedged bool) {
	const play = fixed.One / 16
	if !h.Locale.AmongStructures || h.throttle == 0 || h.Input.Right.Share().Abs() > fixed.Half {
		return way, false
	}
	here := motion.BumperAt(h.base.Add(motion.Up(h.Vehicle.Stance)), h.Vehicle)
	overlap, driven, best := h.Overlap(here), h.back.Scale(-h.throttle), -fixed.Max
	for i := 0; i < len(h.Solids) && overlap > play; i++ {
		for quarter := range fixed.Num(4) {
			along, _ := motion.Compass(h.Solids[i].Yaw + quarter*fixed.HalfPi)
			there := here
			there.At = here.At.Add(along.Scale(here.Radius))
			if along.Dot(driven) > best && h.Overlap(there) < overlap+play/64 && h.Slide(here, along.Scale(play)) == along.Scale(play) {
				way, wedged, best = along, true, along.Dot(driven)
			}
		}
	}
	return way, wedged
}
