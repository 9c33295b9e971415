package pace_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"voxelstrike/game/pace"
)

func TestTheLowestLimitHolds(t *testing.T) {
	for limits, want := range map[pace.Limits]float64{
		{Cap: 100, RefreshHz: 144, VSync: true}:    100,
		{Cap: 100, Imposed: 60, RefreshHz: 144}:    60,
		{Cap: 30, Imposed: 60}:                     30,
		{Imposed: 60, RefreshHz: 144, VSync: true}: 72,
		{Imposed: 60, RefreshHz: 120, VSync: true}: 60,
		{Imposed: 60, RefreshHz: 59, VSync: true}:  60,
		{Imposed: 60, VSync: true}:                 60,
		{RefreshHz: 60, VSync: true}:               61,
		{Cap: 240, Idle: 2, RefreshHz: 60}:         2,
	} {
		assert.InDelta(t, want, 1/limits.Period().Seconds(), 0.01, "%+v", limits)
	}
	assert.Zero(t, pace.Limits{RefreshHz: 60}.Period())
}

func TestFramesKeepTheirBeatAndNeverHurry(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		period := time.Second / time.Duration(rapid.IntRange(15, 1000).Draw(t, "cap"))
		upTo := func(most time.Duration) time.Duration {
			return time.Duration(rapid.Int64Range(0, int64(most)).Draw(t, "time"))
		}
		var p pace.Pacer
		now := time.Unix(1e9, 0)
		due := now.Add(p.Wait(now, period))
		for range 50 {
			now = due.Add(upTo(period)) // a late waking, and the frame's work
			if rapid.IntRange(0, 9).Draw(t, "hitch") == 0 {
				due = now.Add(period + upTo(time.Second))
				assert.Zero(t, p.Wait(due, period))
				continue
			}
			due = due.Add(period)
			assert.Equal(t, due, now.Add(p.Wait(now, period)))
		}
	})
}
