// Package measure sums up measurements, for benchmarks and reports.
package measure

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// Percentile gives the least of the values that a share of them do not exceed. It sorts them.
func Percentile[T cmp.Ordered](values []T, percent int) T {
	slices.Sort(values)
	return values[max((len(values)*percent+99)/100-1, 0)]
}

// Spread is the median of some values, their 99th percentile and the greatest.
type Spread struct {
	P50 float64 `json:"p50"`
	P99 float64 `json:"p99"`
	Max float64 `json:"max"`
}

// SpreadOf sorts the values, and sums them up in a unit. It is zero if there are none.
func SpreadOf[T ~int32 | ~int64](values []T, unit T) Spread {
	if len(values) == 0 {
		return Spread{}
	}
	at := func(percent int) float64 { return float64(Percentile(values, percent)) / float64(unit) }
	return Spread{at(50), at(99), at(100)}
}

func (s Spread) String() string {
	return fmt.Sprintf("%.3f median, %.3f at the 99th percentile, %.3f at most", s.P50, s.P99, s.Max)
}

// Milliseconds keeps the fraction, which the method of a Duration drops.
func Milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
