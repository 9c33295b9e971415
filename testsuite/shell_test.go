package testsuite

import (
	"image"
	"image/color"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

func TestTheNextGameShowsNothingOfTheLast(t *testing.T) {
	for _, renderer := range []game.Choice{game.Vulkan, game.CPU} {
		t.Run(renderer.String(), func(t *testing.T) { changeGames(t, renderer) })
	}
}

func changeGames(t *testing.T, renderer game.Choice) {
	open := func(land world.Source, player unit) rig {
		return ownRig(t, stagedGame(t, land, player), world.Stack(), checked(t, renderer))
	}
	tower := towerAt(-60, -300)
	town := built{flat, []structure.Structure{tower, towerAt(60, -300)}} // in a page each
	r := open(town, unit{vehicle: "kestrel", aboveM: 20})
	unspoilt := r.see()
	fight := func() {
		r.Game().Land.Dig(world.Crater{Z: fixed.Int(-60), Radius: fixed.Int(15), Depth: fixed.Int(5)})
		require.True(t, r.Game().Land.Harm(tower, 1<<20, 1))
		r.Controls.Press(input.MouseLeft)
		r.Controls.Press(input.MouseRight)
		r.watch(12)
		r.see()
		require.NotEmpty(t, r.Game().State.Bullets)
	}

	fight()
	r.Session = game.NewSession(stagedGame(t, town, unit{vehicle: "kestrel", aboveM: 20}))
	require.NoError(t, r.ShowOnSameLand(r.Session))
	r.Look() // as behind the curtain, where no smoke is drawn or dropped
	assert.True(t, assert.ObjectsAreEqual(unspoilt.Pix, r.see().Pix), "the pictures of the same land differ")
	fight()

	fresh := open(built{flat, []structure.Structure{towerAt(0, -600)}}, unit{vehicle: "bulwark"})
	r.Session = game.NewSession(fresh.Game())
	require.NoError(t, r.Show(r.Session))
	assert.True(t, assert.ObjectsAreEqual(fresh.see().Pix, r.see().Pix), "the pictures differ")
}

func TestShotDrawsAMenu(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", folder)
	succeed(t, folder, "shot", "--menu", "hangar", "--size", "480x270", "--preset", "low", "--world", "hills", "--out", "hangar.png")
	picture := readPNG(t, filepath.Join(folder, "hangar.png"))
	isOrange := func(c color.RGBA) bool { return c.R > 180 && c.G > 80 && c.B < 90 }
	assert.Greater(t, len(coloured(picture, image.Rect(20, 52, 128, 214), isOrange)), 700, "the chosen item's bar")
	assert.Greater(t, len(coloured(picture, image.Rect(170, 100, 310, 170), isOrange)), 20, "the helicopter's markings")
	assert.NoDirExists(t, filepath.Join(folder, "voxelstrike"))
}
