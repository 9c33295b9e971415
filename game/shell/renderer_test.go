package shell_test

import (
	"errors"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/game/save"
	"voxelstrike/game/settings"
	"voxelstrike/game/shell"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/sim/sortie"
)

// driver is a Vulkan driver that fails to order.
type driver struct {
	losses, refusals int // still to come
	opened           int // or tried to
}

func (d *driver) behind(options shell.Options) shell.Options {
	options.GPU.Renderer = game.Vulkan
	options.GPU.Fake.Result = func(call vulkan.Call) vulkan.Result {
		if call == vulkan.CallOpen {
			if d.opened++; d.refusals > 0 {
				d.refusals--
				return vulkan.OutOfDeviceMemory
			}
		} else if call == vulkan.CallSubmit && d.losses > 0 {
			d.losses--
			return vulkan.DeviceLost
		}
		return vulkan.Success
	}
	return options
}

// fightsOn checks that the player has the same unit, that it answers to a key, and that there is a picture of it.
func (p *player) fightsOn(during func()) {
	p.t.Helper()
	before := *p.unit()
	during()
	p.until("play", 2*second, p.playing)
	p.Controls.Press(input.MouseLeft)
	p.wait(second / 2)
	p.Controls.Release(input.MouseLeft)
	assert.Equal(p.t, before.ID, p.unit().ID)
	assert.Greater(p.t, p.unit().Shots, before.Shots)
	p.look()
	picture, err := p.Renderer().Picture()
	require.NoError(p.t, err)
	assert.Greater(p.t, picture.RGBAAt(picture.Rect.Dx()/3, 1).B, uint8(100), "the sky")
}

func (p *player) changeTo(choice game.Choice) {
	p.ChangeRenderer(func(o *game.Output) { o.Renderer = choice })
	p.wait(1)
}

func TestTheRendererChangesInAFightAndOneThatFailsLeavesTheOld(t *testing.T) {
	var d driver
	p := sit(t, d.behind(straight(t, sortie.Roam)), keyboard)
	p.fightsOn(func() { p.changeTo(game.CPU) })
	assert.Nil(t, p.GPU())

	d.refusals = 1
	p.fightsOn(func() { p.changeTo(game.Vulkan) })
	assert.Nil(t, p.GPU())
	assert.Contains(t, p.Notice(), "The renderer cannot be changed")

	p.fightsOn(func() { p.changeTo(game.Vulkan) })
	assert.NotNil(t, p.GPU())
	d.refusals = 1
	p.fightsOn(func() { p.changeTo(game.Automatic) })
	assert.NotNil(t, p.GPU(), "the GPU that worked")
}

func TestALostDeviceIsRebuiltThreeTimesAndThenTheCPUDraws(t *testing.T) {
	var d driver
	p := sit(t, d.behind(straight(t, sortie.Roam)), keyboard)
	d.losses, d.refusals = 1, 1
	p.fightsOn(p.look)
	assert.NotNil(t, p.GPU())
	assert.Contains(t, p.Notice(), "was lost, and is back")

	p.pause()
	p.wait(6 * 60 * second)
	p.choose("Resume")
	d.losses, d.opened = 1000, 0
	p.fightsOn(p.look)
	assert.Nil(t, p.GPU())
	assert.Equal(t, 3, d.opened, "the earlier loss is forgiven")
	assert.Contains(t, p.Notice(), "The processor draws the picture, since the graphics device keeps failing")
}

func TestADeviceThatWillNotOpenIsAnErrorOnlyIfVulkanWasAskedFor(t *testing.T) {
	d := driver{refusals: 2}
	options := d.behind(straight(t, sortie.Roam))
	_, err := shell.NewOffscreen(options)
	require.ErrorIs(t, err, vulkan.ErrNoRoom)

	options.GPU.Renderer = game.Automatic
	p := sit(t, options, keyboard)
	assert.Regexp(t, "^The processor draws the picture, since .*update the graphics driver", p.Notice())
	p.fightsOn(func() {})
}

// fragile is a window with no Vulkan, which shows pictures until it is given a fault.
type fragile struct {
	vulkan.Window
	fault error
}

func (*fragile) PixelSize() (width, height int) { return 32, 18 }
func (*fragile) BeginVulkan() error             { return errors.New("no Vulkan") }
func (f *fragile) BeginPictures() error         { return f.fault }
func (f *fragile) Show(*image.RGBA) error       { return f.fault }
func (*fragile) AwaitShown()                    {}
func (*fragile) EndPictures()                   {}

func TestWithNothingLeftToDrawWithTheConquestAndTheSettingsAreSaved(t *testing.T) {
	for name, provoke := range map[string]func(*player){
		"in a frame":  func(*player) {},
		"in a change": func(p *player) { p.ChangeRenderer(func(o *game.Output) { o.Renderer = game.Vulkan }) },
	} {
		t.Run(name, func(t *testing.T) {
			options, window := straight(t, sortie.Conquest), new(fragile)
			options.GPU.Display, options.GPU.Renderer = window, game.CPU
			p := sit(t, options, keyboard)
			p.tap(input.KeyF11)
			require.False(t, save.Exists(options.Folder))

			window.fault = errors.New("the screen is gone")
			provoke(p)
			_, err := p.Picture()
			assert.ErrorIs(t, err, window.fault)
			assert.ErrorContains(t, err, "saves any conquest and the settings")
			require.NoError(t, p.quit())
			assert.True(t, save.Exists(options.Folder))
			_, saved, _ := settings.Open(options.Folder)
			assert.True(t, saved.FullScreen)
		})
	}
}

func TestAMatchGoesOnThroughALostDevice(t *testing.T) {
	var d driver
	c := &company{t: t}
	ann := c.host(named(t, "Ann"))
	bob := c.join(d.behind(named(t, "Bob")))
	c.see(bob, "Lobby")
	ann.choose("Start")
	c.begin(ann, bob)

	d.losses = 1
	bob.Controls.Press(input.MouseLeft)
	bob.look()
	require.Equal(t, 2, d.opened)
	shots := bob.unit().Shots
	c.until("his shots on her screen", func() bool { u := ann.Game().State.PlayerUnit(bob.Player()); return u != nil && u.Shots > shots })
}
