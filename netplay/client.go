package netplay

import (
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
)

// Client is one player's copy of the game, stepped on locked ticks only.
type Client struct {
	game *sim.Game
	link ClientLink
	// submitted is the latest tick for which it has sent a control.
	submitted sim.Tick
	commands  queue[sim.Command]
	events    []sim.Event
}

// NewClient returns a client that steps game. Nothing else may step it.
func NewClient(game *sim.Game, link ClientLink) *Client {
	const events = 256 // room for a small fight
	return &Client{game: game, link: link, events: make([]sim.Event, 0, events)}
}

// Command queues a command. Each Submit carries one, and stamps it with its tick.
func (c *Client) Command(command sim.Command) { c.commands.push(command) }

// Submit sends the player's input for the next tick that is neither submitted
// nor locked.
func (c *Client) Submit(input pilot.Input) {
	c.submitted = max(c.submitted, c.game.State.Tick) + 1
	command, _ := c.commands.pop()
	c.link.Send(Submission{Tick: c.submitted, Control: sim.Control{Input: input, Command: command}})
}

// CatchUp steps the game through every locked tick that has arrived. It returns
// their events, which are good until the next call.
func (c *Client) CatchUp() []sim.Event {
	c.events = c.events[:0]
	for {
		locked, ok := c.link.Receive()
		if !ok {
			return c.events
		}
		c.events = append(c.events, c.game.Step(locked.Controls[:])...)
	}
}
