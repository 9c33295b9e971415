// Package ration limits how often something is done, by a count of ticks and the generic cell rate algorithm.
package ration

// Moment is a count of ticks, or a span of them.
type Moment int64

// Rate allows Burst deeds at once, and Count in each Period after that.
type Rate struct {
	Burst, Count int64
	Period       Moment
}

// Spent is what has been done at some rate. Its zero value has done nothing.
type Spent struct {
	// repaid is when all will be forgotten, in ticks times the rate's count.
	repaid int64
}

func (s *Spent) owed(at Rate, now Moment) int64 { return max(s.repaid-int64(now)*at.Count, 0) }

// Forgotten reports whether it is as if nothing had been done.
func (s *Spent) Forgotten(at Rate, now Moment) bool { return s.owed(at, now) == 0 }

// Allows reports whether one more deed is allowed.
func (s *Spent) Allows(at Rate, now Moment) bool {
	return s.owed(at, now) <= (at.Burst-1)*int64(at.Period)
}

// Spend is Allows, and counts the deed if it is allowed.
func (s *Spent) Spend(at Rate, now Moment) bool {
	if !s.Allows(at, now) {
		return false
	}
	s.repaid = int64(now)*at.Count + s.owed(at, now) + int64(at.Period)
	return true
}
