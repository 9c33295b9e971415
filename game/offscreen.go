package game

import (
	"context"
	"time"

	"voxelstrike/sim"
	"voxelstrike/world"
)

// Offscreen is the game's loop with no window and no clock: the caller says when to tick and when to
// draw, and each frame shows the latest tick exactly. Pictures, benchmarks and tests all use it.
type Offscreen struct {
	*Session
	*Presenter
}

// Every tick is due at the zero time, and every frame is drawn a tick after it.
var frameTime = time.Time{}.Add(TickTime)

// NewOffscreen opens a renderer for a game.
func NewOffscreen(game *sim.Game, layout world.Layout, output Output) (*Offscreen, error) {
	session := NewSession(game)
	presenter, err := NewPresenter(session, layout, output)
	if err != nil {
		return nil, err
	}
	return &Offscreen{session, presenter}, nil
}

// Tick plays some ticks.
func (o *Offscreen) Tick(ticks int) {
	for range ticks {
		o.Session.Tick(time.Time{})
	}
}

// Draw draws a frame with the land that is ready. It gives the time spent apart from waiting for the GPU.
func (o *Offscreen) Draw() (time.Duration, error) { return o.drawAt(frameTime) }

func (o *Offscreen) drawAt(moment time.Time) (time.Duration, error) {
	width, height, err := o.Renderer.Ready()
	if err != nil {
		return 0, err
	}
	start := time.Now()
	o.Begin(moment)
	err = o.draw(width, height)
	return time.Since(start), err
}

// DrawSettled draws a frame once all the land around its camera is on the GPU. The frame stands alone: it has
// no jitter, and its anti-aliasing owes nothing to earlier ones.
func (o *Offscreen) DrawSettled() error {
	width, height, err := o.Renderer.Ready()
	if err != nil {
		return err
	}
	if _, err := o.Settle(); err != nil {
		return err
	}
	o.Frame.Screen.Follows = false
	return o.draw(width, height)
}

// DrawConverged draws a settled frame, and averages it with jittered ones of the same moment until there are
// so many samples in each pixel. A frame with no temporal anti-aliasing is drawn once.
func (o *Offscreen) DrawConverged(samples int) error {
	err := o.DrawSettled()
	for n := 1; n < samples && err == nil && o.Frame.Temporal(); n++ {
		_, err = o.Draw()
	}
	return err
}

// Look moves the camera to the latest tick and asks for the land there. Unless a frame is drawn from
// it, what happened since the last one is never shown.
func (o *Offscreen) Look() { o.Begin(frameTime) }

// Settle looks, and waits until all the land around the camera is on the GPU. It gives the bytes of
// land that it uploaded.
func (o *Offscreen) Settle() (bytes int, err error) {
	o.Look()
	return o.AwaitLand(context.Background())
}
