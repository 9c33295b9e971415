package mods_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/mods"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/sortie"
	"voxelstrike/world/terrain"
)

// install takes names and texts by turns.
func install(t *testing.T, files ...string) error {
	t.Cleanup(mods.Remove)
	folder := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		folder[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return mods.Install(folder)
}

// example is the first TOML in a page of the manual.
func example(t testing.TB, page string) string {
	text, err := os.ReadFile("../../docs/" + page)
	require.NoError(t, err)
	return string(regexp.MustCompile("(?s)```toml\r?\n(.*?)```").FindSubmatch(text)[1])
}

func vehicle(t *testing.T, key string) *catalogue.Vehicle {
	id, err := catalogue.Current().FindVehicle(key)
	require.NoError(t, err)
	return &catalogue.Current().Vehicles[id]
}

func TestTheManualsVehicleFliesAndFiresItsOwnWeapon(t *testing.T) {
	require.NoError(t, install(t, "vehicles/hornet.toml", example(t, "making.md")))
	hornet, err := catalogue.Current().Choose("hornet")
	require.NoError(t, err)
	s := simtest.Placed(simtest.Plain, sim.Placement{Vehicle: hornet})
	tank := s.Enemy("bulwark", 0, 200, sim.NoDriver)
	s.Shoot(1, pilot.FirePrimary, s.State.Unit(tank).Position)
	assert.False(t, s.State.Unit(tank).Alive(), "one of the game's own rockets would not do it")
	assert.EqualValues(t, 400, s.Me().Health)
}

func TestAnEntryTakesWhatItLeavesOutAndAnOverrideKeepsItsPlace(t *testing.T) {
	require.NoError(t, install(t, "vehicles/a.toml", example(t, "making.md"), "vehicles/b.toml", "[[vehicle]]\nkey = 'bulwark'\narmour.top_mm = 0"))
	stock := catalogue.Builtin().Vehicles
	gnat, hornet, bulwark := &stock[simtest.Vehicle("gnat")], vehicle(t, "hornet"), vehicle(t, "bulwark")
	assert.Equal(t, gnat.Helicopter.Rotor, hornet.Helicopter.Rotor)
	assert.NotEqual(t, gnat.Helicopter.TurnRate, hornet.Helicopter.TurnRate)
	assert.Equal(t, gnat.Helicopter.TurnRate, vehicle(t, "gnat").Helicopter.TurnRate, "they share no table")
	assert.Len(t, hornet.Mounts, 1)
	assert.Empty(t, hornet.Answer)

	assert.Same(t, &catalogue.Current().Vehicles[simtest.Vehicle("bulwark")], bulwark)
	assert.Len(t, catalogue.Current().Vehicles, len(stock)+1)
	was := &stock[simtest.Vehicle("bulwark")]
	assert.Equal(t, was.Name, bulwark.Name)
	assert.Equal(t, fixed.Int(20), bulwark.TopSpeed)
	assert.Equal(t, catalogue.Armour{Front: was.Armour.Front, Side: was.Armour.Side, Rear: was.Armour.Rear}, bulwark.Armour)
}

func TestAMissionIsPlayedInAModsWorldAndVehicle(t *testing.T) {
	script := strings.NewReplacer(`"kestrel"`, `"hornet"`, `"mirage"`, `"my-desert"`).Replace(example(t, "making/missions.md"))
	desert, err := os.ReadFile("../../world/recipe/builtin/mirage.toml")
	require.NoError(t, err)
	first := mission.Builtin()[0].Key
	require.NoError(t, install(t,
		"vehicles/hornet.toml", example(t, "making.md"), "Worlds/My Desert.TOML", string(desert), "worlds/rime.toml", `summary = "Thawed"`,
		"missions/new.toml", script, "missions/old.toml", strings.Replace(script, "knock-knock", first, 1), "README.md", "Mine", "worlds/._rime.toml", "\x00",
	))
	campaign := mission.OfKind(mission.Campaign)
	assert.Equal(t, "Knock Knock", campaign[0].Title)
	assert.Len(t, mission.All(), len(mission.Builtin())+1)
	assert.Contains(t, terrain.Worlds(), terrain.Entry{Key: "rime", Summary: "Thawed"})
	g, err := sortie.Of(campaign[len(campaign)-1], sim.Normal).Start()
	require.NoError(t, err)
	assert.Equal(t, "hornet", g.Vehicle(g.State.Unit(g.State.Players[0].Unit)).Key)
}

func TestAFileAsNotepadSavesItReadsTheSame(t *testing.T) {
	text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(example(t, "making.md"), "\n", "\r\n"))
	require.NoError(t, err)
	require.NoError(t, install(t, "vehicles/hornet.toml", text, "weapons/empty.toml", ""))
	assert.EqualValues(t, 400, vehicle(t, "hornet").Health)
}

