package sim_test

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

var (
	at    = worldtest.At
	build = worldtest.Build

	backward   = sim.Input{Forward: -sim.FullAxis}
	descending = sim.Input{Up: -sim.FullAxis}
	skimming   = sim.Input{Forward: sim.FullAxis, Up: -sim.FullAxis}
)

func town(built ...structure.Structure) worldtest.Plot { return worldtest.Plot{Built: built} }

func turned(s structure.Structure, degrees int) structure.Structure {
	s.Yaw = fixed.Radians(fixed.Int(degrees))
	return s
}

// crossing is a river from 40 m to 140 m north, 8 m below its banks and 5 m deep. Two spans cross it,
// with their decks a step above the banks.
func crossing(step fixed.Metres) worldtest.Plot {
	plot := worldtest.Plot{Shape: worldtest.Channel(40, 140, 8*world.Metre, 5*world.Metre)}
	for _, north := range []int{65, 115} {
		plot.Built = append(plot.Built, build(structure.Span, at(0, 0, north).Add(fixed.Vec3{Y: step}), 12, 13, 50))
	}
	return plot
}

// flyover is a span across the way north, with its deck at a height. Its pier is 25 m to one side.
func flyover(north, height int) structure.Structure {
	return turned(build(structure.Span, at(0, height, north), 12, height, 50), 90)
}

// flyingAt puts the player's helicopter at the origin, at a height.
func flyingAt(source world.Source, height int) *stage {
	s := &stage{Game: sim.New(source, 1)}
	s.AddPlayer(sim.Placement{Vehicle: vehicle("kestrel"), Height: fixed.Int(height)})
	return s
}

func (s *stage) north() float64 { return -float(s.me().Position.Z) }

// altitude is that of the player's underside, above the level of a plot.
func (s *stage) altitude() float64 {
	return float(s.me().Position.Y-s.Vehicle(s.me()).Stance) - worldtest.Level
}

// altitudes plays some ticks, and gives the least and the greatest altitude.
func (s *stage) altitudes(ticks int, in sim.Input) (least, most float64) {
	least, most = s.altitude(), s.altitude()
	for range ticks {
		s.hold(1, in)
		least, most = min(least, s.altitude()), max(most, s.altitude())
	}
	return least, most
}

// shoot lays the weapons on a point, pulls a trigger for some ticks, and waits for the last hit.
func (s *stage) shoot(ticks int, trigger sim.Buttons, point fixed.Vec3) {
	s.track(2*second, handsOff, point)
	s.track(ticks, pressing(handsOff, trigger), point)
	s.track(second, handsOff, point)
}

func (s *stage) fallen(b structure.Structure) bool {
	return slices.ContainsFunc(s.Land.Within(nil, world.Around(b.At, b.At, 0), 0), func(now structure.Structure) bool {
		return now.At.Flat() == b.At.Flat() && now.Fallen
	})
}

// dug is how far the ground under a point is below what it was.
func (s *stage) dug(point fixed.Vec3) float64 {
	bed := func(l *world.Land) fixed.Num { return l.Height(point.X, point.Z) - l.Depth(point.X, point.Z) }
	return float(bed(world.NewLand(s.Land.Source())) - bed(s.Land))
}

// walled reports whether the middle of a unit is inside a structure.
func (s *stage) walled(u *sim.Unit) bool {
	return len(s.Land.Standing(nil, u.Position.Add(fixed.Vec3{Y: fixed.Ratio(13, 10)}), 0)) > 0
}
