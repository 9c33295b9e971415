package voxelspace

import "voxelstrike/scene"

// puffLook is what a puff shows.
type puffLook uint8

const (
	billowing puffLook = iota
	stranded
	glaring
	shocking
	blooming   // the glow round a fire
	swallowing // a gravity well
)

func lookOf(f scene.Form) puffLook { return puffLook(f - scene.Puff) }

// puff is a large thing that is in view: lit, and placed in the scene. Each light is as the eye would get it.
type puff struct {
	x, y, radiusPx  float32
	runX, runY      float32 // the pixels along which a strand is drawn out
	aheadM, radiusM float32
	opacity, ragged float32
	shade, sunlit   vec     // the light on its dark side, and what is added on the other
	haze            vec     // the air's own
	clear, heat     float32 // the share of a flame's light that gets through the air, and how hot that is
	turns           float32
	look            puffLook
	variant         uint8 // of billow, or which well it is

	// toDisc goes from pixels to its own disc, of radius 1. It is set with the samples' spacing.
	toDisc [2][2]float32
	toSun  vec     // in the disc's axes
	frontM float32 // it shows before nothing that is nearer
}

// fit readies it for samples so far apart, and gives how many pixels it reaches up and down. One that could slip between
// them is drawn larger and fainter.
func (p *puff) fit(stepPx float32, sun vec) (reachPx float32) {
	runPx := sqrt(p.runX*p.runX + p.runY*p.runY)
	wasPx, wasLongPx := p.radiusPx, sqrt(p.radiusPx*p.radiusPx+1.56*runPx*runPx)
	p.radiusPx = clamp(p.radiusPx, 1.2*stepPx, endless)
	longPx := max(wasLongPx, p.radiusPx)
	p.opacity *= wasPx * wasLongPx / (p.radiusPx * longPx)
	p.frontM = clamp(p.aheadM-p.radiusM, nearM, endless)
	cos, sin := bearing(p.turns)
	if runPx > 0.01 {
		cos, sin = p.runX/runPx, p.runY/runPx
	}
	p.toDisc = [2][2]float32{{cos / longPx, sin / longPx}, {-sin / p.radiusPx, cos / p.radiusPx}}
	p.toSun = vec{cos*sun.x - sin*sun.y, -sin*sun.x - cos*sun.y, -sun.z}
	return sqrt(mix(p.radiusPx*p.radiusPx, longPx*longPx, sin*sin))
}

// blendRow puts it behind what a row of samples has, so far down the scene. It gives the samples that it may have touched.
func (p *puff) blendRow(s *smoke, row []sample, y float32) (left, right int) {
	down := y - p.y
	// Sample i is at (u + i du, v + i dv) on the disc.
	u, v := p.toDisc[0][0]*(0.5-p.x)+p.toDisc[0][1]*down, p.toDisc[1][0]*(0.5-p.x)+p.toDisc[1][1]*down
	du, dv := p.toDisc[0][0]*s.stepPx, p.toDisc[1][0]*s.stepPx
	per, cross := 1/(du*du+dv*dv), u*dv-v*du
	middle, half := -(u*du+v*dv)*per, sqrt(clamp(1-cross*cross*per, 0, 1)*per)
	left, right = within(middle-half+1, len(row)), within(middle+half+1, len(row))
	if left >= right {
		return len(row), 0
	}
	u, v = u+float32(left)*du, v+float32(left)*dv
	if p.look == billowing {
		p.blendBillow(row[left:right], u, v, du, dv, s.stepPx)
		return left, right
	}
	for i := left; i < right; i, u, v = i+1, u+du, v+dv {
		if at := &row[i]; at.open > 0 && at.solidM > p.aheadM-p.radiusM {
			p.blendPlain(at, u, v, s.wells)
		}
	}
	return left, right
}

// blendBillow is where most of the smoke's time goes.
func (p *puff) blendBillow(row []sample, u, v, du, dv, stepPx float32) {
	b := &billows()[p.variant%billowVariants]
	lumps, bits := b.fine, uint(fineBits)
	if p.radiusPx < 7*stepPx {
		lumps, bits = b.coarse, coarseBits
	}
	const one = 1 << 16
	scale, mask := float32(int(one/2)<<bits), 1<<bits-1
	x, y, dx, dy := int((u+1)*scale), int((v+1)*scale), int(du*scale), int(dv*scale)
	crisp, wispy := p.opacity*(1-p.ragged)/255, p.opacity*p.ragged/255
	sun, hollows := p.toSun.scaled(1/(1.2*127)), 0.6*(1-0.6*p.ragged)/127
	frontM, perM, soot := p.aheadM-0.7*p.radiusM, 1/p.radiusM, clamp(4*p.heat, 0, 1)*1.2/127
	for i := range row {
		at, l := &row[i], &lumps[(y>>16&mask)<<(bits&31)|x>>16&mask]
		x, y = x+dx, y+dy
		if at.open <= 0 || l.wispy < 2 || at.solidM <= frontM {
			continue
		}
		alpha := float32(l.crisp)*crisp + float32(l.wispy)*wispy
		if before := (at.solidM - frontM) * perM; before < 1 {
			alpha *= before * before * (3 - 2*before)
		}
		facing := clamp(float32(l.x)*sun.x+float32(l.y)*sun.y+float32(l.z)*sun.z+0.3, 0, 1)
		light := p.haze.along(p.shade.along(p.sunlit, facing), 1+hollows*float32(l.height))
		if p.heat > 0 { // soot forms on the crowns of the billows, and the fire shows between them
			if heat := p.heat*(0.38+0.68/255*float32(l.inside)) - soot*float32(l.soot); heat > 0 {
				light = light.along(fireOf(heat), p.clear)
			}
		}
		at.cover(light, alpha, p)
	}
}

// blendPlain is for the looks that need no billow.
func (p *puff) blendPlain(at *sample, u, v float32, wells []scene.Well) {
	inside, behind := clamp(1-u*u-v*v, 0, 1), (at.solidM-p.aheadM)/p.radiusM
	switch p.look {
	case stranded:
		light := p.haze.plus(p.shade).along(p.sunlit, clamp(0.8*(v*p.toSun.y+inside*p.toSun.z)+0.35, 0, 1))
		at.cover(light, inside*inside*p.opacity*smoothstep(-0.7, 0.35, behind), p)
	case glaring:
		off := 1 + 30*(1-inside)
		at.shine(p.shade.scaled(p.opacity*inside*inside*smoothstep(-0.3, 0.35, behind)/(off*sqrt(off))), p)
	case shocking: // a thin shell: bright at its rim, and along the line where it meets what is solid
		cut := clamp(inside-behind*behind, 0, 1)
		alpha := smoothstep(0, 0.12, cut) * decay(4*cut)
		if behind > 0 {
			alpha += 0.3 * smoothstep(0, 0.04, inside) * decay(9*inside)
		}
		at.cover(p.haze.plus(p.shade), alpha*p.opacity, p)
	case blooming:
		at.shine(p.shade.scaled(p.opacity*inside*inside*inside*smoothstep(-1, 0, behind)), p)
	case swallowing:
		p.blendWell(at, u, v, &wells[p.variant])
	case billowing:
	}
}
