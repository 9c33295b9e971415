//go:build !linux

package measure

import "time"

// HasThreadClock is false, since Windows counts a thread's time in steps as long as a frame.
const HasThreadClock = false

var began = time.Now()

// ThreadTime is the wall clock's.
func ThreadTime() time.Duration { return time.Since(began) }
