package terrain

import "voxelstrike/world/q16"

// point is the land at one place while it is being shaped.
type point struct {
	height, floor int32 // floor is the level of the valley below
	shore         int32 // roughly how far off water is, as a length
	rugged        int32 // 0 for plains and 1 for mountains
	mesa, farms   int32
	wet, chill    int32 // these five are as world.Conditions has them
	woods         int32
	hollow        int32
	mottle        int32
}

// between sets p half way between b and c, which lie in a row with a and d. The height follows Dubuc's
// four-point scheme.
func (p *point) between(a, b, c, d *point) {
	p.height = int32((9*(int64(b.height)+int64(c.height)) - int64(a.height) - int64(d.height)) >> 4)
	p.floor, p.shore, p.rugged = (b.floor+c.floor)>>1, (b.shore+c.shore)>>1, (b.rugged+c.rugged)>>1
	p.mesa, p.farms, p.wet, p.chill = (b.mesa+c.mesa)>>1, (b.farms+c.farms)>>1, (b.wet+c.wet)>>1, (b.chill+c.chill)>>1
	p.woods, p.hollow, p.mottle = (b.woods+c.woods)>>1, (b.hollow+c.hollow)>>1, (b.mottle+c.mottle)>>1
}

// bankM is how far a valley's floor lies above its river.
const bankM = 3

// outline gives the land's broad shape: ridges that rise with the distance from the valleys.
func (d *drainage) outline(p place) point {
	here, v := d.regions.at(p), d.valleyAt(p)
	rugged := q16.Ramp(0, 650*one, here[relief])

	// Where two valleys are about as near, a smooth minimum rounds the ridge between them.
	away := max(v.nearest, 0)
	if round := q16.Mul(d.margin(away)-60*metre, one-rugged*9/10); round > v.second-v.nearest {
		lap := round - (v.second - v.nearest)
		away -= lap * lap / (2 * round)
	}
	x := away << q16.Bits * 2 / d.valleys
	peaks := d.peaks[0].At(p) + d.peaks[1].At(p)/2
	ridge := q16.Mul(x*x/(x+18*percent)<<q16.Bits/(one+x/4), max(100*percent+peaks, 10*percent))
	table := q16.Mul(q16.Ramp(-4*percent, 42*percent, x), 30*percent+q16.Ramp(-28*percent, 8*percent, peaks)*7/10) + x/12
	rise := q16.Mul(here[relief], q16.Mix(ridge, table, here[mesa]))
	knolls := d.woods[1].At(p)
	rise += q16.Mul(q16.Mul(q16.Half+knolls, min(x*3, one)), min(here[relief]/2, 30*one))

	woods := d.woods[0].At(p) + knolls*2/3 + here[forest] - 58*percent + rugged/6
	arable := here[farms] - q16.Mul(q16.Ramp(100*one, 330*one, here[relief]), min(6*x, one)) - max(40*percent-here[wet], 0)*8 -
		max(v.floor+here[cold]-500*one, 0)/200
	return point{
		height: int32(v.floor + bankM*one + rise), floor: int32(v.floor), shore: int32(v.shore), rugged: int32(rugged),
		mesa: int32(here[mesa]), farms: int32(arable), wet: int32(here[wet]), chill: int32(here[cold]),
		woods: int32(woods - q16.Ramp(52*percent, 22*percent, here[wet])), hollow: int32((30*percent - min(x, one)) / 2),
	}
}

// tallestDuneM is the height of the highest dunes.
const tallestDuneM = 26

// sandSea is how far a point is among dunes: in low, open desert, clear of the valley's floor.
func (p *point) sandSea() int64 {
	if p.wet > 15*percent {
		return 0
	}
	open := q16.Unit(one - 2*int64(p.mesa) - 2*int64(p.rugged))
	return q16.Mul(q16.Mul(open, q16.Ramp(15*percent, 6*percent, int64(p.wet))), q16.Ramp(3*one, 12*one, int64(p.height-p.floor)))
}

// shaped is a point's height with its tables and its dunes, whose crests lie across the wind.
func (t *Terrain) shaped(p *point, at place) int64 {
	height, sand := max(p.stepped(), deepestM*one), p.sandSea()
	if sand > 0 {
		swell := t.dunes[1].At(at)
		crest := max(one-2*q16.Abs(t.dunes[0].At(place{X: at.X + swell*200*metre>>q16.Bits, Z: at.Z / 3})), 0)
		height += q16.Mul(q16.Mul(crest, crest), q16.Mul(sand, q16.Unit(70*percent+swell))) * tallestDuneM
	}
	return height
}

// stepped cuts dry land into tables, with a cliff under each and a slope of scree at its foot.
func (p *point) stepped() int64 {
	const bedM = 72
	height := int64(p.height)
	if p.mesa == 0 {
		return height
	}
	within := (height + 1000*bedM*one) / bedM & (one - 1)
	step := within*12/100 + q16.Ramp(10*percent, 62*percent, within)*30/100 + q16.Ramp(52*percent, 72*percent, within)*58/100
	strength := q16.Mul(int64(p.mesa), q16.Ramp(6*one, 45*one, height-int64(p.floor)))
	return height + q16.Mul((step-within)*bedM, strength)
}
