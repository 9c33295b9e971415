// Package weather names the weathers, and says what they and the hour do to a game. How they look is the stage's business.
package weather

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

// Every day is the same one, in spring in the north.
const (
	LatitudeDeg       = 50
	SunDeclinationDeg = 6
)

// Hours run from 0 to Day. A game is played in a Usual weather at the UsualHour unless a player chooses.
const (
	Day       = 24 * fixed.One
	UsualHour = 33 * fixed.One / 2
	Usual     = "fair"
)

// Weather is one that a player can ask for.
type Weather struct {
	Key string
	// Wind is in m/s.
	Wind fixed.Vec3
	// Murk is how far it hinders sight by day, from 0 to 1.
	Murk fixed.Num
}

const tenth, thousandth = fixed.One / 10, fixed.One / 1000

var all = [...]Weather{
	{Usual, fixed.Vec3{X: 26 * tenth, Z: -9 * tenth}, 12 * thousandth},
	{"clear", fixed.Vec3{X: 15 * tenth, Z: -5 * tenth}, 0},
	{"overcast", fixed.Vec3{X: 45 * tenth, Z: -15 * tenth}, 150 * thousandth},
	{"mist", fixed.Vec3{X: 8 * tenth, Z: -3 * tenth}, 600 * thousandth},
	{"rain", fixed.Vec3{X: 60 * tenth, Z: -20 * tenth}, 275 * thousandth},
	{"snow", fixed.Vec3{X: 30 * tenth, Z: 20 * tenth}, 600 * thousandth},
	{"storm", fixed.Vec3{X: 130 * tenth, Z: -50 * tenth}, 450 * thousandth},
}

// Keys names the weathers, the usual one first.
func Keys() []string {
	keys := make([]string, len(all))
	for i := range all {
		keys[i] = all[i].Key
	}
	return keys
}

// Called returns the weather with a key, or else the usual one.
func Called(key string) Weather {
	return all[max(slices.IndexFunc(all[:], func(w Weather) bool { return w.Key == key }), 0)]
}

// Sea is what the wind raises.
func (w Weather) Sea() world.Sea { return world.SeaUnder(w.Wind) }

// Gloom is how far the weather and an hour hinder sight, from 0 to 1 in sixteenths.
func (w Weather) Gloom(hour fixed.Num) fixed.Num {
	const steps = 16
	clarity := (fixed.One - darkness(hour)).Mul(fixed.One - w.Murk)
	return fixed.Int(((fixed.One - clarity) * steps).Round()) / steps
}

// darkness eases from 0 to 1 as the sun goes down through the twilight.
func darkness(hour fixed.Num) fixed.Num {
	dusk, night := fixed.Radians(3*fixed.One), fixed.Radians(-6*fixed.One)
	t := (sunElevation(hour) - dusk).Div(night-dusk).Clamp(0, fixed.One)
	return t.Mul(t).Mul(3*fixed.One - 2*t)
}

// sunElevation is by the spherical law of cosines.
func sunElevation(hour fixed.Num) fixed.Angle {
	sinLatitude, cosLatitude := fixed.SinCos(fixed.Radians(LatitudeDeg * fixed.One))
	sinDeclination, cosDeclination := fixed.SinCos(fixed.Radians(SunDeclinationDeg * fixed.One))
	_, cosHour := fixed.SinCos((hour - Day/2).Div(Day).Mul(fixed.Turn))
	rise := sinLatitude.Mul(sinDeclination) + cosLatitude.Mul(cosDeclination).Mul(cosHour)
	return fixed.Atan2(rise, (fixed.One - rise.Mul(rise)).Sqrt())
}