func TestABadModIsNamedAndNothingIsInstalled(t *testing.T) {
	const mine = "[[vehicle]]\nkey = 'mine'\nname = 'Mine'\n"
	var crowd strings.Builder
	for i := range 256 {
		fmt.Fprintf(&crowd, "[[weapon]]\nkey = 'w%d'\nname = 'W'\nlike = 'rifle'\n", i)
	}
	for _, c := range []struct{ name, text, want string }{
		{"vehicles/x.toml", "\n[[vehicle]]\nkey = 'bulwark'\nhealth = 0", "vehicles/x.toml: line 4: vehicle.bulwark.health: must be from 1"},
		{"vehicles/x.toml", "[[vehicle]]\nkey = 'gnat'\n" + mine + "like = 'gnat'\nhealth = 0", "vehicles/x.toml: line 7: vehicle.mine.health"},
		{"vehicles/x.toml", mine + "like = 'bulwerk'", `vehicles/x.toml: line 4: vehicle.mine.like: no vehicle "bulwerk"; choose from bulwark`},
		{"vehicles/x.toml", mine + "like = 'mine'", "vehicle.mine.like: leads back to this vehicle"},
		{"vehicles/x.toml", mine + "like = 'gnat'\n" + mine + "like = 'gnat'", "line 6: vehicle.mine.key: is used twice"},
		{"vehicles/x.toml", mine + "like = 'gnat'\nmodel = 'citadel'", "line 5: vehicle.mine.model: must be the key of a built-in vehicle of the class helicopter"},
		{"vehicles/x.toml", mine + "like = 'gnat'\nsight.cockpit.y = 1000000", "vehicle.mine.sight.cockpit: must be from -500 to 500"},
		{"vehicles/x.toml", mine + "like = 'gnat'\nreason = \"\\u001b[2J\"", "vehicle.mine.reason: must be one line"},
		{"vehicles/x.toml", "[[vehicle]]\nkey = 'kestrel'\nname = 'K'\nlike = 'bulwark'", "cannot change the class"},
		{"vehicles/x.toml", "[[vehicle]]\nkey = 'My Tank'\nname = 'K'\nlike = 'bulwark'", "key: must be up to 32 small letters"},
		{"vehicles/x.toml", "[driver]\nleash_s = 2", "vehicles/x.toml: line 1, [driver]: unknown key"},
		{"weapons/x.toml", crowd.String(), "this weapon is one too many"},
		{"weapons/x.toml", strings.Repeat("[[weapon]]\nkey = 'rifle'\n", 1024), "this weapon is one too many"},
		{"weapons/x.toml", "[[weapon]]\nkey = 'rifle'\nlifetime_s = 600", "line 3: weapon.rifle.lifetime_s: must be at most 60"},
		{"weapons/x.toml", "[[weapon]]\nkey = 'rifle'\ninterval_s = 0.02\nvolley = 32\nmagazine = 0", "with the weapon rifle it could fire more than"},
		{"vehicles/x.toml", "[[vehicle]]\nkey = 'kestrel'\nenemy_only = true", "line 3: vehicle.kestrel.enemy_only: cannot take"},
		{"vehicles/x.toml", "[[vehicle]]\nkey = 'seraph-folded'\nhealth = 1", "a mod clashes with the game's own robots.toml"},
		{"missions/x.toml", "", "missions/x.toml: line 1: key: is missing"},
		{"vehicles/x.toml", mine + "hit_boxes = [" + strings.Repeat("{},", 33) + "]", "line 4: vehicle.mine.hit_boxes: give at most 32"},
		{"vehicles/x.toml", mine + strings.Repeat("[[vehicle.mount]]\n", 7), "vehicle.mine.mount: give at most 6"},
		{"weapons/x.toml", strings.Repeat("#", 1<<17), "weapons/x.toml: it is over 65536 bytes"},
		{"x.toml", mine, "x.toml: a mod belongs straight in one of the folders"},
		{"pack/vehicles/x.toml", mine, "pack/vehicles/x.toml: a mod belongs"},
		{"vehicles/x.toml.txt", mine, "rename it to end in .toml"},
		{"worlds/hills.toml", "seed = 1", "has no recipe to override"},
		{"vehicles/x.toml", "[[vehicle]]\nkey = 'gnat'\nname = 'M\xfccke'", "vehicles/x.toml: line 3: vehicle.gnat.name: has a letter that is not UTF-8"},
		{"vehicles/x.toml", "[[vehicle]]\n[[mount]]", "vehicles/x.toml: line 2, [[mount]]: unknown key: did you mean [[vehicle.mount]]"},
		{"worlds/x.toml", "sed = 1", "worlds/x.toml: line 1, sed = 1: unknown key"},
		{"missions/x.toml", strings.Replace(example(t, "making/missions.md"), "mirage", "/etc/passwd", 1), "missions/x.toml: line 6: knock-knock.world: must be one of"},
	} {
		assert.ErrorContains(t, install(t, "weapons/sound.toml", "[[weapon]]\nkey = 'rifle'\ndamage = 6", c.name, c.text), c.want)
		assert.Same(t, catalogue.Builtin(), catalogue.Current())
	}
}

