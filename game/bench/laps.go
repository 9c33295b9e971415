package bench

import (
	"slices"
	"time"

	"voxelstrike/measure"
)

// mostPhases is more than a frame has.
const mostPhases = 32

// spent is a time by the wall clock, and by the thread's own, which stands still while the system runs something else.
type spent struct{ wall, cpu time.Duration }

// timedFrame is a tick and a frame, phase by phase.
type timedFrame struct {
	spent
	phases [mostPhases]spent
	// collected says that a garbage collection ended, on any thread.
	collected      bool
	allocatedBytes uint64
}

func (f *timedFrame) add(phase int, took spent) {
	for _, sum := range [...]*spent{&f.spent, &f.phases[phase]} {
		sum.wall, sum.cpu = sum.wall+took.wall, sum.cpu+took.cpu
	}
}

// laps times phases that follow one another on one thread. Once it has met each, it allocates nothing.
type laps struct {
	names []string    // of timedFrame.phases
	frame *timedFrame // nil between frames
	// A reading of the clocks takes time itself, which would pad every frame alike and flatter the 99th percentile.
	reading spent
	wall    time.Time
	cpu     time.Duration
}

// calibrate finds what a reading takes.
func (l *laps) calibrate() {
	var walls, cpus [1001]time.Duration
	for i := range walls {
		empty := l.read()
		walls[i], cpus[i] = empty.wall, empty.cpu
	}
	l.reading = spent{measure.Percentile(walls[:], 50), measure.Percentile(cpus[:], 50)}
}

// read gives the time since the last reading.
func (l *laps) read() spent {
	wall, cpu := time.Now(), measure.ThreadTime()
	since := spent{wall.Sub(l.wall), cpu - l.cpu}
	l.wall, l.cpu = wall, cpu
	return since
}

// start begins the first phase of a frame.
func (l *laps) start(f *timedFrame) {
	l.frame = f
	l.read()
}

// lap ends a phase. One that comes twice in a frame is added up.
func (l *laps) lap(name string) {
	if l.frame == nil {
		return
	}
	took, i := l.read(), slices.Index(l.names, name)
	if i < 0 {
		i, l.names = len(l.names), append(l.names, name)
	}
	l.frame.add(i, spent{max(took.wall-l.reading.wall, 0), max(took.cpu-l.reading.cpu, 0)})
}
