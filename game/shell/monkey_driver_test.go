package shell_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/game/save"
	"voxelstrike/game/shell"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/sim/sortie"
)

// mishap is a driver that gives a result for one kind of call, once it is armed and has let some of them pass.
type mishap struct {
	call   vulkan.Call
	result vulkan.Result

	armed        bool
	spared, left int
}

func (m *mishap) behind(options shell.Options) shell.Options {
	options.GPU.Renderer = game.Vulkan
	options.GPU.Fake.Result = func(call vulkan.Call) vulkan.Result {
		if !m.armed || call != m.call || m.left == 0 {
			return vulkan.Success
		}
		if m.spared--; m.spared >= 0 {
			return vulkan.Success
		}
		m.left--
		return m.result
	}
	return options
}

func TestAMonkeyPlaysOnWhereverTheDriverFails(t *testing.T) {
	if *monkeySeed == 0 {
		t.Skip("each case opens Vulkan; give -monkey a seed")
	}
	for _, where := range []string{"play", "a menu", "a match"} {
		for _, fault := range []mishap{
			{call: vulkan.CallWait, result: vulkan.DeviceLost, left: 1},
			{call: vulkan.CallSubmit, result: vulkan.OutOfDeviceMemory, left: 1},
			{call: vulkan.CallAllocate, result: vulkan.OutOfDeviceMemory, left: 1000},
		} {
			t.Run(fmt.Sprintf("call %d in %s", fault.call, where), func(t *testing.T) {
				c, options := &company{t: t}, fault.behind(monkeysOptions(straight(t, sortie.Conquest)))
				options.GPU.Renderer = game.Automatic
				var m *monkey
				if where == "a match" {
					m = loose(c.host(options), options)
					m.choose("Start")
					c.begin(m.player)
				} else if m = loose(c.seat(options, keyboard), options); where == "a menu" {
					m.pause()
					m.choose("Options", "Sound")
				}
				first, before := m.Renderer(), m.Game()
				fault.armed, fault.spared = true, m.dice.IntN(12)
				c.until("the mishap", func() bool { m.glance(); return m.Renderer() != first })
				require.Regexp(t, "was lost, and is back|The processor draws", m.Notice())
				require.Same(t, before, m.Game())
				m.keen = true
				m.flail(second / 2)
				m.leave()
				require.Equal(t, where != "a match", save.Exists(options.Folder))
			})
		}
	}
}

func TestVulkanThatWasAskedForAndRunsOutOfMemorySavesTheWarAndSaysSo(t *testing.T) {
	fault := mishap{call: vulkan.CallAllocate, result: vulkan.OutOfDeviceMemory, left: 1000}
	options := fault.behind(straight(t, sortie.Conquest))
	p := sit(t, options, keyboard)
	p.tap(input.KeyEscape)
	fault.armed = true
	_, err := p.Picture()
	require.ErrorIs(t, err, vulkan.ErrNoRoom)
	require.ErrorContains(t, err, "saves any conquest")
	require.NoError(t, p.quit())
	_, err = save.Read(options.Folder)
	require.NoError(t, err)
}
