package world

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
)

// tallied counts the surveys of a source, and notes the units that it is told of.
type tallied struct {
	Source
	Surveyor
	surveys, units int
}

func (t *tallied) NewSurveyor() Surveyor { return t }
func (t *tallied) Reserve(units int)     { t.units = units }

func (t *tallied) Survey(dst []Sample, r Rect, cell fixed.Num) {
	t.surveys++
	t.Surveyor.Survey(dst, r, cell)
}

func TestTheLandUnderAGreatArmyStaysKnownFromTickToTick(t *testing.T) {
	const units, abreast = 10_000, 200
	hills, crater := NewHills(1), Crater{Radius: 9 * fixed.One, Depth: 3 * fixed.One}
	source := &tallied{Source: hills, Surveyor: hills.NewSurveyor()}
	land := landWith(source, crater)
	dug := land.Height(0, 0)
	for range 2 {
		source.surveys = 0
		land.Reserve(units)
		for wheel := range 3 * units {
			land.Height(fixed.Int(wheel%abreast*20), fixed.Int(wheel/abreast*20))
		}
	}
	assert.Less(t, source.surveys, units/10)
	assert.GreaterOrEqual(t, source.units, units)
	assert.Equal(t, dug, land.Height(0, 0))
}
