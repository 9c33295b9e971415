package catalogue

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
)

// edited parses the built-in catalogue with the first of each old text replaced by its new.
func edited(t *testing.T, oldAndNew ...string) (*Catalogue, error) {
	t.Helper()
	text := builtinText
	for i := 0; i < len(oldAndNew); i += 2 {
		require.Contains(t, text, oldAndNew[i])
		text = strings.Replace(text, oldAndNew[i], oldAndNew[i+1], 1)
	}
	return Parse(text)
}

func TestValuesAreReadExactlyAndInTheirUnits(t *testing.T) {
	// The nearest float to this has only 23 bits after the point.
	c, err := edited(t, "z = -5.5", "z = -1000000000.000000001")
	require.NoError(t, err)
	kestrel := c.Vehicles[0]
	assert.Equal(t, -fixed.Int(1_000_000_000)-4, kestrel.HitBoxes[0].Min.Z)
	assert.Equal(t, -fixed.HalfPi, kestrel.Turret.MinPitch.Radians())
	assert.Equal(t, Ticks(5), c.Weapons[kestrel.Mounts[Primary].Weapon].Interval)
	assert.Equal(t, Rocket, c.Weapons[kestrel.Mounts[Secondary].Weapon].Look)
	assert.Equal(t, "bulwark", c.Vehicles[c.Platoon.Vehicle].Key)
}

func TestABadFieldIsNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"drag_per_s = 0.02", "drag_per_s = 0.01", "weapon.rockets.drag_per_s: must be from 0.02 to 2"},
		{"health = 400", "", "vehicle.kestrel.health: must be from 1"},
		{"health = 400", "helth = 400", "line 9, helth = 400"},
		{"stance_m = 1.9", "stance_m = 1e1", "line 11, stance_m = 1e1"},
		{"stance_m = 1.9", "stance_m = ", "line 11"},
		{"health = 400", "health = 1.5", "is not a whole number"},
		{"wreck_s = 45", "wreck_s = 2000000000", "vehicle.kestrel.wreck_s: must be from"},
		{"flare_s = 0.7", "flare_s = 0", "vehicle.kestrel.helicopter.flare_s: must be from"},
		{"cone_deg = 55", "cone_deg = 95", "vehicle.kestrel.mount.cone_deg: must be from 0 to 89"},
		{`model = "jet"`, "", "vehicle.shrike.model: is missing"},
		{`key = "shrike"`, `key = "kestrel"`, "vehicle.kestrel.key: is used twice"},
		{`look = "bomb"`, `look = "anvil"`, "weapon.bomb.look: must be"},
		{`weapon = "bomb"`, `weapon = "anvil"`, `vehicle.shrike.mount.weapon: no weapon "anvil"; choose from cannon,`},
		{"muzzles = [{ y = -1 }]", "", "vehicle.shrike.mount.muzzles"},
		{"[vehicle.tank]", "[vehicle.jet]\n[vehicle.tank]", "vehicle.bulwark: needs exactly one"},
		{"x = -1.8", "x = 1.9", "vehicle.bulwark.hit_boxes: min must be below max"},
		{"reload_s = 3.5", "", "weapon.rockets.reload_s"},
		{`vehicle = "bulwark"`, `vehicle = "cart"`, `platoon.vehicle: no vehicle "cart"`},
	} {
		_, err := edited(t, c.old, c.new)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestEveryFaultIsReportedAtOnce(t *testing.T) {
	_, err := edited(t, "size = 5", "size = 0", "damage = 20", "damage = -1")
	require.EqualError(t, err, "weapon.cannon.damage: must be from 0 to 100000\nplatoon.size: must be from 1 to 32")
}
