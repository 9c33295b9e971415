package trailer

import (
	"math"

	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
)

// canyonPilot flies a plane as a player would down a canyon: it holds the key for flying low, and points at the lowest ground ahead.
type canyonPilot struct{ yawRad float64 }

func (c *canyonPilot) control(g *sim.Game) sim.Control {
	const handSpeed, downRad = 0.12, -0.12
	u := g.State.PlayerUnit(netplay.LocalPlayer)
	if u == nil {
		return sim.Control{}
	}
	if u.Born == g.State.Tick {
		c.yawRad = stage.Float(u.Attitude.Yaw())
	}
	c.yawRad += handSpeed * math.Remainder(lowestWay(g, u)-c.yawRad, 2*math.Pi)
	return sim.Control{Input: pilot.Input{Up: -pilot.FullAxis}.Aimed(stage.Fixed(c.yawRad), stage.Fixed(downRad))}
}

// lowestWay is the bearing, of a fan of them round a unit's course, under which the land lies lowest for the next two seconds.
func lowestWay(g *sim.Game, u *sim.Unit) (yawRad float64) {
	const fan, apartRad, looks, lookSec, mPerRad = 12, 0.05, 6, 0.35, 40
	courseRad, stepM, leastM := stage.Float(u.Velocity.Yaw()), lookSec*stage.Float(u.Velocity.Length()), math.Inf(1)
	for i := -fan; i <= fan; i++ {
		turnRad := apartRad * float64(i)
		sin, cos := math.Sincos(courseRad + turnRad)
		sumM := mPerRad * math.Abs(turnRad)
		for look := 1.0; look <= looks; look++ {
			sumM += stage.Float(g.Land.Above(u.Position.X+stage.Fixed(look*stepM*sin), u.Position.Z-stage.Fixed(look*stepM*cos)))
		}
		if sumM < leastM {
			yawRad, leastM = courseRad+turnRad, sumM
		}
	}
	return yawRad
}
