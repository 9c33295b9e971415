package netplay

import (
	"slices"

	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
)

// hands is one player's controls on their way to being locked. An input stands until the next is due. What comes late
// is not lost: a press, however short, and a command take effect in the next tick.
type hands struct {
	early    queue[stamped]
	input    pilot.Input
	pressed  pilot.Buttons
	commands queue[sim.Command]
}

type stamped struct {
	tick    sim.Tick
	control sim.Control
}

// mostCommands is how many may wait, at one a tick.
const mostCommands = 8

func newHands() hands {
	return hands{early: make(queue[stamped], 0, checkTicks+1), commands: make(queue[sim.Command], 0, mostCommands)}
}

// add takes controls in the order of their ticks.
func (h *hands) add(tick sim.Tick, control sim.Control, locked sim.Tick) {
	if tick > locked {
		h.early.push(stamped{tick, control})
	} else {
		h.apply(control)
	}
}

func (h *hands) apply(control sim.Control) {
	h.pressed |= control.Input.Buttons &^ h.input.Buttons
	if h.input = control.Input; control.Command.Kind != sim.NoCommand && len(h.commands) < mostCommands {
		h.commands.push(control.Command)
	}
}

func (h *hands) take(tick sim.Tick, mayCommand bool) (control sim.Control) {
	for len(h.early) > 0 && h.early[0].tick <= tick {
		due, _ := h.early.pop()
		h.apply(due.control)
	}
	control.Input = h.input
	control.Input.Buttons, h.pressed = h.input.Buttons|h.pressed, 0
	if mayCommand {
		control.Command, _ = h.commands.pop()
	}
	return control
}

// queue is first in, first out. It reuses its storage, and is meant to stay short.
type queue[T stamped | sim.Command] []T

func (q *queue[T]) push(item T) { *q = append(*q, item) }

func (q *queue[T]) pop() (item T, ok bool) {
	if len(*q) == 0 {
		return item, false
	}
	item = (*q)[0]
	*q = slices.Delete(*q, 0, 1)
	return item, true
}
