package model

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// A robot is drawn standing straight, about the point between its hips, with its forearms pointing ahead. Each of
// its bones but the pelvis swivels, and the Fold channel then takes every part to its place in the other form.

// A robot's own channels.
const (
	Sway = Limb     // m that the pelvis has moved to the right
	Jets = Limb + 1 // from 0 to 1: how hard its jump jets burn
)

// The bones, numbered as the catalogue numbers them. Each of the left side is one less than its twin.
const (
	chest = iota + 1
	head
	_
	upperArm
	_
	forearm
	_
	thigh
	_
	shin
	_
	foot
)

// The limbs of the right side, as the simulation's set of lost limbs has them. Each twin is the bit below.
const rightArm, rightLeg Limbs = 1 << 2, 1 << 4

// Swivel is the first channel of the ball joint by which a robot's bone, by its number, hangs from its carrier.
func Swivel(bone int) Channel { return Limb + Channel(3*bone) }

// BoneNames are those of a robot's parts, in the order of the bones' numbers.
var BoneNames = [...]string{
	"pelvis", "chest", "head", "left upper arm", "right upper arm", "left forearm", "right forearm",
	"left thigh", "right thigh", "left shin", "right shin", "left foot", "right foot",
}

// bone is a part drawn about its own joint. As the robot folds it is first shifted, and after its swivel turned.
func bone(number int, s shape, shifts []joint, turns ...joint) recipe {
	joints := append(append(shifts, swivels(Swivel(number))), turns...)
	return moving(vec{}, s, joints...).named(BoneNames[number], [len(BoneNames)]Limbs{upperArm: rightArm, thigh: rightLeg}[number])
}

// shifted slides a part over a stretch of the fold.
func shifted(by vec, from, to float32) joint { return slides(Fold, by).during(from, to) }

// hinged turns one over a stretch of the fold.
func hinged(degrees float32, axis vec, from, to float32) joint {
	return turns(Fold, axis).degrees(degrees).during(from, to)
}

// bothSides is a right limb and its twin.
func bothSides(right recipe) recipe { return body().carrying(right, leftSide(right)) }

// leftSide is the mirror image of a right limb, on the left one's channels.
func leftSide(right recipe) recipe {
	left := right.mirrored().rewired(Recoil, Recoil+1, 1).rewired(TravelRight, TravelLeft, 1)
	return left.changed(func(r *recipe) {
		r.name, r.limb, r.film.channel = strings.Replace(r.name, "right", "left", 1), r.limb>>1, TravelLeft
		for i := range r.joints {
			if r.joints[i].kind == swivelling {
				r.joints[i].channel -= Swivel(1) - Swivel(0)
			}
		}
	})
}

// tier is a level slice through a pillar.
type tier struct{ y, front, back, halfWidth float32 }

// pillar joins each tier to the next, with its four upright edges cut off.
func pillar(p paint, cut float32, tiers ...tier) shape {
	var fronts, middles, backs []section
	for _, t := range tiers {
		c := min(cut, 0.6*t.halfWidth, 0.3*(t.back-t.front))
		fronts = append(fronts, deck(t.y, t.front, t.front+c, t.halfWidth-c, t.halfWidth))
		middles = append(middles, deck(t.y, t.front+c, t.back-c, t.halfWidth, t.halfWidth))
		backs = append(backs, deck(t.y, t.back-c, t.back, t.halfWidth, t.halfWidth-c))
	}
	return join(loft(p, fronts...), loft(p, middles...), loft(p, backs...))
}

// blade joins each tier to the next with one box.
func blade(p paint, tiers ...tier) shape {
	sections := make([]section, len(tiers))
	for i, t := range tiers {
		sections[i] = deck(t.y, t.front, t.back, t.halfWidth, t.halfWidth)
	}
	return loft(p, sections...)
}

// knuckle is a hinge along X about the origin, with a bolted cap and a lamp at each end.
func knuckle(radius, width float32, lamp paint) shape {
	end := width / 2
	lid := join(
		lathe(steel, 12, girth{end, 0.8 * radius}, girth{end + 0.14*radius, 0.68 * radius}),
		cylinder(gunmetal, end, end+0.2*radius, 0.36*radius), cylinder(lamp, end, end+0.23*radius, 0.17*radius),
		box(gunmetal, vec{0, 0.53 * radius, end + 0.14*radius}, vec{0.14, 0.14, 0.1}.Mul(radius)).ring(6, axisZ),
	)
	return join(disc(gunmetal, -end, end, radius).sideways(), lid.sideways().paired())
}

// vent is a grille at a robot's scale, over a glow.
func vent(p, glow paint, width, length float32, slats int) shape {
	const scale = 3
	return join(grille(p, width/scale, length/scale, slats).scaled(scale), box(glow, vec{0, 0.04, 0}, vec{0.8 * width, 0.04, 0.9 * length}))
}

// thruster is a nozzle from the origin along +Z, with a flame that grows with a channel.
func thruster(c Channel, radius, length float32) recipe {
	return body(nozzle(1.5*radius, radius)).carrying(afterburner(0.85*radius, length).rewired(Throttle, c, 1).moved(axisZ.Mul(radius)))
}

// astern is the way that a back faces.
var astern = axisZ

// sloping is the way that a front faces that leans back by some degrees.
func sloping(degrees float32) vec {
	sin, cos := sinCos(mgl32.DegToRad(degrees))
	return vec{0, sin, -cos}
}
