package match

import "fmt"

// Aside runs work that takes seconds somewhere else than in a tick. If it is nil, that is a new goroutine.
type Aside func(work func())

// job is slow work under way. A nil job is none.
type job[T any] chan outcome[T]

type outcome[T any] struct {
	value T
	err   error
}

func startJob[T any](aside Aside, work func() (T, error)) job[T] {
	j := make(job[T], 1)
	run := func() {
		var o outcome[T]
		// The work follows another machine's description, so its panic must not take this program down.
		defer func() {
			if fault := recover(); fault != nil {
				o.err = fmt.Errorf("its game cannot be made: %v", fault)
			}
			j <- o
		}()
		o.value, o.err = work()
	}
	if aside == nil {
		go run()
	} else {
		aside(run)
	}
	return j
}

// collect never waits. It gives the outcome once, and leaves no job.
func (j *job[T]) collect() (o outcome[T], done bool) {
	select {
	case o = <-*j:
		*j = nil
		return o, true
	default:
		return o, false
	}
}
