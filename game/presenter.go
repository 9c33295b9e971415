package game

import (
	"context"
	"runtime"
	"sync"
	"time"

	"voxelstrike/game/canvas"
	"voxelstrike/game/hud"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/gpu"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/world"
)

// Presenter draws one Session at a time. It belongs to one goroutine.
type Presenter struct {
	Renderer Renderer
	Windows  *world.Windows
	Stage    *stage.Stage
	HUD      *hud.HUD
	Frame    scene.Frame // the last one built

	Camera *scene.Camera // replaces the player's camera, and hides the HUD
	// Film, if set, moves Camera once the stage has taken up each frame's ticks.
	Film func(*stage.Stage, *scene.Camera)
	// HideHUD leaves the picture to a menu.
	HideHUD bool
	// Still keeps to the moment of the last frame, whatever the session does.
	Still  bool
	Status hud.Status
	Looks  *stage.Looks
	// Lap is told the name of each part of a frame as it ends, for whoever times them.
	Lap func(part string)

	session *Session
	share   float64 // of the last frame, between its ticks
	source  world.Source
	library *model.Library
	leaving sync.WaitGroup // of the builders of earlier land
}

// NewPresenter opens a renderer for a session that is not ticking just now.
func NewPresenter(session *Session, layout world.Layout, output Output) (*Presenter, error) {
	p := &Presenter{Frame: scene.NewFrame(), Lap: func(string) {}, library: model.NewLibrary()}
	if err := p.set(session); err != nil {
		return nil, err
	}
	p.layLand(layout)
	var err error
	if p.Renderer, err = output.open(p.Windows, p.assets()); err != nil {
		p.Windows.Close()
		return nil, err
	}
	return p, nil
}

func (p *Presenter) assets() scene.Assets {
	return scene.Assets{Boxes: p.library.Boxes(), Glyphs: canvas.Glyphs()}
}

// Replace closes the renderer, which may be lost, and opens another between two frames. The session may be ticking. The land
// is built again with all its craters, and bullets fly on; only particles are gone. After an error there is no renderer
// until a Replace succeeds.
func (p *Presenter) Replace(output Output) (err error) {
	p.closeRenderer()
	old := p.Windows
	p.leaving.Go(old.Close)
	p.layLand(old.Layout())
	p.Stage.Forget()
	p.Renderer, err = output.open(p.Windows, p.assets())
	return err
}

func (p *Presenter) closeRenderer() {
	if p.Renderer != nil {
		p.Renderer.Close()
		p.Renderer = nil
	}
}

// Show turns to another session, which is not ticking just now, and keeps the renderer. Its land starts empty. After an
// error it still shows the session before.
func (p *Presenter) Show(session *Session) error {
	if err := p.set(session); err != nil {
		return err
	}
	old := p.Windows
	p.layLand(old.Layout())
	p.Renderer.ChangeLand(p.Windows)
	p.leaving.Go(old.Close)
	return nil
}

// ShowOnSameLand is Show for a session with the same source. It keeps the land that is built, and the windows count as
// filled once they have moved to the new camera and mended what the edits differ in.
func (p *Presenter) ShowOnSameLand(session *Session) error {
	old := p.Stage
	if err := p.set(session); err != nil {
		return err
	}
	p.Stage.Succeed(old)
	p.Windows.Refill()
	return nil
}

// Interrupt turns to another session on the same land, which is not ticking just now, until resume is called. It keeps the land
// that is built, and mends only what their edits differ in. Each turn clears the air of smoke.
func (p *Presenter) Interrupt(session *Session) (resume func(), err error) {
	set, err := stage.New(session.Game(), session.player, p.library)
	if err != nil {
		return nil, err
	}
	was, wasOn := p.session, p.Stage
	turn := func(to *Session, on *stage.Stage) {
		on.Succeed(p.Stage)
		p.session, p.Stage, p.Looks = to, on, &on.Looks
	}
	turn(session, set)
	return func() { turn(was, wasOn) }, nil
}

