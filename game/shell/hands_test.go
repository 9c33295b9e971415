package shell_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/game/shell"
	"voxelstrike/game/store"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/sortie"
	"voxelstrike/world"
)

// device is all that a player touches.
type device string

const (
	keyboard device = "keyboard"
	mouse    device = "mouse"
	pad      device = "pad"
)

// player works a shell through its controls, and reads its pages.
type player struct {
	*shell.Offscreen
	t      testing.TB
	device device
	closed bool
}

// usual is a new player's options, on land that is quick to make, with the renderer that is quick to open.
func usual(t testing.TB) shell.Options {
	chosen := sortie.Usual()
	chosen.World = "hills"
	return shell.Options{
		Folder: store.Folder(t.TempDir()), Sortie: chosen, GPU: game.Output{Renderer: game.CPU, Width: 16, Height: 9},
		Layout:  world.Layout{Levels: 4, Cell: fixed.One, Width: 32, Depth: 32, View: 100 * fixed.One, Bare: true},
		Network: shell.Network{Listen: "127.0.0.1:0"},
	}
}

func straight(t *testing.T, mode sortie.Mode) shell.Options {
	options := usual(t)
	options.Sortie.Mode, options.Straight = mode, true
	return options
}

func sit(t testing.TB, options shell.Options, d device) *player {
	t.Helper()
	o, err := shell.NewOffscreen(options)
	require.NoError(t, err)
	p := &player{Offscreen: o, t: t, device: d}
	t.Cleanup(func() { _ = p.quit() })
	p.Size.X, p.Size.Y = 1280, 720
	p.wait(3)
	return p
}

func (p *player) quit() error {
	if p.closed {
		return nil
	}
	p.closed = true
	return p.Close()
}

func (p *player) wait(steps int) {
	p.t.Helper()
	for range steps {
		require.NoError(p.t, p.Step())
	}
}

// until gives the steps that it took.
func (p *player) until(what string, mostSteps int, done func() bool) (steps int) {
	p.t.Helper()
	for ; !done(); steps++ {
		require.Less(p.t, steps, mostSteps, "waiting for %s, at %q", what, p.title())
		p.wait(1)
	}
	return steps
}

func (p *player) tap(key input.Key) {
	if key.OnPad() {
		var held input.Pad
		held.Held[key-input.PadA] = true
		p.Controls.SetPad(held)
		p.Controls.SetPad(input.Pad{})
	} else {
		p.Controls.Tap(key)
	}
	p.wait(1)
}

// either taps the keyboard's key or the pad's.
func (p *player) either(key, button input.Key) {
	if p.device == pad {
		key = button
	}
	p.tap(key)
}

func (p *player) point(at canvas.Point) {
	pixel := p.Canvas.ToPixel(at)
	for _, tremor := range []float32{1, 0} {
		p.Controls.Point(input.Pixel{X: pixel[0] + tremor, Y: pixel[1]})
		p.wait(1)
	}
}

func (p *player) click(at canvas.Point) {
	p.point(at)
	p.tap(input.MouseLeft)
}

// title is the page's, "VoxelStrike" for the first, or empty in play.
func (p *player) title() string {
	if title := p.Menu.Page().Title; title != "" || !p.Menu.IsOpen() {
		return title
	}
	return "VoxelStrike"
}

func (p *player) find(label string) int {
	return slices.IndexFunc(p.Menu.Page().Items, func(item menu.Item) bool { return strings.HasSuffix(item.Label, label) })
}

func (p *player) item(label string) menu.Item {
	p.t.Helper()
	require.GreaterOrEqual(p.t, p.find(label), 0, "%q has no %q", p.title(), label)
	return p.Menu.Page().Items[p.find(label)]
}

// reach focuses an item, and gives its row.
func (p *player) reach(label string) canvas.Rect {
	p.t.Helper()
	p.item(label)
	index := p.find(label)
	for tries := 0; p.Menu.Focus() != index; tries++ {
		require.Less(p.t, tries, 100, "cannot reach %q", label)
		switch _, earlier, later := p.Menu.Buttons(); {
		case p.device != mouse, p.Menu.Writing(): // a passing pointer leaves a field the focus
			p.either(input.KeyDown, input.PadDown)
		case p.Menu.Row(index).Width() > 0:
			p.point(p.Menu.Row(index).Centre())
		case index < p.Menu.Focus():
			p.click(earlier.Centre())
		default:
			p.click(later.Centre())
		}
	}
	return p.Menu.Row(index)
}

