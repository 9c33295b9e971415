package voxelspace

import (
	"math"

	"voxelstrike/scene"
)

// This file is the twin of harmed_box.glsl and shards.glsl: where a dead machine's boxes are, by a closed form of its age.

const (
	largestWreckM   = 25 // a machine of a greater radius breaks up no more coarsely or violently
	shardDragPerSec = 0.6
	shardWeight     = 1.5 // in gravities
)

var unharmed = scene.Harm{AgeSec: 1e3, RadiusM: 4}

// findHarm gives a part its harm and its wounds, and returns how far from it its boxes may have gone.
func (s *solids) findHarm(p *part) (strayM float32) {
	const throwRadii = 12
	if p.Harm == 0 {
		return 0
	}
	p.harm = &s.frame.Harms[p.Harm-1]
	if first, count := int(p.harm.Wounds.First), int(p.harm.Wounds.Count); first+count <= len(s.frame.Wounds) {
		p.wounds = s.frame.Wounds[first : first+count]
	}
	if p.harm.Fate == scene.Shards || p.harm.Fate == scene.Tossed {
		return p.harm.StrayM + throwRadii*lesser(p.harm.RadiusM, largestWreckM)
	}
	return 0
}

// bearingAt is a level unit vector.
func bearingAt(turns float32) vec {
	sin, cos := math.Sincos(2 * math.Pi * float64(turns))
	return vec{float32(cos), 0, float32(sin)}
}

func anyWay(state *uint32) vec {
	rise := 2*random(state) - 1
	return vec{0, rise, 0}.along(bearingAt(random(state)), sqrt(1-rise*rise))
}

// halvesOf gives half of each of a box's edges as it is placed, from the shortest to the longest.
func halvesOf(box *shape, placed *pose) (halves [3]vec) {
	across := box.corners[7].minus(box.corners[0])
	for i := range halves {
		halves[i] = placed.turned(box.corners[1<<i].minus(box.corners[7-1<<i]).plus(across)).scaled(0.25)
	}
	for _, low := range [...]int{0, 1, 0} {
		if a, b := halves[low], halves[low+1]; a.dot(a) > b.dot(b) {
			halves[low], halves[low+1] = b, a
		}
	}
	return halves
}

// moving turns a piece about its middle, and takes that somewhere else.
func moving(turn pose, from, to vec) pose {
	turn.origin = to.minus(turn.turned(from))
	return turn
}

// broken reports whether a box shows in a placement that is not whole, and if so moves it. Small boxes are the likeliest
// to be blown off, and the largest never are, so a wreck keeps its outline.
func (s *solids) broken(harm *scene.Harm, number int, placed *pose) bool {
	const looseShare = 0.45
	box, state := &s.shapes[number], scramble(harm.Seed+uint32(number))
	halves, sizeM := halvesOf(box, placed), lesser(harm.RadiusM, largestWreckM)
	share, bulk := greater(halves[2].length()/sizeM, 1e-3), halves[1].length()/sizeM
	loose := random(&state) < looseShare*fall(0.08, 0.2, bulk)*fall(0.25, 0.45, share)
	if loose != (harm.Fate == scene.Shards) {
		return false
	}
	middle, centre, throwMPS := placed.placed(box.middle), vecOf(harm.Centre), 6.5*sqrt(sizeM)
	if loose {
		way := middle.minus(centre).scaled(0.8/harm.RadiusM).along(anyWay(&state), 0.55)
		way.y = 0.75*abs(way.y) + 0.4 + 0.9*random(&state)
		velocity := way.scaled(throwMPS*mix(0.45, 1.1, random(&state))).along(vecOf(harm.Velocity), mix(0.5, 0.9, random(&state)))
		*placed = placed.then(s.flown(harm, middle, &halves, velocity, mix(0.5, 1.4, random(&state))/sqrt(halves[2].length()+0.2), &state))
		return true
	}
	strain := smoothstep(0, 0.2, harm.AgeSec) * random(&state) * random(&state)
	buckled := middle.along(anyWay(&state), 0.012*sizeM*strain)
	*placed = placed.then(moving(turnAbout(anyWay(&state), strain*lesser(0.035/share, 0.4)), middle, buckled))
	if harm.Fate == scene.Tossed {
		state, halves = harm.Seed, [3]vec{{0, harm.HalfM[1], 0}, {0, 0, harm.HalfM[0]}, {harm.HalfM[0], 0, 0}}
		velocity := vec{0, 1.3, 0}.along(bearingAt(random(&state)), 0.36).scaled(throwMPS).along(vecOf(harm.Velocity), 0.7)
		*placed = placed.then(s.flown(harm, centre, &halves, velocity, 0.45, &state))
	}
	return true
}

