package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// joint is one way in which a channel moves a part. Its amount is gain × (value − drawnAt), with
// the channel's value first held between low and high.
type joint struct {
	kind      jointKind
	channel   Channel
	axis      vec
	gain      float32
	drawnAt   float32
	low, high float32
	eased     bool
}

type jointKind uint8

const (
	turning jointKind = iota
	sliding
	swivelling
	growing
	showing
)

const unbounded = math.MaxFloat32

func newJoint(kind jointKind, c Channel, axis vec) joint {
	return joint{kind: kind, channel: c, axis: axis, gain: 1, low: -unbounded, high: unbounded}
}

// turns turns a part about an axis through its pivot, by the right-hand rule, a radian for each unit of a channel.
func turns(c Channel, axis vec) joint { return newJoint(turning, c, axis.Normalize()) }

// slides moves a part by a vector for each unit of a channel.
func slides(c Channel, by vec) joint { return newJoint(sliding, c, by) }

// swivels is a ball joint, on three channels that [Joints.SetBall] sets.
func swivels(first Channel) joint { return newJoint(swivelling, first, vec{}) }

// grows scales a part about its pivot: it is as drawn at an amount of 1, and gone at 0.
func grows(c Channel) joint { return newJoint(growing, c, vec{}) }

// shown draws a part only while a channel is at least low, and below high.
func shown(c Channel, low, high float32) joint { return newJoint(showing, c, vec{}).within(low, high) }

// times multiplies the joint's gain.
func (j joint) times(gain float32) joint {
	j.gain *= gain
	return j
}

// degrees makes a joint turn by so much for each unit of its channel.
func (j joint) degrees(d float32) joint { return j.times(mgl32.DegToRad(d)) }

// from gives the value of the channel at which the part stands as it was drawn.
func (j joint) from(value float32) joint { //nolint:unparam // a part may be drawn at any value
	j.drawnAt = value
	return j
}

// within makes the joint follow only a stretch of its channel, so that parts can move one after another.
func (j joint) within(low, high float32) joint {
	j.low, j.high = low, high
	return j
}

// during makes the joint's value ease from 0 to 1 over a stretch of its channel.
func (j joint) during(low, high float32) joint {
	j.low, j.high, j.eased = low, high, true
	return j
}

// frame is where a part stands. A scale of zero hides it.
type frame struct {
	position vec
	rotation mgl32.Quat
	scale    float32
}

var unmoved = frame{rotation: mgl32.QuatIdent(), scale: 1}

func (f *frame) carry(point vec) vec { return f.position.Add(f.rotation.Rotate(point.Mul(f.scale))) }

// move applies the joint, in the frame's own axes.
func (j *joint) move(f *frame, values *Joints) {
	value := values[j.channel]
	held := mgl32.Clamp(value, j.low, j.high)
	if j.eased {
		share := (held - j.low) / (j.high - j.low)
		held = share * share * (3 - 2*share)
	}
	amount := j.gain * (held - j.drawnAt)
	switch j.kind {
	case turning:
		if amount != 0 {
			sin, cos := sinCos(amount / 2)
			f.rotation = f.rotation.Mul(mgl32.Quat{W: cos, V: j.axis.Mul(sin)})
		}
	case sliding:
		f.position = f.carry(j.axis.Mul(amount))
	case swivelling:
		f.rotation = f.rotation.Mul(values.ball(j.channel))
	case growing:
		f.scale *= max(amount, 0)
	case showing:
		if value < j.low || value >= j.high {
			f.scale = 0
		}
	}
}

func sinCos(rad float32) (sin, cos float32) {
	s, c := math.Sincos(float64(rad))
	return float32(s), float32(c)
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
