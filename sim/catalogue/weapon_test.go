package catalogue

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
)

func TestAWeaponOrMountThatMakesNoSenseIsNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`look = "flare"`, `look = "mine"`, "weapon.flares.fuse: goes with the look mine"},
		{`look = "missile"`, `look = "rocket"`, "weapon.missile.seeker: goes with the looks missile and torpedo"},
		{`prey = "air"`, `prey = "fowl"`, "weapon.seeker.seeker.prey: must be one of"},
		{"drag_per_s = 0.12", "", "weapon.cannon.drag_per_s: must be at least"},
		{"core_m = 10, reach_m = 130", "core_m = 10, reach_m = 15", "weapon.gravity-well.field.reach_m: must be over twice"},
		{`weapon = "rockets"`, "weapon = \"rockets\"\ncoaxial_with = \"bomb\"", "mount.coaxial_with: must be the weapon of an earlier mount"},
	} {
		_, _, err := edited(t, c.old, c.new)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestACoaxialMountFindsItsCarrier(t *testing.T) {
	c, _, err := edited(t, `weapon = "rockets"`, "weapon = \"rockets\"\ncoaxial_with = \"cannon\"")
	require.NoError(t, err)
	kestrel, err := c.FindVehicle("kestrel")
	require.NoError(t, err)
	assert.Equal(t, Primary, c.Vehicles[kestrel].Mounts[1].Carrier)
}

func TestThickerOrMoreSlantedArmourNeverLetsMoreThrough(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		weapon := rapid.SampledFrom(Builtin().Weapons).Draw(t, "weapon")
		plate, cosine := Count(rapid.IntRange(0, 400).Draw(t, "mm")), fixed.Ratio(rapid.IntRange(0, 100).Draw(t, "cosine"), 100)
		_, share := weapon.Against(plate, cosine)
		_, thicker := weapon.Against(plate+7, cosine)
		_, slanted := weapon.Against(plate, cosine*3/4)
		require.LessOrEqual(t, max(thicker, slanted), share)
		require.LessOrEqual(t, share, fixed.One)
	})
}

func TestEachSideOfAHullHasItsOwnPlate(t *testing.T) {
	armour := Armour{Front: 1, Side: 2, Rear: 3, Top: 4}
	for normal, want := range map[fixed.Vec3]Count{
		{Z: -fixed.One}: 1, {X: -fixed.One}: 2, {X: fixed.One}: 2, {Z: fixed.One}: 3, {Y: fixed.One}: 4, {Y: -fixed.One}: 4,
	} {
		assert.Equal(t, want, armour.Facing(normal), normal)
	}
}

func TestAShellOfTwiceAPlatesThicknessDoesNotGlanceOffIt(t *testing.T) {
	shell, grazing := Weapon{Look: Tracer, Calibre: 120, Penetration: 200}, fixed.One/10
	thin, _ := shell.Against(60, grazing)
	thick, _ := shell.Against(61, grazing)
	assert.Equal(t, []Outcome{Penetrated, Ricocheted}, []Outcome{thin, thick})
}
