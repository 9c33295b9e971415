package model

import "github.com/go-gl/mathgl/mgl32"

// The paints of ships.
var (
	antifouling = paint{colour: rgb(150, 48, 38), gloss: 0.15}
	topsides    = coat.toned(1.25)
	bootTop     = paint{colour: rgb(26, 28, 32), gloss: 0.3}
	deckGrey    = paint{colour: rgb(84, 90, 96), gloss: 0.08}.sheeted()
	flightDeck  = paint{colour: rgb(58, 62, 68), gloss: 0.08}
	rescue      = paint{colour: rgb(246, 104, 30), gloss: 0.2}
	cabinLight  = paint{colour: rgb(255, 214, 140), glow: 0.5}
)

// hullFrame is a cut across a ship: the heights of its keel and its deck, and its half breadths at the keel,
// the waterline and the deck. It leans forward by a rake, in metres for each of height.
type hullFrame struct {
	z, keel, deck             float32
	keelHalf, water, deckHalf float32
	rake                      float32
}

// side is the point of the starboard side at a height over the waterline. The flare grows towards the deck.
func (f hullFrame) side(y float32) vec {
	const knuckle, flareBelow = 0.6, 0.42
	up := y / f.deck
	flare := max(up*flareBelow/knuckle, 1-(1-up)*(1-flareBelow)/(1-knuckle))
	return vec{f.water + (f.deckHalf-f.water)*max(flare, 0), y, f.z - f.rake*y}
}

func across(low, high vec) section { return section{mirror(low), low, mirror(high), high} }

// hullLines are a ship's frames, from the stem to the transom.
type hullLines []hullFrame

// plated is the hull: a red bottom, a black boot top that reaches a height to each side of the waterline, topsides
// in two strakes, and a deck.
func (lines hullLines) plated(boot float32) shape {
	strake := func(p paint, low, high func(hullFrame) vec) (s shape) {
		for i, aft := range lines[1:] {
			fore, skin := lines[i], p
			if fore.rake != aft.rake {
				skin = p.bare() // the side twists there, and flat plates would not lie on it
			}
			s = join(s, loft(skin, across(low(fore), high(fore)), across(low(aft), high(aft))))
		}
		return s
	}
	keel := func(f hullFrame) vec { return vec{f.keelHalf, f.keel, f.z - f.rake*f.keel} }
	under := func(f hullFrame) vec { return f.side(-boot) }
	over := func(f hullFrame) vec { return f.side(boot) }
	knuckle := func(f hullFrame) vec { return f.side(0.6 * f.deck) }
	gunwale := func(f hullFrame) vec { return f.side(f.deck - boot/4) }
	edge := func(f hullFrame) vec { return f.side(f.deck) }
	return join(
		strake(antifouling, keel, under), strake(bootTop, under, over),
		strake(topsides, over, knuckle), strake(topsides, knuckle, gunwale), strake(deckGrey, gunwale, edge),
	)
}

// at is the point of the starboard side at a z, and at a share of the way from the waterline to the deck.
func (lines hullLines) at(z, up float32) vec {
	point := func(i int) vec { return lines[i].side(up * lines[i].deck) }
	i := 1
	for i < len(lines)-1 && point(i).Z() < z {
		i++
	}
	fore, aft := point(i-1), point(i)
	return lerp(fore, aft, mgl32.Clamp((z-fore.Z())/(aft.Z()-fore.Z()), 0, 1))
}

// run is the line of points along the side between two z's, moved inboard.
func (lines hullLines) run(from, to, up, inboard float32) []vec {
	const apart = 0.2
	points := []vec{lines.at(from, up)}
	for _, f := range lines {
		if p := f.side(up * f.deck); p.Z() > from+apart && p.Z() < to-apart {
			points = append(points, p)
		}
	}
	points = append(points, lines.at(to, up))
	for i := range points {
		points[i][0] = max(points[i][0]-inboard, 0.01)
	}
	return points
}

// onSides puts a marking or a fitting on both sides of the hull, upright and reading the right way on each.
func (lines hullLines) onSides(s shape, z, up float32) shape {
	const nudge = 0.02
	at := lines.at(z, up)
	aft, upward := lines.at(z+nudge, up).Sub(at).Normalize(), lines.at(z, up+nudge).Sub(at).Normalize()
	out := upward.Cross(aft).Normalize()
	laid := func(reading float32) shape {
		return s.mapped(func(v vec) vec { return at.Add(aft.Mul(-reading * v[0])).Add(out.Mul(v[1])).Sub(upward.Mul(v[2])) })
	}
	return join(laid(1), laid(-1).mirrored())
}

// seams are the welds down both sides and across the deck, at a spacing between two z's, where the hull has no plates.
func (lines hullLines) seams(from, to, spacing float32) (s shape) {
	for z := from; z < to; z += spacing {
		edge, width := lines.at(z, 1), 0.02*spacing
		s = join(s, beam(topsides.bare().toned(0.72), width, lines.at(z, 0.1), lines.at(z, 0.6), edge).paired(), beam(deckGrey.bare().toned(0.7), width, edge, mirror(edge)))
	}
	return s
}

// portholes is a row of them along both sides, of which one in five is lit.
func (lines hullLines) portholes(from, spacing float32, count int, up, size float32) (s shape) {
	for i := range count {
		pane := glass
		if i%5 == 2 {
			pane = cabinLight
		}
		s = join(s, lines.onSides(box(pane, vec{}, vec{size, 0.4 * size, 0.8 * size}), from+spacing*float32(i), up))
	}
	return s
}

// onDeck is the point of the deck at an x and a z.
func (lines hullLines) onDeck(x, z float32) vec { return vec{x, lines.at(z, 1).Y(), z} }

// anchor lies flat, with its shank towards -Z.
func anchor(size float32) shape {
	return join(
		box(soot, vec{0, 0.02, -0.42}, vec{0.4, 0.1, 0.34}), box(gunmetal, vec{0, 0.1, 0}, vec{0.12, 0.16, 0.9}),
		beam(gunmetal, 0.14, vec{0, 0.1, 0.45}, vec{0.34, 0.1, 0.36}, vec{0.4, 0.1, 0.02}).paired(),
	).scaled(size)
}

// sternGear is a screw on its shaft and the rudder behind it, about the screw's hub.
func sternGear(radius float32) recipe {
	r := radius
	blade := box(brass, vec{0, 0.55 * r, 0}, vec{0.6 * r, 0.9 * r, 0.06 * r}).turned(30, axisY)
	return body(beam(iron, 0.2*r, vec{0, 0.4 * r, -5 * r}, vec{}), box(antifouling, vec{0, 0.7 * r, -0.6 * r}, vec{0.1 * r, 1.4 * r, 0.5 * r})).carrying(
		moving(vec{}, blade.ring(4, axisZ), turns(Rotor, axisZ)),
		moving(vec{0, 0, 0.7 * r}, box(antifouling, vec{0, 0.3 * r, 1.1 * r}, vec{0.14 * r, 2.2 * r, 1.1 * r}), turns(Rudder, axisY).degrees(30)),
	)
}
