package game

import (
	"runtime"
	"time"

	"voxelstrike/game/canvas"
	"voxelstrike/game/hud"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/gpu"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/world"
)

// Presenter draws a Session. It belongs to one goroutine.
type Presenter struct {
	Renderer *gpu.Renderer
	Windows  *world.Windows
	Frame    scene.Frame // the last one built

	Camera *scene.Camera // replaces the player's camera, and hides the HUD
	Status hud.Status
	Looks  *stage.Looks

	session *Session
	stage   *stage.Stage
	hud     *hud.HUD
}

// NewPresenter opens a renderer for a session that is not ticking just now.
func NewPresenter(session *Session, layout world.Layout, options gpu.Options) (*Presenter, error) {
	game, library := session.Game(), model.NewLibrary()
	set, err := stage.New(game, netplay.LocalPlayer, library)
	if err != nil {
		return nil, err
	}
	// Ticking and drawing need a core between them.
	windows := world.NewWindows(game.Land.Source(), layout, min(max(runtime.GOMAXPROCS(0)-1, 1), layout.Levels))
	renderer, err := gpu.New(options, windows, scene.Assets{Boxes: library.Boxes(), Glyphs: canvas.Glyphs()})
	if err != nil {
		windows.Close()
		return nil, err
	}
	return &Presenter{
		Renderer: renderer, Windows: windows, Frame: scene.NewFrame(), Looks: &set.Looks,
		session: session, stage: set, hud: hud.New(set, game.Catalogue, netplay.LocalPlayer),
	}, nil
}

// Close frees the GPU and stops building land.
func (p *Presenter) Close() {
	p.Renderer.Close()
	p.Windows.Close()
}

// draw completes the frame that look began, in a picture of the size that Renderer.Ready gave.
func (p *Presenter) draw(width, height int) error {
	if !p.Frame.Bare {
		p.stage.Populate(p.Windows)
		if p.Camera == nil {
			p.Status.Fault, p.Status.Pad = p.Renderer.ShaderFault(), p.session.Controls.PadInUse()
			p.hud.Draw(&p.Frame, width, height, p.Status)
		}
	}
	return p.Renderer.Draw(&p.Frame)
}

// look begins a frame at a moment, places its camera and asks for the land around it. It reads the
// mouse, so it comes after all of the frame's waiting.
func (p *Presenter) look(now time.Time) {
	snapshot := p.stage.Snapshot
	share := p.session.take(snapshot, now)
	p.stage.Begin(&p.Frame, share)
	if p.Camera != nil {
		p.Frame.Camera, p.stage.View = *p.Camera, input.Orbit
		p.Frame.Screen.Flash, p.Frame.Screen.Hurt = 0, 0 // they are the player's
	} else {
		p.Frame.Camera = p.stage.Camera(p.session.Controls.Gaze(share))
	}
	p.Windows.Update(stage.FixedVector(p.Frame.Camera.Position), stage.FixedVector(p.Frame.Camera.Velocity), snapshot.Land)
}
