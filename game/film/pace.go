package film

import (
	"math"
	"slices"
)

// Slowest is the least speed, as a share of the game's own.
const Slowest = 0.01

// Slow is a stretch of a game that is shown at a share of its speed. The film eases into it beforehand, and out afterwards.
type Slow struct{ FromSec, ToSec, Speed float64 }

// Pace ties the seconds of a take, from 0, to the moments of its game.
type Pace struct {
	fromSec, stepSec float64
	whens            []float64 // the take's second at each step through the game
}

// NewPace goes from one moment of a game to a later one at a speed, but for some stretches that are slower still. Each speed is
// taken as from Slowest to 1.
func NewPace(fromSec, toSec, speed float64, slows ...Slow) Pace {
	const stepsPerSec = 240
	steps := max(int(math.Ceil((toSec-fromSec)*stepsPerSec)), 1)
	p := Pace{fromSec, (toSec - fromSec) / float64(steps), make([]float64, steps+1)}
	for i := range steps {
		here := speed
		for _, slow := range slows {
			here = min(here, slow.speedAt(fromSec+(float64(i)+0.5)*p.stepSec, speed))
		}
		p.whens[i+1] = p.whens[i] + p.stepSec/min(max(here, Slowest), 1)
	}
	return p
}

func (s Slow) speedAt(sec, usual float64) float64 {
	const easeSec = 0.15
	outside := min(max(s.FromSec-sec, sec-s.ToSec, 0)/easeSec, 1)
	return s.Speed + (usual-s.Speed)*outside*outside*(3-2*outside)
}

// Length is the take's, in seconds.
func (p Pace) Length() float64 { return p.whens[len(p.whens)-1] }

// Moment is that of the game at a second of the take. Past either end, the nearest speed goes on.
func (p Pace) Moment(takeSec float64) float64 {
	i, _ := slices.BinarySearch(p.whens, takeSec)
	i = min(max(i, 1), len(p.whens)-1) - 1
	return p.fromSec + p.stepSec*(float64(i)+(takeSec-p.whens[i])/(p.whens[i+1]-p.whens[i]))
}

// When is the reverse of Moment.
func (p Pace) When(sec float64) float64 {
	steps := (sec - p.fromSec) / p.stepSec
	i := min(max(int(steps), 0), len(p.whens)-2)
	return p.whens[i] + (steps-float64(i))*(p.whens[i+1]-p.whens[i])
}