func TestAFolderHoldsOnlySoManyMods(t *testing.T) {
	var files []string
	for i := range 257 {
		files = append(files, fmt.Sprintf("weapons/%03d.toml", i), "")
	}
	assert.ErrorContains(t, install(t, files...), "weapons/256.toml: there are over 256 mods")
	assert.NoError(t, install(t, files[2:]...))
}

func TestAHelicopterClimbsAtTheLiftSpeedThatItIsGiven(t *testing.T) {
	for _, speed := range []float64{40, 50} {
		require.NoError(t, install(t, "vehicles/a.toml", fmt.Sprint("[[vehicle]]\nkey = 'stork'\nhelicopter.lift_speed_mps = ", speed)))
		s := simtest.New(simtest.Plain, "stork")
		s.Hold(5*simtest.Second, pilot.Input{Up: pilot.FullAxis})
		assert.InDelta(t, speed, s.Speed(), 1)
	}
}

func TestOnlyTheFirstFewFaultsAreTold(t *testing.T) {
	script := strings.Replace(example(t, "making/missions.md"), `"jackal"`, strings.Repeat(`"x",`, 5000), 1)
	err := install(t, "missions/x.toml", script)
	require.ErrorContains(t, err, `no vehicle "x"`)
	assert.ErrorContains(t, err, "and 4993 more")
	assert.Less(t, len(err.Error()), 2000)
}

func TestEntriesMayBeWrittenAsAnInlineList(t *testing.T) {
	require.NoError(t, install(t, "vehicles/a.toml", "vehicle = [{ key = 'gnat', health = 7 }, { key = 'mine', name = 'Mine', like = 'gnat', mass_t = 9 }]"))
	assert.EqualValues(t, 7, vehicle(t, "mine").Health)
	assert.Equal(t, fixed.Int(9), vehicle(t, "mine").MassTonnes)
}
