package voxelspace

import (
	"sync"
	"sync/atomic"
)

// A job does one numbered part of a pass. No two parts run at once with the same worker's number, so that
// may index scratch memory.
type job func(worker, part int)

// workers shares the parts of a pass among goroutines, of which the caller's is the first.
type workers struct {
	count int
	wake  chan struct{}

	job        job
	parts      int
	unclaimed  atomic.Int64
	unfinished sync.WaitGroup
	running    sync.WaitGroup
}

func newWorkers(count int) *workers {
	w := &workers{count: count, wake: make(chan struct{}, count-1)}
	for worker := 1; worker < count; worker++ {
		w.running.Go(func() {
			for range w.wake {
				w.work(worker)
			}
		})
	}
	return w
}

// run does parts 0 up to a count, and returns when all are done. It never waits for a worker that has not
// begun one, so a core that is busy building land holds nothing up. It allocates nothing, but a method value
// or a closure does when it is made: keep the job in a field.
func (w *workers) run(parts int, j job) {
	w.job, w.parts = j, parts
	w.unfinished.Add(parts)
	w.unclaimed.Store(int64(parts))
	for range min(w.count, parts) - 1 {
		select {
		case w.wake <- struct{}{}:
		default:
		}
	}
	w.work(0)
	w.unfinished.Wait()
}

func (w *workers) work(worker int) {
	for left := w.unclaimed.Add(-1); left >= 0; left = w.unclaimed.Add(-1) {
		w.job(worker, w.parts-1-int(left))
		w.unfinished.Done()
	}
}

func (w *workers) close() {
	close(w.wake)
	w.running.Wait()
}
