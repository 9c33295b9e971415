package netplay

import (
	"slices"

	"voxelstrike/sim"
)

// NewPipe returns the two ends of an in-process connection, for use by one
// goroutine.
func NewPipe() (ClientLink, ServerLink) {
	up, down := new(queue[Submission]), new(queue[Locked])
	return pipeEnd[Submission, Locked]{up, down}, pipeEnd[Locked, Submission]{down, up}
}

type pipeEnd[Out, In Message] struct {
	out *queue[Out]
	in  *queue[In]
}

func (p pipeEnd[Out, In]) Send(message Out) { p.out.push(message) }

func (p pipeEnd[Out, In]) Receive() (In, bool) { return p.in.pop() }

// queue is first in, first out. It reuses its storage, and is meant to stay short.
type queue[T Message | sim.Command] []T

func (q *queue[T]) push(item T) { *q = append(*q, item) }

func (q *queue[T]) pop() (item T, ok bool) {
	if len(*q) == 0 {
		return item, false
	}
	item = (*q)[0]
	*q = slices.Delete(*q, 0, 1)
	return item, true
}
