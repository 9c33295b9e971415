package measure

import (
	"time"

	"golang.org/x/sys/unix"
)

// HasThreadClock says that ThreadTime leaves out the time for which the thread did not run.
const HasThreadClock = true

// ThreadTime is how long the calling thread has run for. Lock the goroutine to it.
func ThreadTime() time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t) // Every thread has this clock.
	return time.Duration(t.Nano())
}
