package voxelspace

import (
	"math"

	"voxelstrike/scene"
)

// clouds stand where the GPU's do, by the same map. Each is a solid heap with a soft edge.
type clouds struct {
	*patterns
	air *air

	eastM, southM     float32 // the camera, in the frame that drifts with them
	baseY, thicknessM float32 // the first is from the camera
	cover, highCover  float32
	gain, bias        float32 // turn the map into a heap, which is positive where there is cloud
	closed            float32 // from 0 for scattered clouds to 1 for a layer with no gaps
	gloom, shadow     float32 // the second is the share of the sun that gets through one
	samples           int

	sunward                   vec // flat metres for each one of height
	underside, toplight, lamp vec
	sunlight                  vec
}

func (c *clouds) aim(f *scene.Frame) {
	w, a, eye := &f.Weather, c.air, f.Camera.Position
	c.eastM = float32(math.Remainder(eye.X()-f.Sky.DriftM.X(), 4*cloudTileM))
	c.southM = float32(math.Remainder(eye.Z()-f.Sky.DriftM.Y(), 4*cloudTileM))
	c.baseY, c.thicknessM, c.cover, c.highCover, c.gloom = w.BaseM-a.eyeM, max(w.ThicknessM, 1), w.Cover, w.HighCover, w.Gloom
	if f.Bare {
		c.cover, c.highCover = 0, 0
	}
	c.gain, c.bias = mix(1, 0.65, c.cover*c.cover), 0.2*c.cover*c.cover-mix(0.86, 0.1, c.cover)
	c.closed, c.samples = smoothstep(0.5, 0.9, c.cover), 5+int(7*f.Quality.Clouds)
	c.shadow, c.sunward = mix(0.2, 0.1*(1-c.gloom), c.closed), a.caster.scaled(1/max(a.caster.y, 0.15))
	c.underside = a.low.towards(a.horizon, 0.5).scaled(mix(0.48, 0.75, c.closed)).along(vecOf(f.Daylight.Groundlight), 0.35)
	c.toplight, c.sunlight = vecOf(f.Air().Toplight).scaled(0.6), vecOf(f.Sky.Cloudlight)
	c.lamp = vec{0.72, 0.78, 1.1}.scaled(0.3 * f.Sky.Lightning.Flash)
}

func (c *clouds) heapOver(eastM, southM float32) float32 {
	return c.heapAt(c.eastM+eastM, c.southM+southM)*c.gain + c.bias
}

// past is the share of the sun that they let through to a point.
func (c *clouds) past(point vec) float32 {
	if c.cover == 0 {
		return 1
	}
	climbM := c.baseY + 0.15*c.thicknessM - point.y
	lit := mix(1, c.shadow, smoothstep(-0.02, 0.09, c.heapOver(point.x+c.sunward.x*climbM, point.z+c.sunward.z*climbM)))
	if climbM < 0 {
		return mix(lit, 1, smoothstep(0, 0.65*c.thicknessM, -climbM))
	}
	return lit
}

// cloud is what a ray meets.
type cloud struct {
	light     vec // with the air over it
	share     float32
	distanceM float32
}

// inside is positive within a cloud. Rise runs from 0 at the base to 1 at the highest tops.
func (c *clouds) inside(point vec) (depth, rise, billow float32) {
	const billowsPerM, tallest = 1.0 / 48, 0.11
	rise = (point.y - c.baseY) / c.thicknessM
	depth = c.heapOver(point.x, point.z) - (0.1+0.52*rise)*rise
	if depth > -tallest {
		billow = c.billows.smooth((c.eastM+point.x+0.6*point.y)*billowsPerM, (c.southM+point.z-0.6*point.y)*billowsPerM)
	}
	return depth + billow*tallest*0.8, rise, billow
}

// along samples the layer evenly along a unit vector. The deepest sample says how much is hidden, and the light is
// that of the samples in turn, as far as each adds to that.
func (c *clouds) along(along, sky vec) cloud {
	const farthestM, longestM, softness = 40_000, 5000, 0.05
	// A sample that is well clear of any heap says that the next few are.
	const clearOf, steepestPerM = 0.1, 4e-4
	perRise := 1 / (along.y + 1e-9)
	fromM, toM := c.baseY*perRise, (c.baseY+mix(0.55, 0.9, c.closed)*c.thicknessM)*perRise
	fromM, toM = clamp(min(fromM, toM), 0, endless), max(fromM, toM)
	if c.cover == 0 || toM <= 0 || fromM > farthestM {
		return cloud{}
	}
	stepM := min(toM-fromM, longestM) / float32(c.samples-1)
	stepsPerHeap := 1 / (steepestPerM*stepM*sqrt(along.x*along.x+along.z*along.z) + clamp(-along.y, 0, 1)*stepM/c.thicknessM + 1e-3)
	var share, rise, billow, heap, distanceM float32
	for i := 0; i < c.samples && share < 1; i++ {
		atM := fromM + stepM*float32(i)
		depth, r, b := c.inside(along.scaled(atM))
		if depth < -clearOf {
			i += int((-clearOf - depth) * stepsPerHeap)
		} else if more := smoothstep(-0.015, softness, depth) - share; more > 0 {
			share, rise, billow, heap, distanceM = share+more, rise+more*r, billow+more*b, heap+more*depth, distanceM+more*atM
		}
	}
	if share == 0 {
		return cloud{}
	}
	rise, billow, heap, distanceM = rise/share, billow/share, heap/share, distanceM/share+1
	light := c.lit(along, along.scaled(distanceM), rise, billow, heap)
	v := c.air.leaving(1, along, distanceM, sky)
	return cloud{v.over(light), share * fall(0.4*farthestM, farthestM, distanceM), distanceM}
}

// lit gives the underside its gloom, and the sides and tops the sun unless more cloud stands toward it.
func (c *clouds) lit(along, point vec, rise, billow, heap float32) vec {
	const towardSunM = 260
	up, cosine := smoothstep(0, 0.3, rise), along.dot(c.air.caster)
	blocked, _, _ := c.inside(point.along(c.air.caster, towardSunM))
	sun := fall(-0.12, 0.16, blocked) * (1 - (0.85+0.15*c.gloom)*c.closed*(1-up))
	under := c.underside.scaled(1.2 - (0.9+0.5*c.gloom)*clamp(heap, 0, 0.6))
	light := under.towards(c.toplight, up).plus(c.lamp).scaled(1 + 0.14*billow*(2*up-1))
	return light.along(c.sunlight, sun*(0.3+0.02*henyeyGreenstein(cosine, 0.7))+0.05*up)
}

// wisps is the share of the sky that the thin cloud far above hides.
func (c *clouds) wisps(along vec) float32 {
	const heightM, perM = 7000, 1.0 / 512
	if c.highCover == 0 || along.y < 0.03 {
		return 0
	}
	reachM := heightM / along.y
	x, z := (c.eastM+along.x*reachM)*perM, (c.southM+along.z*reachM)*perM
	return 0.3 * smoothstep(0.65-c.highCover, 1.5-c.highCover, c.billows.smooth((x+z)*0.5, 2*z)) * smoothstep(0.03, 0.25, along.y)
}
