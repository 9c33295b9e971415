package shell

// errands does slow work on other goroutines, one piece after another in the order given. Its methods belong to the drawing
// goroutine, where each piece's sequel is run. The zero value has none.
type errands struct{ queue []*errand }

type errand struct {
	done   chan struct{}
	sequel func()
}

// start begins some work once all before it is done. The work gives its sequel, or nil.
func (e *errands) start(work func() (sequel func())) {
	next := &errand{done: make(chan struct{})}
	var before *errand
	if e.busy() {
		before = e.queue[len(e.queue)-1]
	}
	e.queue = append(e.queue, next)
	go func() {
		defer close(next.done)
		if before != nil {
			<-before.done
		}
		next.sequel = work()
	}()
}

func (e *errands) busy() bool { return len(e.queue) > 0 }

// finish runs the sequels of the work that is done, and reports whether there was any. It never waits.
func (e *errands) finish() (some bool) {
	for ; e.busy(); some = true {
		first := e.queue[0]
		select {
		case <-first.done:
		default:
			return some
		}
		if e.queue[0], e.queue = nil, e.queue[1:]; first.sequel != nil {
			first.sequel()
		}
	}
	return some
}

// wait returns once all the work is done. It runs no sequel.
func (e *errands) wait() {
	if e.busy() {
		<-e.queue[len(e.queue)-1].done
	}
}
