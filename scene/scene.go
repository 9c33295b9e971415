// Package scene says what one frame shows, as plain data that any renderer can draw.
//
// X is east, Y up and Z south, in metres. Only the camera and the bullet records know where in
// the world they are: every other position is relative to the camera, so single precision is as
// good 1,000 km out as at the origin. Types that a renderer copies whole are laid out as the
// std430 structs of the same name in shaders/src.
package scene

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
)

// Assets is what a renderer is given once, and frames refer to.
type Assets struct {
	Boxes []Box
	// Glyphs is a signed distance field: [GlyphEdge] on an outline, and more inside it.
	Glyphs *image.Gray
}

// Frame is everything that one picture shows, apart from the land.
type Frame struct {
	Camera      Camera
	Clock       Clock
	Daylight    Daylight
	Weather     Weather
	Sky         Sky
	Water       Water
	Quality     Quality
	Screen      Screen
	GravityMPS2 float32 // that bullets and particles fall by
	Bare        bool    // draw the height field alone, with no added detail
	Unseen      bool    // nobody looks at the picture, so only the particles and the bullets need move on

	Placements []Placement
	Harms      []Harm
	Wounds     []Wound
	Shields    []Shield
	Wires      []Wire
	Bullets    []BulletChange
	Beams      []Beam
	Wells      []Well
	Emitters   []Emitter
	Revoked    []Cause // whose particles fade, but for those of this frame's Emitters
	Lights     []Light
	Movers     []Mover
	HUD        []Quad
}

// NewFrame returns a frame with room for a busy fight, so that its lists need not grow during one.
func NewFrame() Frame {
	const room = 1024
	return Frame{
		Water:      Water{Disturbances: make([]Disturbance, 0, room)},
		Placements: make([]Placement, 0, room), Wires: make([]Wire, 0, room), Bullets: make([]BulletChange, 0, room),
		Emitters: make([]Emitter, 0, room), Lights: make([]Light, 0, room), HUD: make([]Quad, 0, 4*room),
		Beams: make([]Beam, 0, MaxBeams), Wells: make([]Well, 0, MaxWells), Revoked: make([]Cause, 0, room),
		Movers: make([]Mover, 0, room), Harms: make([]Harm, 0, room), Wounds: make([]Wound, 0, room), Shields: make([]Shield, 0, room/8),
	}
}

// Clear empties the frame's lists and keeps their memory.
func (f *Frame) Clear() {
	f.Movers, f.Harms, f.Wounds, f.Shields = f.Movers[:0], f.Harms[:0], f.Wounds[:0], f.Shields[:0]
	f.Beams, f.Wells, f.Revoked = f.Beams[:0], f.Wells[:0], f.Revoked[:0]
	f.Water = Water{Disturbances: f.Water.Disturbances[:0]}
	f.Placements, f.Wires, f.Bullets = f.Placements[:0], f.Wires[:0], f.Bullets[:0]
	f.Emitters, f.Lights, f.HUD = f.Emitters[:0], f.Lights[:0], f.HUD[:0]
}

// Clock is the moment that a frame shows.
type Clock struct {
	Tick        uint32  // the last whole tick
	TickSec     float32 // the length of a tick
	PastTickSec float32 // time since that tick
	StepSec     float32 // time since the frame before
	Afresh      bool    // it does not follow from that one, whose particles are to be dropped
}

// Wire is a cable that hangs between two points.
type Wire struct {
	From    mgl32.Vec3
	SagM    float32 // how far its middle hangs below the straight line
	To      mgl32.Vec3
	RadiusM float32
}

// Light is a short-lived point light, such as a blast or a muzzle flash.
type Light struct {
	Position mgl32.Vec3
	RadiusM  float32    // it lights nothing farther off
	Colour   mgl32.Vec3 // linear; the sun is about 3
	_        float32
}
