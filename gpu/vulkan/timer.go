package vulkan

import (
	"encoding/binary"
	"fmt"
	"slices"
	"time"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// Timing is the GPU time of all passes of one name in one frame.
type Timing struct {
	Name string
	Time time.Duration
}

// Timings are those of the latest frame that was waited for. They are empty on a device with no
// timestamps, and are overwritten by the next wait.
func (d *Device) Timings() []Timing { return d.timings }

// WorkTime is the sum of the Timings: all that the device spent on the frame, and none of any wait for the display.
// It is 0 on a device with no timestamps.
func (d *Device) WorkTime() (total time.Duration) {
	for _, t := range d.timings {
		total += t.Time
	}
	return total
}

const (
	maxStamps  = 128
	stampBytes = 8
)

// timer stamps the start of a frame and the end of each pass.
type timer struct {
	pool   vk.QueryPool
	names  []string // for each stamp, the pass that it ends
	stamps [maxStamps * stampBytes]byte
}

func (t *timer) open(d *Device) (err error) {
	t.names = make([]string, 0, maxStamps)
	if t.pool, _, err = d.vk.CreateQueryPool(nil, vk.QueryPoolCreateInfo{QueryType: vk.QueryTypeTimestamp, QueryCount: maxStamps}); err != nil {
		return fmt.Errorf("making timers: %w", err)
	}
	d.undo.push(func() { d.vk.DestroyQueryPool(t.pool, nil) })
	return nil
}

func (t *timer) start(c *Commands) {
	c.vk.CmdResetQueryPool(c.buffer, t.pool, 0, maxStamps)
	t.lap(c, "")
}

func (t *timer) lap(c *Commands, name string) {
	if c.device.tickMask != 0 && len(t.names) < maxStamps {
		c.vk.CmdWriteTimestamp(c.buffer, vk.PipelineStageBottomOfPipe, t.pool, len(t.names))
		t.names = append(t.names, name)
	}
}

// collect reads a finished frame's stamps, once.
func (t *timer) collect(d *Device) error {
	if len(t.names) == 0 {
		return nil
	}
	stamps := t.stamps[:len(t.names)*stampBytes]
	if err := typed(d.vk.GetQueryPoolResults(t.pool, 0, len(t.names), stamps, stampBytes, vk.QueryResult64Bit)); err != nil {
		return fmt.Errorf("reading timers: %w", err)
	}
	d.timings = laps(d.timings[:0], t.names, stamps, d.tickMask, float64(d.hardware.Limits.TimestampPeriod))
	t.names = t.names[:0]
	return nil
}

// laps adds up the time between stamps by name. The counter may be narrower than 64 bits, and wrap.
func laps(dst []Timing, names []string, stamps []byte, mask uint64, nsPerTick float64) []Timing {
	for i := 1; i < len(names); i++ {
		ticks := binary.NativeEndian.Uint64(stamps[i*stampBytes:]) - binary.NativeEndian.Uint64(stamps[(i-1)*stampBytes:])
		at := slices.IndexFunc(dst, func(t Timing) bool { return t.Name == names[i] })
		if at < 0 {
			at, dst = len(dst), append(dst, Timing{Name: names[i]})
		}
		dst[at].Time += time.Duration(float64(ticks&mask) * nsPerTick)
	}
	return dst
}
