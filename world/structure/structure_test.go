package structure

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
)

func metres(n fixed.Num) float64 { return float64(n) / float64(m) }

func point(x, y, z int) fixed.Vec3 {
	return fixed.Vec3{X: fixed.Int(x), Y: fixed.Int(y), Z: fixed.Int(z)}
}

// usual is each kind's width, height and length, in metres.
var usual = [Kinds][3]int{
	Tower: {40, 160, 36}, Block: {24, 26, 30}, House: {10, 9, 12}, Church: {22, 40, 38}, Barn: {14, 11, 28},
	Warehouse: {32, 13, 70}, Hangar: {40, 16, 36}, ControlTower: {18, 32, 18}, FuelTank: {16, 12, 16},
	Crane: {20, 52, 64}, Containers: {15, 8, 12}, Lighthouse: {16, 38, 16}, Pier: {12, 1, 85}, Barracks: {11, 6, 30},
	Bunker: {14, 4, 14}, Wall: {1, 4, 30}, Watchtower: {6, 13, 6}, Radar: {16, 26, 16}, Span: {12, 20, 50},
	Ship: {18, 26, 88},
}

func sized(kind Kind, style uint32) Structure {
	size := usual[kind]
	return Structure{Kind: kind, Style: style, Width: fixed.Int(size[0]), Height: fixed.Int(size[1]), Length: fixed.Int(size[2])}
}

// structures stand at the origin. One seed picks everything, so that all kinds come up as often.
var structures = rapid.Custom(func(t *rapid.T) Structure {
	dice := fixed.NewStream(rapid.Uint64().Draw(t, "seed"))
	s := sized(Kind(dice.Uint64()%uint64(Kinds)), uint32(dice.Uint64()))
	for _, side := range []*fixed.Num{&s.Width, &s.Height, &s.Length} {
		*side = side.Mul(dice.Between(m*7/10, m*13/10))
	}
	s.Yaw, s.Fallen = dice.Between(-fixed.Pi, fixed.Pi), dice.Uint64()%4 == 0
	if s.Kind == Span {
		s.Rise = dice.Between(-5*m, 5*m)
	}
	return s
})

// around returns points in and near a structure, the same each time.
func around(s *Structure, count int) []fixed.Vec3 {
	dice, reach := fixed.NewStream(uint64(s.Style)), s.Reach()
	points := make([]fixed.Vec3, count)
	for i := range points {
		points[i] = fixed.Vec3{X: dice.Between(-reach, reach), Y: dice.Between(-s.Height/3-2*m, s.Top()+5*m), Z: dice.Between(-reach, reach)}
	}
	return points
}

// holds is the definition of a solid, in floats. The margin moves each face out.
func holds(solids []Solid, p fixed.Vec3, margin float64) bool {
	for _, s := range solids {
		sin, cos := math.Sincos(metres(s.Yaw))
		d := p.Sub(s.At)
		x, z := metres(d.X)*cos+metres(d.Z)*sin, metres(d.Z)*cos-metres(d.X)*sin
		y := metres(d.Y) + z*metres(s.Rise)/metres(s.Length)
		up := y / metres(s.Height)
		if s.Present() && y >= -margin && y <= metres(s.Height)+margin &&
			math.Abs(x) <= (metres(s.Width)*(1-up)+metres(s.TopWidth)*up)/2+margin &&
			math.Abs(z) <= (metres(s.Length)*(1-up)+metres(s.TopLength)*up)/2+margin {
			return true
		}
	}
	return false
}

func corners(s Solid) (all [8]fixed.Vec3) {
	sin, cos := fixed.SinCos(s.Yaw)
	for i := range all {
		c := fixed.Vec3{X: s.Width / 2, Z: s.Length / 2}
		if i&4 != 0 {
			c = fixed.Vec3{X: s.TopWidth / 2, Y: s.Height, Z: s.TopLength / 2}
		}
		c.X, c.Z = c.X*fixed.Num(i&1*2-1), c.Z*fixed.Num(i&2-1)
		c.Y -= c.Z.Mul(s.Rise).Div(s.Length)
		all[i] = s.At.Add(turned(c, sin, cos))
	}
	return all
}

func TestEnterFindsTheFirstPointThatSamplingDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := structures.Draw(t, "structure")
		solids, points := s.Solids(nil), around(&s, 21)
		for i, from := range points[1:] {
			to := points[i]
			if i%4 == 0 {
				from = to.Add(from.Sub(to).Unit().Scale(5000 * m))
			}
			share, hit := s.Enter(from, to)
			if !hit {
				share = fixed.One
			}
			last := from.Lerp(to, share)
			require.Equal(t, hit, holds(solids, last, 1e-3), "from %v to %v", from, to)
			back := from.Sub(last).Limit(300 * m)
			for step := 1; step <= 300 && share > 0; step++ {
				if p := last.Add(back.Scale(fixed.Ratio(step, 300))); holds(solids, p, -1e-3) {
					t.Fatalf("%v is inside, and before %v", p, last)
				}
			}
		}
	})
}

