package catalogue

import (
	"math"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
)

// traitsOf names what a weapon has at all: its look, and each of its optional fields that is given.
func traitsOf(w *Weapon) map[string]bool {
	traits := map[string]bool{string(w.Look): true, "lobbed": w.Lobbed, "volley": w.Volley > 1, "blast": w.BlastDamage > 0}
	var walk func(table reflect.Value, all bool)
	walk = func(table reflect.Value, all bool) {
		for field, value := range table.Fields() {
			switch key := field.Tag.Get("toml"); {
			case !field.IsExported() || key == "-":
			case value.Kind() == reflect.Struct:
				walk(value, field.Name != "Entry" && field.Name != "Blast")
			case value.Kind() == reflect.Pointer && !value.IsNil():
				traits[key] = true
				walk(value.Elem(), true)
			case all && value.Kind() == reflect.String:
				traits[key+"="+value.String()] = true
			case all && !value.IsZero():
				traits[key] = true
			}
		}
	}
	walk(reflect.ValueOf(*w), false)
	return traits
}

// figuresOf gives the numbers that decide how a weapon is used, each with a floor under which it does not matter.
func figuresOf(w *Weapon) []float64 {
	plain := func(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }
	figures := []float64{
		float64(w.Interval), float64(w.Magazine) + 2, float64(w.Reload) + 60, plain(w.MuzzleSpeed) + 20, plain(w.Drag) + 0.2, plain(w.Spread.Radians()) + 0.005,
		float64(w.Damage) + 5, float64(w.Penetration) + 20, float64(w.BlastDamage) + 20, plain(w.BlastRadius) + 4, plain(w.Engage) + 50,
	}
	if s := w.Seeker; s != nil {
		figures = append(figures, float64(s.LockTime), plain(s.LockRange), plain(s.TopSpeed), plain(s.TurnRate.Radians()))
	}
	if w.Screen != nil {
		figures = append(figures, plain(w.Screen.Radius))
	}
	return figures
}

func TestNoTwoWeaponsAreNearCopies(t *testing.T) {
	// Two that have the same traits must differ by so many times in some figure, and by so many doublings in all. The
	// cannon and the autocannon are just over both.
	const leastRatio, leastDoublings = 1.75, 2
	weapons := Builtin().Weapons
	for i := range weapons {
		for j := range i {
			a, b := &weapons[i], &weapons[j]
			if a.Submunition || b.Submunition || !reflect.DeepEqual(traitsOf(a), traitsOf(b)) {
				continue
			}
			most, all, others := 0.0, 0.0, figuresOf(b)
			for n, figure := range figuresOf(a) {
				doublings := math.Abs(math.Log2(figure / others[n]))
				most, all = max(most, doublings), all+doublings
			}
			assert.True(t, most >= math.Log2(leastRatio) && all >= leastDoublings, "%s and %s differ by %.1f doublings, %.1f at most", a.Key, b.Key, all, most)
		}
	}
}

func TestTraitsThatMakeNoSenseAreNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`into = "flechette"`, `into = "flechette-rockets"`, "split.into: must be a weapon with submunition = true"},
		{`into = "flechette"`, `into = "dart"`, `no weapon "dart"`},
		{`weapon = "rockets"`, `weapon = "flechette"`, "is a submunition"},
		{`key = "flechette"`, "key = \"flechette\"\nsplit = { into = \"flechette\", shots = 2 }", "submunition: does not go with split"},
		{`look = "flare"`, "look = \"flare\"\npierce = 2", "look: must be tracer, rocket, bomb or flame"},
		{"spin_up_s = 0.6", "spin_up_s = 0.6\ncharge_s = 1", "charge_s: does not go with spin_up_s"},
		{`meant_for = "armour"`, `meant_for = "fun"`, "meant_for: must be one of"},
	} {
		_, _, err := edited(t, c.old, c.new)
		assert.ErrorContains(t, err, c.want)
	}
}
