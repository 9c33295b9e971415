package shell_test

import (
	"flag"
	"hash/fnv"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/save"
	"voxelstrike/game/settings"
	"voxelstrike/game/shell"
	"voxelstrike/game/store"
)

var monkeySeed = flag.Uint64("monkey", 0, "a seed for the monkey's long run, of every page and every machine, which takes minutes")

// monkey is a player whose hands go anywhere.
type monkey struct {
	*player
	dice   *rand.Rand
	folder store.Folder
	pad    input.Pad
	// keen is a monkey that never stops the game.
	keen bool
}

// monkeysOptions draw on the processor, and have somewhere for screenshots. Only the long run waits for clips.
func monkeysOptions(options shell.Options) shell.Options {
	if options.Pictures = fileOf(options, "pictures"); *monkeySeed != 0 {
		options.Clips = fileOf(options, "clips")
	}
	return onCPU(options)
}

// loose takes a player's place. Its dice follow from the test's name, so that one test can be run again alone.
func loose(p *player, options shell.Options) *monkey {
	name := fnv.New64()
	_, _ = name.Write([]byte(p.t.Name()))
	return &monkey{player: p, dice: rand.New(rand.NewPCG(*monkeySeed, name.Sum64())), folder: options.Folder}
}

// lengthOf is the first in the usual run, and the second in the long one.
func lengthOf(quick, long int) int {
	if *monkeySeed == 0 {
		return quick
	}
	return long
}

func oneOf[T comparable](dice *rand.Rand, list ...T) T { return list[dice.IntN(len(list))] }

// scrawl is all that a monkey writes or pastes. No piece of it is an address, so it calls nobody.
const scrawl = "%<☃\"\\é\n\u202e🙂 \t\x00"

func (*monkey) GetClipboardString() string { return scrawl }
func (*monkey) SetClipboardString(string)  {}

// anyKey favours those that mean something just now.
func (m *monkey) anyKey() input.Key {
	switch {
	case m.dice.IntN(4) == 0:
		return input.Key(m.dice.IntN(int(input.KeyCount)))
	case m.playing():
		keys := m.Settings().Tuning.Bindings[m.dice.IntN(int(input.ActionCount))]
		return oneOf(m.dice, keys[:]...)
	}
	return oneOf(m.dice, input.KeyUp, input.KeyDown, input.KeyDown, input.PadDown, input.KeyLeft, input.KeyRight, input.PadRight,
		input.KeyEnter, input.PadA, input.MouseLeft, input.MouseLeft, input.KeyEscape, input.KeyBackspace, input.PadY)
}

func (m *monkey) hold(key input.Key, down bool) {
	keys := m.Settings().Tuning.Bindings
	switch pauses := slices.Concat(keys[input.Pause][:], keys[input.Replay][:], keys[input.Photo][:]); {
	case key == input.NoKey, m.keen && slices.Contains(pauses, key):
	case key.OnPad():
		m.pad.Held[key-input.PadA] = down
		m.Controls.SetPad(m.pad)
	case down:
		m.Controls.Press(key)
	default:
		m.Controls.Release(key)
	}
}

func (m *monkey) fumble() {
	either := func() float64 { return 2*m.dice.Float64() - 1 }
	switch key, roll := m.anyKey(), m.dice.IntN(100); {
	case roll < 50:
		m.hold(key, true)
		m.hold(key, false)
	case roll < 70:
		m.hold(key, roll < 60)
	case roll < 85:
		m.Controls.Point(input.Pixel{X: float32(m.Size.X) * float32(0.3+0.4*either()), Y: float32(m.Size.Y) * float32(0.5+0.6*either())})
		m.Controls.Look(400*either(), 200*either())
	case roll < 90:
		m.pad.Move, m.pad.Look = input.Stick{Right: either(), Away: either()}, input.Stick{Right: either(), Away: either()}
		m.Controls.SetPad(m.pad)
	case roll < 94:
		m.Controls.Scroll(3 * either())
	case roll < 99:
		m.Controls.Type(scrawl[m.dice.IntN(len(scrawl)):])
	case !m.keen:
		m.Controls.Focus(false)
		m.Controls.Focus(true)
	}
}

// frame has up to three things done in it, as a slow one would. Some are drawn, at any tiny size, and some begin a stall.
func (m *monkey) frame() {
	fumbles := func() {
		for range m.dice.IntN(4) {
			m.fumble()
		}
		m.Controls.Serve(m)
	}
	switch fumbles(); m.dice.IntN(24) {
	case 0:
		m.Stall(m.dice.IntN(second/2), fumbles)
	case 1, 2:
		m.glance()
	default:
		m.wait(1)
	}
}

func (m *monkey) glance() {
	size := m.Size
	m.Size = image.Pt(1+m.dice.IntN(32), 1+m.dice.IntN(18))
	_, err := m.Picture()
	require.NoError(m.t, err)
	m.Size = size
}

func (m *monkey) flail(frames int) {
	for range frames {
		m.frame()
	}
	m.pad = input.Pad{}
	m.Controls.SetPad(m.pad)
	m.Controls.ReleaseAll()
}

// goHome shows that a person could get back to the title from wherever the monkey has ended up.
func (m *monkey) goHome() {
	steps := 0
	m.until("the title", 20*second, func() bool {
		if steps++; steps%second == 0 { // a replay may hide the page
			m.tap(input.KeyEscape)
		}
		for _, way := range []string{"Quit to title", "Close the match", "Leave the match"} {
			if at := m.find(way); at >= 0 {
				m.tap(map[bool]input.Key{false: input.KeyDown, true: input.KeyEnter}[at == m.Menu.Focus()])
				return false
			}
		}
		if m.title() != "VoxelStrike" {
			m.tap(input.KeyEscape)
		}
		return m.title() == "VoxelStrike"
	})
}

// leave closes the game, and opens all that it saved.
func (m *monkey) leave() {
	inForce := m.Settings()
	require.NoError(m.t, m.quit())
	_, saved, faults := settings.Open(m.folder)
	require.Empty(m.t, faults)
	require.Equal(m.t, inForce.Tuning, saved.Tuning)
	_, faults = store.OpenProgress(m.folder)
	require.Empty(m.t, faults)
	if save.Exists(m.folder) {
		_, err := save.Read(m.folder)
		require.NoError(m.t, err)
	}
}

// sample is every one of some things in the long run, and otherwise every so many.
func sample(t *testing.T, count *int, stride int, name string, test func(*testing.T)) {
	if *count++; *count%lengthOf(stride, 1) == 0 {
		t.Run(name, test)
	}
}
