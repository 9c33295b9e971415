package game

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/game/stage"
	"voxelstrike/gpu"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/sim/sortie"
	"voxelstrike/world"
	"voxelstrike/world/heightmap"
)

// Shot is one picture through the game's own renderer.
type Shot struct {
	Sortie  sortie.Sortie
	Scene   Scene
	Options Output
	Looks   stage.Looks // but for the sky, which is the sortie's
	// Camera changes the chase camera as the scene leaves it, and hides the HUD. It may be nil.
	Camera func(*scene.Camera)
	// Bare draws the height field alone, and a height map at its full resolution.
	Bare     bool
	Depth    bool // take the distances too
	Samples  int  // in each pixel, or 0 for as many as suit the device
	Progress Progress

	source world.Source
}

// Photo is what a Shot took.
type Photo struct {
	Picture *image.RGBA
	// Distances is each pixel's distance along its ray in metres, or 0 for sky, row by row
	// from the top.
	Distances []float32
}

// Take plays the scene, waits for the land and draws.
func (s Shot) Take() (Photo, error) {
	var err error
	if s.source, err = s.Sortie.Land(); err != nil {
		return Photo{}, err
	}
	s.Sortie.Vehicle = cmp.Or(s.Sortie.Vehicle, s.Scene.Vehicle)
	camera, err := s.fixedCamera()
	if err != nil {
		return Photo{}, err
	}
	source, layout := s.drawnLand(camera)
	game, err := s.Sortie.StartOn(source)
	if err != nil {
		return Photo{}, err
	}
	o, err := NewOffscreen(game, layout, s.Options)
	if err != nil {
		return Photo{}, err
	}
	defer o.Close()
	o.Frame.Bare, o.Camera, *o.Looks = s.Bare, camera, s.Looks.Under(s.Sortie.Hour, s.Sortie.Weather)
	if s.Bare {
		o.Looks.Quality.ViewM = 0 // it has no haze to end in
	}
	if err := o.Rehearse(s.Scene, s.Progress); err != nil {
		return Photo{}, err
	}
	return s.expose(o)
}

func (s Shot) expose(o *Offscreen) (photo Photo, err error) {
	if err := o.DrawConverged(cmp.Or(s.Samples, s.usualSamples(o.GPU()))); err != nil {
		return photo, err
	}
	if photo.Picture, err = o.Renderer.Picture(); err == nil && s.Depth {
		photo.Distances, err = o.pictureDistances(s.Options.Width, s.Options.Height)
	}
	return photo, err
}

// usualSamples converges on a graphics card. A software device takes as many as it can draw in a moment, and the
// CPU renderer has no jitter to average.
func (s Shot) usualSamples(r *gpu.Renderer) int {
	const (
		converged      = 16
		softwarePixels = 800_000
		overheadPixels = 150_000 // that a frame of any size costs as much as
	)
	if r == nil {
		return 1
	}
	if r.Device().Kind != vulkan.Software {
		return converged
	}
	return min(softwarePixels/(s.Options.Width*s.Options.Height+overheadPixels), converged)
}

// pictureDistances gives the distance along the ray through the centre of each pixel of the last picture, which
// it draws again if that was scaled or jittered. Under Panini, it is that of the nearest ray drawn.
func (o *Offscreen) pictureDistances(width, height int) ([]float32, error) {
	if o.Frame.Scale() < 1 || o.Frame.Screen.Follows {
		o.Looks.Quality.Scale = 1
		if err := o.DrawSettled(); err != nil {
			return nil, err
		}
	}
	straight, err := o.Renderer.SolidDistances()
	if err != nil || o.Frame.Camera.Panini == 0 {
		return straight, err
	}
	bent := make([]float32, len(straight))
	for i := range bent {
		at := o.Frame.Camera.Unbend(mgl64.Vec2{float64(i%width) + 0.5, float64(i/width) + 0.5}, width, height)
		bent[i] = straight[min(int(at.Y()), height-1)*width+min(int(at.X()), width-1)]
	}
	return bent, nil
}

// fixedCamera plays the scene unseen to find where it ends, since the land is laid out around that
// place. It gives nil if the chase camera will do.
func (s Shot) fixedCamera() (*scene.Camera, error) {
	if s.Camera == nil && !s.Bare {
		return nil, nil
	}
	game, err := s.Sortie.StartOn(s.source)
	if err != nil {
		return nil, err
	}
	camera, err := s.Scene.lastCamera(game)
	if err != nil || s.Camera == nil {
		return &camera, err
	}
	if s.Camera(&camera); !s.Bare {
		camera.Panini = s.Looks.Panini
	}
	return &camera, s.checkAboveGround(stage.FixedVector(camera.Position), game.Land)
}

func (s Shot) checkAboveGround(at fixed.Vec3, land *world.Land) error {
	ground := land.Height(at.X, at.Z)
	if m, whole := s.wholeMap(); whole {
		var inside bool
		if ground, inside = m.Grid().Height(at.X, at.Z); !inside {
			return nil
		}
	}
	if at.Y < ground {
		return fmt.Errorf("the camera is under the ground, which is %.2f m high there; raise the Y of --at", stage.Float(ground))
	}
	return nil
}

func (s Shot) wholeMap() (*heightmap.Map, bool) {
	m, isMap := s.source.(*heightmap.Map)
	return m, isMap && s.Bare
}

// drawnLand is the source and its layout: for a bare height map, its samples alone in one window.
func (s Shot) drawnLand(camera *scene.Camera) (world.Source, world.Layout) {
	source, layout := s.source, world.Stack()
	if m, whole := s.wholeMap(); whole {
		eye := stage.FixedVector(camera.Position)
		source, layout = m.Grid(), m.Grid().Layout(eye.X, eye.Z)
	}
	layout.Bare = s.Bare
	return source, layout
}

// PFM encodes the distances as a grey, little-endian portable float map, whose bottom row comes first.
func (p Photo) PFM() []byte {
	width, height := p.Picture.Rect.Dx(), p.Picture.Rect.Dy()
	file := fmt.Appendf(nil, "Pf\n%d %d\n-1.0\n", width, height)
	for row := height - 1; row >= 0; row-- {
		for _, distance := range p.Distances[row*width:][:width] {
			file = binary.LittleEndian.AppendUint32(file, math.Float32bits(distance))
		}
	}
	return file
}
