package scene

import "github.com/go-gl/mathgl/mgl32"

// Fate is what has become of a placement's boxes. The renderer works out where each is from Harm alone.
type Fate uint32

// A dead machine is placed twice. Each of its boxes shows in just one of its Hulk and its Shards.
const (
	Whole  Fate = iota
	Hulk        // the boxes that stay on the wreck, buckled
	Shards      // the rest, placed where the machine died: each flies, tumbles and comes to rest on the land
	Tossed      // a Hulk that flies as one piece, with every placement of the same Centre and Seed
)

// Harm is what has been done to a placement.
type Harm struct {
	Centre   mgl32.Vec3 // of the machine as it died, or of the piece that is Tossed
	AgeSec   float32    // since it died
	Velocity mgl32.Vec3 // that it died with
	RadiusM  float32    // of the machine
	HalfM    mgl32.Vec2 // half the width and the height of a Tossed piece
	StrayM   float32    // how far the machine's speed and height could take its pieces
	Fate     Fate
	Wounds   Span // of Frame.Wounds
	Seed     uint32
	Gone     float32 // from 0 to 1: how far what has flown has sunk into the land
}

// Mark is the kind of a wound.
type Mark uint32

// The marks.
const (
	Scorch Mark = iota // soot, pitted by splinters
	Gouge              // a dent, scraped bare along the shot's path
	Hole               // with torn edges, in a dent, in soot
)

// Wound is a mark on a part, in the part's own space. Its soot reaches about four times its radius.
type Wound struct {
	At      mgl32.Vec3
	RadiusM float32
	Normal  mgl32.Vec3 // of the surface there
	Heat    float32    // 1 as it lands, and 0 when cold
	Along   mgl32.Vec3 // the unit vector of the shot's path along the surface
	Mark    Mark
}

// AddHarm gives a placement a Harm.
func (f *Frame) AddHarm(p *Placement, h Harm) {
	f.Harms = append(f.Harms, h)
	p.Harm = uint32(len(f.Harms))
}
