package online

import (
	"context"
	"sync"
	"time"
)

// Pace calls step again and again until the context ends. Each call says how long after it was due the next one is, so no
// error adds up. After a long stall, as when the machine sleeps, the lost time is not made good.
func Pace(ctx context.Context, step func() time.Duration) {
	const longestStall = 500 * time.Millisecond
	due, alarm := time.Now(), time.NewTimer(0)
	defer alarm.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-alarm.C:
		}
		if time.Since(due) > longestStall {
			due = time.Now()
		}
		due = due.Add(step())
		alarm.Reset(time.Until(due))
	}
}

// crew is goroutines that stop together. They are all started before the crew is shared.
type crew struct {
	stoppers []context.CancelFunc
	running  sync.WaitGroup
}

func (c *crew) start(work func(context.Context)) {
	ctx, stop := context.WithCancel(context.Background())
	c.stoppers = append(c.stoppers, stop)
	c.running.Go(func() { work(ctx) })
}

func (c *crew) stop() {
	for _, stop := range c.stoppers {
		stop()
	}
	c.running.Wait()
}
