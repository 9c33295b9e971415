package shell

import (
	"image"

	"voxelstrike/game"
	"voxelstrike/hw"
	"voxelstrike/netplay/match"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

// Offscreen is a shell with no window and no clock, for pictures and tests. Its time passes a tick at each step, and errands
// and the making of land take none. A match keeps real time, whatever the steps do.
type Offscreen struct {
	*Shell
	// Size is that which the menus are laid out for, and Picture draws.
	Size image.Point
	// Cost, if set, says what the frame of each Step would have cost, for a shell that has a System.
	Cost func(scene.Quality) hw.Cost
}

// NewOffscreen opens a shell. Close it.
func NewOffscreen(options Options) (*Offscreen, error) {
	s, err := prepare(options)
	if err != nil {
		return nil, err
	}
	s.clockless = true
	if err = s.meet(); err == nil {
		err = s.open()
	}
	if err != nil {
		s.disconnect()
		return nil, err
	}
	return &Offscreen{Shell: s, Size: image.Pt(options.GPU.Width, options.GPU.Height)}, nil
}

// Game is the one that is shown.
func (o *Offscreen) Game() *sim.Game { return o.shown.session.Game() }

// Player is who the player is in that game.
func (o *Offscreen) Player() sim.PlayerID { return o.player() }

// Shown is the state on the screen, which in a replay is not the game's.
func (o *Offscreen) Shown() *sim.State { return o.state() }

// Match is how the player's match stands on the pages, or nil.
func (o *Offscreen) Match() *match.View {
	if o.party == nil {
		return nil
	}
	return o.party.view
}

// Frame is the one that was last built. After a Step it holds the menus alone.
func (o *Offscreen) Frame() *scene.Frame { return &o.presenter.Frame }

// Step is all of a frame but its drawing.
func (o *Offscreen) Step() error {
	if err := o.advance(); err != nil {
		return err
	}
	if o.overlay(o.Size.X, o.Size.Y); o.Cost != nil {
		o.spend(o.Cost(o.Frame().Quality))
	}
	return nil
}

func (o *Offscreen) advance() error {
	if err := o.takeUpRenderer(); err != nil {
		return err
	}
	o.making.wait()
	o.disk.wait()
	o.closing.wait()
	if o.tick(); o.shown.landed || o.coming != nil {
		return nil
	}
	return o.mend(o.takeLand())
}

// tick lets a tick's time pass, and begins a frame.
func (o *Offscreen) tick() {
	o.update(o.now.Add(game.TickTime))
	if o.shown.running.Load() {
		o.shown.session.Tick(o.now)
	}
	o.look(o.now.Add(game.TickTime), o.Size.X, o.Size.Y)
}

func (o *Offscreen) takeLand() (err error) {
	for more := true; more && err == nil; more = o.presenter.Windows.Wait() {
		_, err = o.Renderer().TakeLand()
	}
	return err
}

// Picture is a step that is drawn, with all of its land. It takes another if the renderer has to be mended.
func (o *Offscreen) Picture() (*image.RGBA, error) {
	for {
		if err := o.advance(); err != nil {
			return nil, err
		}
		picture, err := o.expose()
		if err == nil {
			return picture, nil
		}
		if err = o.mend(err); err != nil {
			return nil, err
		}
	}
}

func (o *Offscreen) expose() (*image.RGBA, error) {
	if err := o.takeLand(); err != nil {
		return nil, err
	}
	if err := o.send(); err != nil {
		return nil, err
	}
	return o.Renderer().Picture()
}

// send draws the frame that advance began.
func (o *Offscreen) send() error {
	if err := o.Renderer().Resize(o.Size.X, o.Size.Y); err != nil {
		return err
	}
	if _, _, err := o.Renderer().Ready(); err != nil {
		return err
	}
	return o.draw(o.Size.X, o.Size.Y)
}

// Notice is the one that is being shown, if any.
func (o *Offscreen) Notice() string {
	if len(o.notices.queue) == 0 {
		return ""
	}
	return o.notices.queue[0].text
}
