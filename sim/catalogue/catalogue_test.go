package catalogue

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
)

// edited loads the built-in catalogue with the first of each old text, in one of a few files, replaced by its new. It gives the
// file and line of the last change.
func edited(t *testing.T, oldAndNew ...string) (c *Catalogue, where string, err error) {
	t.Helper()
	files := fstest.MapFS{}
	entries, err := builtin.ReadDir("builtin")
	require.NoError(t, err)
	for _, entry := range entries {
		data, err := fs.ReadFile(builtin, "builtin/"+entry.Name())
		require.NoError(t, err)
		files[entry.Name()] = &fstest.MapFile{Data: data}
	}
	for i := 0; i < len(oldAndNew); i += 2 {
		where = ""
		for _, name := range []string{"ground.toml", "helicopters.toml", "planes.toml", "robots.toml", "rules.toml", "ships.toml", "weapons.toml", "guns.toml", "rockets.toml"} {
			file := files[name]
			if before, after, found := strings.Cut(string(file.Data), oldAndNew[i]); found && where == "" {
				file.Data, where = []byte(before+oldAndNew[i+1]+after), fmt.Sprintf("%s: line %d", name, 1+strings.Count(before, "\n"))
			}
		}
		require.NotEmpty(t, where, oldAndNew[i])
	}
	c, err = Load(files, ".")
	return c, where, err
}

func TestTheBuiltinCatalogueLoads(t *testing.T) {
	_, err := Load(builtin, "builtin")
	require.NoError(t, err)
}

func TestValuesAreReadExactlyAndInTheirUnits(t *testing.T) {
	c, _, err := edited(t, "pivot = {", "pivot = { x = -400.000000001,")
	require.NoError(t, err)
	bulwark, err := c.FindVehicle("bulwark")
	require.NoError(t, err)
	assert.Equal(t, -fixed.Int(400)-4, c.Vehicles[bulwark].Mounts[Primary].Turret.Pivot.X)
	kestrel, err := c.FindVehicle("kestrel")
	require.NoError(t, err)
	gun := c.Vehicles[kestrel].Mounts[Primary]
	assert.Equal(t, -fixed.HalfPi, gun.Turret.MinPitch.Radians())
	assert.Equal(t, Ticks(5), c.Weapons[gun.Weapon].Interval)
}

func TestAFaultIsNamedByFileLineAndField(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"health =", "health = 0 #", ": vehicle.bulwark.health: must be from 1"},
		{"health =", "helth =", ", helth ="},
		{"health =", "health = 1.5 #", ", health = 1.5"},
		{"health =", "health = #", ", health ="},
		{"wreck_s =", "wreck_s = 2000000000 #", ": vehicle.bulwark.wreck_s: must be from"},
		{"cone_deg =", "cone_deg = 95 #", ": vehicle."},
		{`key = "petrel"`, `key = "kestrel"`, ": vehicle.kestrel.key: is used twice"},
		{`look = "bomb"`, `look = "anvil"`, ": weapon.bomb.look: must be one of"},
		{`trigger = "secondary"`, `trigger = "third"`, ": vehicle."},
		{`weapon = "tank-gun"`, `weapon = "anvil"`, `: vehicle.bulwark.mount.weapon: no weapon "anvil"; choose from`},
		{"  { min = { x = -", "  { min = { x = 9", ": vehicle.bulwark.hit_boxes: min must be below max"},
		{"sight = { height_m =", "sight = { height_m = 999 } #", ": vehicle.bulwark.sight.height_m: must be from"},
		{`[[vehicle]]
key = "shrike"
name =`, `[[vehicle]]
key = "shrike"
#`, ": vehicle.shrike.name: is missing"},
	} {
		_, where, err := edited(t, c.old, c.new)
		assert.ErrorContains(t, err, where+c.want)
	}
}

func TestEveryFaultIsReportedAtOnce(t *testing.T) {
	_, _, err := edited(t, "shallows_m =", "shallows_m = -1 #", "health =", "health = 0 #")
	require.ErrorContains(t, err, "ruin.shallows_m")
	require.ErrorContains(t, err, "vehicle.bulwark.health")
}
