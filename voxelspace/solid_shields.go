package voxelspace

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
)

// This file is the twin of shield.frag, for the one side of a shield that is nearer.

const (
	shieldTiles = 9    // along an edge of the icosahedron
	shieldFront = 0.22 // the share of a collapse or a return for which a tile flares
	// A shield is worked out in blocks, which are a pixel wider for each shieldFinePx of its radius.
	shieldFinePx, widestShieldBlockPx = 70, 6
)

// bounds gives the pixels, from first up to end, that a ball may cover along one axis of the picture.
func (v *view) bounds(asideM, aheadM, radiusM float32, pixels int) (first, end int) {
	if aheadM < radiusM+nearM {
		return 0, pixels
	}
	reach, scale := radiusM*sqrt(asideM*asideM+aheadM*aheadM-radiusM*radiusM), v.focalPx/(aheadM*aheadM-radiusM*radiusM)
	middle := float32(pixels-1) / 2
	return ceiling(middle+(asideM*aheadM-reach)*scale, 0, pixels), ceiling(middle+(asideM*aheadM+reach)*scale, 0, pixels)
}

func (s *solids) drawShield(shield *scene.Shield, bandTop, bandBottom int) {
	v, centre, radii := s.view, vecOf(shield.Centre), vecOf(shield.RadiiM)
	seen, radiusM := v.seen(centre), max(radii.x, radii.y, radii.z)
	top, bottom := v.bounds(-seen.y, seen.z, radiusM, v.height)
	if top, bottom = max(top, bandTop), min(bottom, bandBottom); top >= bottom || !v.frames(centre, radiusM) {
		return
	}
	left, right := v.bounds(seen.x, seen.z, radiusM, v.width)
	turn, perM := poseOf(vec{}, mgl32.Quat{W: shield.Rotation.W(), V: shield.Rotation.Vec3()}), vec{1 / radii.x, 1 / radii.y, 1 / radii.z}
	radiusPx := radiusM * v.focalPx / greater(seen.z, radiusM/2)
	eye, block := turn.unturned(centre).times(perM).scaled(-1), ceiling(radiusPx/shieldFinePx, 1, widestShieldBlockPx)
	side, strength := float32(-1), s.light.air.to(centre).through.y
	if eye.dot(eye) < 1 {
		side, strength = 1, 0.45 // from inside it must not blind
	}
	skin := shieldSkin{Shield: shield, blur: clamp(16*float32(block)/radiusPx, 0.02, 1), brightness: mix(1, 0.55, s.light.night)}
	skin.calm = shield.Raised >= 1 && shield.Flare == 0 && shield.Ripples == [scene.MaxRipples]scene.Ripple{}
	step := turn.unturned(v.right).times(perM).scaled(1 / v.focalPx)
	for y := top; y < bottom; y += block {
		first := turn.unturned(v.ray(float32(block)/2, float32(y)+float32(block)/2)).times(perM)
		for x := left; x < right; x += block {
			way := first.along(step, float32(x))
			perSquare := 1 / way.dot(way)
			middleM := -eye.dot(way) * perSquare
			if closest := eye.along(way, middleM); closest.dot(closest) < 1 {
				cosine := sqrt(1 - closest.dot(closest))
				aheadM := middleM + side*cosine*sqrt(perSquare)
				if colour, share := skin.at(eye.along(way, aheadM), cosine); aheadM > 0 {
					v.tintBlock(x, y, min(x+block, right), min(y+block, bottom), 1/aheadM, colour, uint32(whole*clamp(share*strength, 0, 1)))
				}
			}
		}
	}
}

func (v *view) tintBlock(left, top, right, bottom int, nearness float32, colour pixel, share uint32) {
	for y := top; y < bottom && share > 0; y++ {
		for at := y*v.width + left; at < y*v.width+right; at++ {
			if nearness > v.nearness[at] {
				v.colour[at] = v.colour[at].towards(colour, share)
			}
		}
	}
}

// shieldSkin is a shield as one picture shows it. It keeps the last tile that it lit, which the next pixel is likely in.
type shieldSkin struct {
	*scene.Shield
	blur, brightness float32
	calm             bool // only its rim shows

	tile                   vec
	luck, standing, ripple float32
}

// at is the colour of a point of the unit sphere that is seen at some cosine, and the share that it hides.
func (k *shieldSkin) at(point vec, cosine float32) (pixel, float32) {
	const rimCosine = 0.55
	if k.calm && cosine > rimCosine {
		return 0, 0
	}
	tile, outward := goldbergTile(point)
	if tile != k.tile {
		k.enter(tile)
	}
	if outward*outward > k.standing && k.standing < 1 || k.standing == 0 {
		return 0, 0
	}
	outward /= sqrt(k.standing)
	rim, bevel := (1-cosine)*(1-cosine), outward*outward
	rim *= rim
	line := smoothstep(0.9-k.blur, 0.95, outward) * 0.12 / (0.06 + k.blur)
	lit := k.ripple + 4*k.standing*(1-k.standing) + k.Flare*(0.08+0.2*k.luck*k.luck+rim)
	glow := lit*(0.1+0.3*k.luck*lit+0.7*bevel*bevel+2.4*line) + rim*(0.07+0.12*line)
	share := clamp(1.1*glow+0.4*lit, 0, 0.85)
	if share < 1.0/whole {
		return 0, 0
	}
	return toned(vecOf(k.Colour).scaled(glow).plus(grey(1.3 * lit * lit * line)).scaled(k.brightness / share)), sqrt(share) * smoothstep(0, 0.12, cosine) * (0.5 + 0.5*share)
}

func (k *shieldSkin) enter(tile vec) {
	middle := tile.unit()
	state := uint32(int32(64*middle.x+64.5) + 131*int32(64*middle.y+64.5) + 17167*int32(64*middle.z+64.5))
	k.tile, k.luck, k.ripple = tile, random(&state), 0
	order := 0.4 + 0.4*middle.dot(vecOf(k.Breach)) + 0.2*k.luck
	k.standing = clamp((k.Raised*(1+shieldFront)-order)/shieldFront, 0, 1)
	for i := range k.Ripples {
		if r := &k.Ripples[i]; r.ReachRad > 0 {
			left, awayRad := clamp(1-r.Age, 0, 1), float32(math.Acos(float64(clamp(middle.dot(vecOf(r.From)), -1, 1))))
			behind := (r.ReachRad*(1-left*left)-awayRad)/(0.07+0.09*r.ReachRad) + 0.6*(k.luck-0.5)
			ring := fall(0, 0.8, -behind)
			if behind > 0 {
				ring = 0.8*decay(behind*behind) + 0.2*decay(0.45*behind)
			}
			k.ripple = lesser(k.ripple+ring*left*sqrt(left), 1.5)
		}
	}
}