func TestTheBoundsHoldEverySolid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := structures.Draw(t, "structure")
		s.Yaw = 0
		x, z := s.half()
		require.LessOrEqual(t, s.Reach(), MaxReach)
		for i, solid := range s.Solids(nil) {
			for _, c := range corners(solid) {
				if fixed.Hypot(c.X, c.Z) > s.Reach() || c.X.Abs() > x || c.Z.Abs() > z || c.Y > s.Top() || c.Y < -s.below() {
					t.Fatalf("solid %d of a %v reaches %v", i, s.Kind, c)
				}
			}
		}
	})
}

func TestFootingIsOnTopOfASolidWithAirOverIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := structures.Draw(t, "structure")
		solids := s.Solids(nil)
		for _, p := range around(&s, 40) {
			top, found := s.Footing(p)
			_, below := s.Enter(p, p.Add(point(0, -400, 0)))
			require.Equal(t, below, found)
			if found {
				require.True(t, holds(solids, fixed.Vec3{X: p.X, Y: top, Z: p.Z}, 1e-3))
				_, blocked := s.Enter(fixed.Vec3{X: p.X, Y: top + m/1000, Z: p.Z}, fixed.Vec3{X: p.X, Y: max(top+m/500, p.Y), Z: p.Z})
				require.False(t, blocked)
			}
		}
	})
}

func TestDistanceIsCloseToThatOfTheNearestHit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := structures.Draw(t, "structure")
		solids, points := s.Solids(nil), around(&s, 30)
		for _, from := range points[:6] {
			distance := s.Distance(from)
			require.Equal(t, holds(solids, from, 0), distance < m/100000)
			for _, to := range points {
				if share, hit := s.Enter(from, to); hit {
					require.LessOrEqual(t, metres(distance), 2*metres(to.Sub(from).Length().Mul(share))+0.25)
				}
			}
		}
	})
}

func TestAnswersAreTheSameFarFromTheOrigin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		home := structures.Draw(t, "structure")
		away, points := home, around(&home, 2)
		away.At = point(100_000_000, 0, -100_000_000)
		answers := func(s *Structure) [3]fixed.Num {
			share, _ := s.Enter(s.At.Add(points[0]), s.At.Add(points[1]))
			top, _ := s.Footing(s.At.Add(points[0]))
			return [3]fixed.Num{share, top, s.Distance(s.At.Add(points[0]))}
		}
		require.Equal(t, answers(&home), answers(&away))
	})
}

func TestFallingSwapsTheStandingSolidsForGentleRubble(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := structures.Draw(t, "structure")
		s.Fallen = false
		standing := s.Solids(nil)
		s.Fallen = true
		fallen := s.Solids(nil)
		require.Len(t, fallen, len(standing))
		require.True(t, fallen[len(fallen)-1].Rubble)
		for i, solid := range fallen {
			require.NotEqual(t, standing[i].Present(), solid.Present())
			if solid.Fallen = false; solid.Rubble {
				require.GreaterOrEqual(t, min(solid.Width-solid.TopWidth, solid.Length-solid.TopLength), 5*solid.Height)
			}
			require.Equal(t, standing[i], solid)
		}
	})
}

func TestOneCanDriveOverASpanAndFlyUnderIt(t *testing.T) {
	for style := range uint32(12) {
		s := sized(Span, style)
		s.Rise = 5 * m
		top, _ := s.Footing(point(4, 3, -20))
		assert.InDelta(t, 2, metres(top), 1e-3)
		_, found := s.Footing(point(0, -5, 0))
		assert.False(t, found)
		_, hit := s.Enter(point(4, 4, -30), point(-4, -2, 30))
		assert.False(t, hit, "along the carriageway")
		_, hit = s.Enter(point(-50, -8, 0), point(50, -8, 0))
		assert.False(t, hit, "under the deck")
	}
}

func TestAHangarIsOpenOnlyAtTheFront(t *testing.T) {
	s := sized(Hangar, 0)
	_, hit := s.Enter(point(0, 5, -100), point(0, 5, 0))
	assert.False(t, hit)
	_, hit = s.Enter(point(0, 5, 100), point(0, 5, 0))
	assert.True(t, hit)
}

func TestQuestionsAllocateNothing(t *testing.T) {
	s, room := sized(Span, 0), make([]Solid, 0, MaxSolids)
	assert.Zero(t, testing.AllocsPerRun(3, func() {
		s.Solids(room)
		s.Enter(point(0, 9, 0), point(0, -9, 0))
		s.Footing(point(0, 9, 0))
		s.Distance(point(0, 9, 0))
	}))
}

func BenchmarkEnterATower(b *testing.B) {
	s := sized(Tower, 0)
	for b.Loop() {
		s.Enter(point(-100, 50, 3), point(100, 40, 0))
	}
}