// choose presses items in turn, and waits for whatever they start.
func (p *player) choose(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		if row := p.reach(label); p.device == mouse {
			p.click(canvas.Point{row.Left + 30, row.Centre()[1]})
		} else {
			p.either(input.KeyEnter, input.PadA)
		}
		p.wait(4)
	}
}

// pick chooses a machine on a page that offers them.
func (p *player) pick(key string) {
	p.t.Helper()
	v := &catalogue.Builtin().Vehicles[simtest.Vehicle(key)]
	if p.find("Kind") >= 0 {
		p.turn("Kind", catalogue.Builtin().Leagues([]catalogue.VehicleID{simtest.Vehicle(key)})[0].Name)
	}
	p.choose(strings.Fields(v.Name)[0])
}

// choice opens the page of an item that offers machines, and picks one.
func (p *player) choice(label, key string) {
	p.t.Helper()
	p.choose(label)
	p.pick(key)
}

// turn takes an item on to a value.
func (p *player) turn(label, to string) {
	p.t.Helper()
	for tries := 0; p.item(label).Value != to; tries++ {
		require.Less(p.t, tries, len(catalogue.Builtin().Vehicles), "%s is never %s", label, to)
		if row := p.reach(label); p.device == mouse {
			p.click(canvas.Point{row.Right - 10, row.Centre()[1]})
		} else {
			p.either(input.KeyRight, input.PadRight)
		}
	}
}

func (p *player) back() {
	if button, _, _ := p.Menu.Buttons(); p.device == mouse {
		p.click(button.Centre())
	} else {
		p.either(input.KeyEscape, input.PadB)
	}
	p.wait(3)
}

// pause is by the fourth button for a mouse, which must have been bound.
func (p *player) pause() {
	p.t.Helper()
	p.tap(map[device]input.Key{keyboard: input.KeyEscape, mouse: input.Mouse4, pad: input.PadStart}[p.device])
	require.Equal(p.t, "Paused", p.title())
}

func (p *player) unit() *sim.Unit { return p.Game().State.PlayerUnit(p.Player()) }

func (p *player) vehicle() string {
	p.t.Helper()
	require.NotNil(p.t, p.unit(), "the player is dead")
	return p.Game().Vehicle(p.unit()).Key
}

func (p *player) playing() bool { return p.Controls.Captured() && !p.Menu.IsOpen() }

// await waits for a page that opens by itself, and reads it for a moment. It gives the steps that all this took.
func (p *player) await(title string) (steps int) {
	p.t.Helper()
	steps = p.until(title, 3*second, func() bool { return p.title() == title })
	p.tap(input.KeyEnter) // was meant for the fight
	require.Equal(p.t, title, p.title())
	p.wait(second / 2)
	return steps + 1 + second/2
}

// die has an enemy's shell fall on the player.
func (p *player) die() {
	p.t.Helper()
	p.until("death", 600, func() bool {
		u, state := p.unit(), &p.Game().State
		if u != nil {
			u.Health, state.Bullets = 1, append(state.Bullets, sim.Bullet{
				ID: 1 << 62, Launch: state.Tick, Weapon: simtest.Weapon("cannon"), Team: sim.Red,
				Origin: u.Position.Add(fixed.Vec3{Y: 10 * fixed.One}), Velocity: fixed.Vec3{Y: -900 * fixed.One},
			})
		}
		return u == nil
	})
}

// reads is all the words of the page's card.
func (p *player) reads() string {
	card := p.Menu.Page().Card
	words := p.Menu.Page().Lead + "\n" + card.Title + "\n" + card.Text
	for _, row := range card.Rows {
		words += "\n" + row.Label + " " + row.Value
	}
	return words
}

// look draws a tiny frame, once the curtain is open.
func (p *player) look() {
	p.t.Helper()
	p.wait(second / 4)
	size := p.Size
	p.Size = image.Pt(30, 17)
	_, err := p.Picture()
	require.NoError(p.t, err)
	p.Size = size
}
