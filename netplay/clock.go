package netplay

import (
	"math"
	"time"

	"voxelstrike/sim"
)

// clock paces a client so that each control reaches the server just before its tick. Its time is in ticks, and is the
// sum of the periods that it has asked for.
//
// The server says how early a control came. That gives the last moment at which it could have been sent, which does not
// depend on what the client has done since, so a round trip's delay cannot make the pace swing.
type clock struct {
	now float64
	// The control for tick t is just in time if it is sent at t + offset, give or take the jitter.
	offset, jitter float64
	known          bool
	// strays counts the samples in a row that were far from the offset.
	strays int
	// nudge is the share by which the next period is longer than a tick. It is large while the clock is hurrying.
	nudge    float64
	hurrying bool
}

func (c *clock) period() time.Duration { return time.Duration(float64(TickTime) * (1 + c.nudge)) }

func (c *clock) pass() { c.now += 1 + c.nudge }

// sample smooths as Jacobson and Karels do round trips. A lasting jump, as after a stall, is taken whole.
func (c *clock) sample(tick sim.Tick, sentAt float64, slack int8) {
	const gain, farTicks, mostStrays = 1.0 / 16, 4, 4
	miss := sentAt + float64(slack) - float64(tick) - c.offset
	if c.strays++; c.known && math.Abs(miss) < farTicks+2*c.jitter {
		c.offset, c.jitter, c.strays = c.offset+gain*miss, c.jitter+gain*(math.Abs(miss)-c.jitter), 0
	} else if !c.known || c.strays > mostStrays {
		c.offset, c.known, c.strays = c.offset+miss, true, 0
	}
}

// steer sets the next period, once a tick's control has been sent. A small error is worked off at a pace that nobody
// can see, and a large one in a moment.
func (c *clock) steer(submitted sim.Tick) {
	const gain, gentlest, farTicks, fastest, slowest = 0.02, 0.03, 5, -0.75, 1
	if !c.known {
		return
	}
	early := float64(submitted) + c.offset - c.jitter - c.now
	if c.hurrying = math.Abs(early) > farTicks || c.hurrying && math.Abs(early) > 0.5; c.hurrying {
		c.nudge = min(max(early, fastest), slowest)
	} else {
		c.nudge = min(max(gain*early, -gentlest), gentlest)
	}
}
