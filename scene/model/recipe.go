package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// recipe describes a rigid part and the parts that ride on it. Its pivot, shape and axes are all in body
// space, so a part is either drawn where it belongs, or drawn about the origin and then moved.
type recipe struct {
	name    string // for [Model.Part]
	limb    Limbs  // the part and all that it carries are left out if any of these is lost
	pivot   vec
	joints  []joint // each in the axes that those before it have turned
	shape   shape
	film    film
	carries []recipe
	rotor   rotor // what the part is, if it is one
}

// film is a shape that changes with a channel, as the links of a track do. One frame shows at a time.
type film struct {
	channel Channel
	period  float32 // of the channel, in which every frame shows once
	frames  []shape
}

// body is a part that does not move.
func body(shapes ...shape) recipe { return recipe{shape: join(shapes...)} }

// moving is a part that joints move about a pivot.
func moving(pivot vec, s shape, joints ...joint) recipe {
	return recipe{pivot: pivot, shape: s, joints: joints}
}

// carrying returns the part with more parts riding on it.
func (r recipe) carrying(parts ...recipe) recipe {
	r.carries = slices.Concat(r.carries, parts)
	return r
}

// named gives the part a name, and says which limbs it is lost with.
func (r recipe) named(name string, limb Limbs) recipe {
	r.name, r.limb = name, limb
	return r
}

// moved returns the part and all that it carries, shifted by an offset.
func (r recipe) moved(by vec) recipe { return r.transformed(mgl32.Ident3(), by) }

// turned returns them turned about an axis through the origin, by the right-hand rule.
func (r recipe) turned(degrees float32, axis vec) recipe {
	return r.transformed(turningMatrix(degrees, axis), vec{})
}

// mirrored returns their mirror image on the other side of the body, which moves as a mirror image does.
func (r recipe) mirrored() recipe { return r.transformed(mgl32.Diag3(mirror(vec{1, 1, 1})), vec{}) }

// paired returns a part that does not move, and carries this one and its mirror image.
func (r recipe) paired() recipe { return body().carrying(r, r.mirrored()) }

// rewired returns them with every joint of one channel moved to another, and its gain multiplied.
func (r recipe) rewired(from, to Channel, gain float32) recipe {
	return r.changed(func(r *recipe) {
		for i := range r.joints {
			if j := &r.joints[i]; j.channel == from {
				j.channel, j.gain = to, j.gain*gain
			}
		}
	})
}

// transformed takes a matrix that turns or mirrors.
func (r recipe) transformed(m mgl32.Mat3, offset vec) recipe {
	return r.changed(func(r *recipe) {
		r.pivot, r.shape = m.Mul3x1(r.pivot).Add(offset), r.shape.transformed(m, offset)
		for i := range r.film.frames {
			r.film.frames[i] = r.film.frames[i].transformed(m, offset)
		}
		for i := range r.joints {
			j := &r.joints[i]
			if j.axis = m.Mul3x1(j.axis); j.kind == turning {
				j.axis = j.axis.Mul(m.Det()).Normalize()
			}
		}
	})
}

// count is the number of boxes in the part and all that it carries, but for their films.
func (r *recipe) count() int {
	n := len(r.shape)
	for i := range r.carries {
		n += r.carries[i].count()
	}
	return n
}

// changed returns a copy of the part and all that it carries, with a change made to each.
func (r recipe) changed(change func(*recipe)) recipe {
	r.joints, r.film.frames, r.carries = slices.Clone(r.joints), slices.Clone(r.film.frames), slices.Clone(r.carries)
	change(&r)
	for i := range r.carries {
		r.carries[i] = r.carries[i].changed(change)
	}
	return r
}