func (p *Presenter) set(session *Session) error {
	game := session.Game()
	set, err := stage.New(game, session.player, p.library)
	if err != nil {
		return err
	}
	p.session, p.Stage, p.Looks, p.HUD = session, set, &set.Looks, hud.New(set, game.Catalogue, session.player, session.Controls)
	p.source = game.Land.Source()
	return nil
}

func (p *Presenter) layLand(layout world.Layout) {
	// Ticking and drawing need a core between them.
	p.Windows = world.NewWindows(p.source, layout, min(max(runtime.GOMAXPROCS(0)-1, 1), layout.Levels))
}

// GPU is the renderer if it is Vulkan's, and otherwise nil.
func (p *Presenter) GPU() *gpu.Renderer {
	r, _ := p.Renderer.(*gpu.Renderer)
	return r
}

// ShaderFault says why the last shader that was saved was not taken up. It is empty if it was.
func (p *Presenter) ShaderFault() string {
	if r := p.GPU(); r != nil {
		return r.ShaderFault()
	}
	return ""
}

// Close frees the renderer and stops building land.
func (p *Presenter) Close() {
	p.closeRenderer()
	p.Windows.Close()
	p.leaving.Wait()
}

// Unseen makes the off-screen frames that some work draws cost next to nothing. They move the smoke, and leave no picture.
func (p *Presenter) Unseen(work func() error) error {
	const tinyWidth, tinyHeight = 30, 17 // lavapipe compiles its shaders anew for a side that is a power of two
	width, height, err := p.Renderer.Ready()
	if err != nil {
		return err
	}
	if err := p.Renderer.Resize(tinyWidth, tinyHeight); err != nil {
		return err
	}
	p.Frame.Unseen = true
	err = work()
	if p.Frame.Unseen = false; err != nil {
		return err
	}
	return p.Renderer.Resize(width, height)
}

// draw composes a frame, and sends it to the GPU.
func (p *Presenter) draw(width, height int) error {
	p.Compose(width, height)
	return p.Renderer.Draw(&p.Frame)
}

// Compose completes the frame that Begin began, in a picture of the size that Renderer.Ready gave. It must then be drawn.
func (p *Presenter) Compose(width, height int) {
	if p.Frame.Bare {
		return
	}
	p.Stage.Populate(p.Windows)
	p.Lap("stage")
	if p.Camera == nil && !p.HideHUD {
		p.Status.Fault = p.ShaderFault()
		p.HUD.Draw(&p.Frame, width, height, p.Status)
		p.Lap("HUD")
	}
}

// Begin begins a frame at a moment, places its camera and asks for the land around it. It reads the
// mouse, so it comes after all of the frame's waiting.
func (p *Presenter) Begin(now time.Time) {
	snapshot := p.Stage.Snapshot
	if p.Still {
		snapshot.Events, snapshot.Revoked = snapshot.Events[:0], snapshot.Revoked[:0]
	} else {
		p.share = p.session.take(snapshot, now)
	}
	p.Lap("snapshot")
	p.Stage.Begin(&p.Frame, p.share)
	if p.Camera != nil {
		if p.Stage.View = input.Orbit; p.Film != nil {
			p.Film(p.Stage, p.Camera)
		}
		p.Frame.Camera = *p.Camera
		p.Frame.Screen.Flash, p.Frame.Screen.Hurt = 0, 0 // they are the player's
	} else {
		p.Frame.Camera = p.Stage.Camera(p.session.Controls.Gaze(p.share))
	}
	p.Windows.Update(stage.FixedVector(p.Frame.Camera.Position), stage.FixedVector(p.Frame.Camera.Velocity), snapshot.Land)
	p.Lap("sky and camera")
}

// AwaitLand returns once the renderer has all the land around the camera of the frame that was begun. It gives the bytes that
// it uploaded, and gives up when the context is done.
func (p *Presenter) AwaitLand(ctx context.Context) (bytes int, err error) {
	for more := true; more && err == nil; more = p.Windows.Wait() {
		if ctx.Err() != nil {
			return bytes, context.Cause(ctx)
		}
		var taken int
		taken, err = p.Renderer.TakeLand()
		bytes += taken
	}
	return bytes, err
}