// landY is the height of the land under a point, from the camera.
func (s *solids) landY(point vec) float32 { return s.land.heightAt(point.x, point.z) - s.view.eyeM }

// upwardAt is the land's normal over some span, where its height is known.
func (s *solids) upwardAt(point vec, groundY, spanM float32) vec {
	return vec{groundY - s.landY(point.plus(vec{x: spanM})), spanM, groundY - s.landY(point.plus(vec{z: spanM}))}.unit()
}

// flown moves a piece that coasts against linear drag until it has landed and hopped once, and then lies flat.
func (s *solids) flown(harm *scene.Harm, from vec, halves *[3]vec, velocity vec, turnsPerSec float32, state *uint32) pose {
	coasted := func(sec float32) vec { return from.along(velocity, (1-decay(shardDragPerSec*sec))/shardDragPerSec) }
	gravity, sec, landSec := greater(shardWeight*s.frame.GravityMPS2, 0.1), harm.AgeSec, float32(0)
	for range 3 {
		dropM := from.y - s.landY(coasted(landSec))
		landSec = greater(0.3, (velocity.y+sqrt(greater(0, velocity.y*velocity.y+2*gravity*dropM)))/gravity)
	}
	hopSec := lesser(0.22*landSec, 0.7)
	restSec, hopped := landSec+hopSec, clamp(sec-landSec, 0, hopSec)
	at := coasted(lesser(sec, landSec) + 0.5*hopped*(1-0.5*hopped/hopSec))
	groundY := s.landY(at)
	upward, flatSide := s.upwardAt(at, groundY, greater(halves[2].length(), 0.3)), halves[1].cross(halves[2]).plus(grey(1e-9)).unit()
	if random(state) >= 0.5 {
		flatSide = flatSide.scaled(-1)
	}
	share := lesser(sec/restSec, 1)
	turn := tumbled(flatSide, upward, float32(int(turnsPerSec*restSec)), share*(1.4-0.4*share), state)
	own := turn.unturned(upward)
	clearM := (abs(own.dot(halves[0])) + abs(own.dot(halves[1])) + abs(own.dot(halves[2]))) / greater(upward.y, 0.5)
	floorY := groundY + lesser(4*sec, 1)*clearM + 0.5*gravity*hopped*(hopSec-hopped) - harm.Gone*(2*clearM+0.2)
	at.y = greater(from.y+(velocity.y-0.5*gravity*sec)*sec, lesser(floorY, from.y+50*sec))
	return moving(turn, from, at)
}

// tumbled goes through whole turns as a share runs from 0 to 1, and ends with one direction along another.
func tumbled(flatSide, upward vec, turns, share float32, state *uint32) pose {
	axis := flatSide.cross(upward)
	rad := float32(math.Atan2(float64(axis.length()), float64(flatSide.dot(upward)))) + 2*math.Pi*turns
	over := turnAbout(axis.along(upward.cross(anyWay(state)), 1e-3).unit(), rad*share)
	return over.then(turnAbout(upward, 7*(random(state)-0.5)*share))
}
