package match

import "voxelstrike/sim"

// moment is a count of a host's or a guest's ticks, or a span of them.
type moment int64

const second moment = sim.TicksPerSecond

// rate allows burst deeds at once, and count in each period after that.
type rate struct {
	burst, count int64
	period       moment
}

// ration is what has been spent at some rate, by the generic cell rate algorithm. Its zero value has spent nothing.
type ration struct {
	// repaid is when all will be forgotten, in ticks times the rate's count.
	repaid int64
}

func (r *ration) owed(at rate, now moment) int64 { return max(r.repaid-int64(now)*at.count, 0) }

func (r *ration) allows(at rate, now moment) bool {
	return r.owed(at, now) <= (at.burst-1)*int64(at.period)
}

// spend reports whether one more deed is allowed, and counts it if so.
func (r *ration) spend(at rate, now moment) bool {
	if !r.allows(at, now) {
		return false
	}
	r.repaid = int64(now)*at.count + r.owed(at, now) + int64(at.period)
	return true
}
