package voxelspace

const (
	// leastShadowPx is the radius under which a thing casts no shadow.
	leastShadowPx = 2.5
	// A shadow falls at most shadowLean metres aside for each that it falls, so it stays where a pilot looks for it.
	shadowLean = 0.5
	// highestShadowM is the height at which a shadow has faded away.
	highestShadowM = 250
)

// shadowGround is the plane that stands for the land under a thing.
type shadowGround struct {
	at, normal vec
	cast       vec // from a point to its shadow, for each metre that it is over the plane
	pxPerM     float32
	leastM     float32 // the radius under which a box is not worth a shadow
	slack      float32
	colour     pixel
	share      uint8
}

// groundUnder reports whether the shadow of a ball may show.
func (s *solids) groundUnder(centre vec, radiusM float32) (g shadowGround, shows bool) {
	sun := s.light.sun
	down := vec{-sun.x, -greater(sun.y, sqrt(sun.x*sun.x+sun.z*sun.z)/shadowLean+1e-3), -sun.z}
	down = down.scaled(-1 / down.y)
	heightM := centre.y - s.landY(centre)
	g.at = centre.along(down, heightM)
	g.at.y = s.landY(g.at)
	if heightM > highestShadowM || !s.view.frames(g.at, 1.5*radiusM) {
		return g, false
	}
	if g.normal = s.upwardAt(g.at, g.at.y, clamp(radiusM/2, 1, 8)); g.normal.dot(down) > -0.3 {
		g.normal = vec{0, 1, 0}
	}
	g.cast, g.pxPerM, g.leastM = down.scaled(-1/g.normal.dot(down)), s.view.pxPerM(g.at, radiusM), lesser(radiusM/5, 2.5)
	g.slack = lesser((1+radiusM/4)/abs(g.normal.dot(g.at)), 0.5)
	direct, diffuse := s.light.sunlight.y*clamp(sun.y, 0, 1)*s.light.sunAt(g.at), s.light.skylight.y
	g.colour = toned(s.light.air.to(g.at).glow)
	g.share = uint8(whole * (0.26 + 0.3*clamp(direct/(direct+diffuse), 0, 1)) * fall(highestShadowM/3, highestShadowM, heightM))
	return g, g.normal.dot(g.at) < 0
}

func (g *shadowGround) under(point vec) vec {
	return point.along(g.cast, g.normal.dot(point.minus(g.at)))
}

// addShadow flattens the faces of a box that the light falls on.
func (s *sheet) addShadow(h *hull, g *shadowGround) {
	var flat hull
	for i := range h {
		flat[i] = s.view.vertexAt(g.under(h[i].at))
	}
	for face := range boxFaces {
		if a, b, c, d := flat.face(face); normalOf(a, b, c, d).dot(g.normal) > 0 {
			g.fill(s.addFace(g.normal, a, b, c, d))
		}
	}
}

func (g *shadowGround) fill(f *facet) {
	if f != nil {
		f.fill, f.colour, f.share, f.scale = shadowFill, g.colour, g.share, g.slack
	}
}

// shadeSpan darkens each pixel once, however many shadows fall on it.
func (c *scanner) shadeSpan(f *facet, y, left, right int) {
	nearness, colours, shaded := c.view.nearnessRow(y)[:right], c.view.row(y)[:right], c.shaded[(y-c.top)*c.view.width:][:right]
	atRow := f.nearness.atRow(y)
	for x := left; x < right; x++ {
		if !shaded[x] && abs(stepped(atRow, f.nearness.perX, x)-nearness[x]) < f.scale*nearness[x] {
			shaded[x], colours[x] = true, colours[x].towards(f.colour, uint32(f.share))
		}
	}
}
