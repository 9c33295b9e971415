package main

import (
	"fmt"
	"time"
)

// countTicks gives a function to call after each tick of some long work, which shows how far it has got.
func (c console) countTicks(total int) func(done int) {
	const period = 200 * time.Millisecond
	var shown time.Time
	return func(done int) {
		if c.progress == nil || done < total && time.Since(shown) < period {
			return
		}
		shown = time.Now()
		if fmt.Fprintf(c.progress, "\rtick %d of %d", done, total); done == total {
			fmt.Fprintln(c.progress)
		}
	}
}
