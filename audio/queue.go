package audio

import (
	"math"
	"sync/atomic"
)

// cue is a clip to play, a drone to keep, or with neither, a key to revoke.
type cue struct {
	Sound
	drone Drone
	drive Drive
	// from is where the listener was when a drone was placed. A drone keeps its bearing from there until it is next kept, so
	// one that travels with the listener holds still between frames.
	from Vec
	// level is about how loud the sound is at a gain of 1.
	level  float32
	clears uint32
}

// heard is about how loud a cue is to a listener.
func (c *cue) heard(l *Listener) float32 { return c.level * c.Gain * l.reach(&c.Place) }

const (
	queueLength = 2048
	// essential is the rank that has the last places in the queue.
	essential = math.MaxFloat32
)

// queue carries cues from one goroutine to one other.
type queue struct {
	cues          [queueLength]cue
	written, read atomic.Uint32
}

// put refuses the least important first. Half the queue is open to all. Each further 32nd asks for twice the rank, until only
// what is Vital will do, and the last is for what is essential.
func (q *queue) put(c *cue, rank float32) bool {
	const step = queueLength / 32
	switch n := q.length(); {
	case n == queueLength,
		n >= queueLength-step && rank < essential,
		n >= queueLength/2 && rank < 8*inaudible*float32(int(1)<<((n-queueLength/2)/step)):
		return false
	}
	q.cues[q.written.Load()%queueLength] = *c
	q.written.Add(1)
	return true
}

func (q *queue) length() uint32 { return q.written.Load() - q.read.Load() }
func (q *queue) first() *cue    { return &q.cues[q.read.Load()%queueLength] }
func (q *queue) pop()           { q.read.Add(1) }

// latest carries the newest controls from one goroutine to one other. It is a triple buffer: each side owns a copy, and
// swaps it for the spare.
type latest struct {
	copies           [3]controls
	writing, reading uint32
	spare            atomic.Uint32
}

// unread marks a spare that is newer than the reader's copy.
const unread = 4

func (l *latest) init() { l.writing, l.reading = 1, 2 }

func (l *latest) put(c *controls) {
	l.copies[l.writing] = *c
	l.writing = l.spare.Swap(l.writing|unread) &^ unread
}

func (l *latest) get() *controls {
	if l.spare.Load()&unread != 0 {
		l.reading = l.spare.Swap(l.reading) &^ unread
	}
	return &l.copies[l.reading]
}
