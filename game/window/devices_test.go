package window

import (
	"image"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/stretchr/testify/assert"

	"voxelstrike/game/input"
	"voxelstrike/sim/pilot"
)

func TestEveryKeyOfTheKeyboardIsReachedOnce(t *testing.T) {
	reached := slices.Sorted(maps.Values(keys))
	assert.Len(t, slices.Compact(reached), int(input.MouseLeft-input.KeyA))
	assert.Len(t, keys, int(input.MouseLeft-input.KeyA))
	assert.Equal(t, input.Mouse8, input.MouseLeft+input.Key(glfw.MouseButtonLast))
}

// keyboard has only some keys, and fails as GLFW does when asked to name another.
func keyboard(names map[glfw.Key]string) layout {
	return layout{
		func(key glfw.Key) int {
			if _, has := names[key]; has {
				return int(key)
			}
			return -1
		},
		func(key glfw.Key, _ int) string {
			name, has := names[key]
			if !has {
				panic("invalid scancode")
			}
			return name
		},
	}
}

func TestKeysAreBoundByPositionAndLabelledByLayout(t *testing.T) {
	var c input.Controls
	keyboard(map[glfw.Key]string{glfw.KeyW: "z", glfw.KeyA: "q", glfw.KeyApostrophe: "ù", glfw.Key1: "&", glfw.KeyS: ""}).label(&c)
	assert.Equal(t, []string{"Z", "Q", "S", "D"}, []string{c.Label(input.Forward), c.Label(input.Left), c.Label(input.Back), c.Label(input.Right)})
	assert.Equal(t, []string{"Ù", "1"}, []string{c.KeyLabel(input.KeyApostrophe), c.KeyLabel(input.Key1)})
	(&Window{controls: &c}).onKey(nil, glfw.KeyW, 0, glfw.Press, 0)
	assert.Equal(t, pilot.FullAxis, c.Sample().Forward)

	keyboard(map[glfw.Key]string{glfw.KeyW: "ц"}).label(&c)
	assert.Equal(t, "W", c.Label(input.Forward))
}

func TestThePointerIsInPixelsAndTheAimIsNot(t *testing.T) {
	var c input.Controls
	m := mouse{controls: &c, units: image.Pt(1280, 720), pixels: image.Pt(2560, 1440), held: true, jumping: true}
	m.move(500, 300)
	m.move(600, 300)
	yaw, _ := c.Aim()
	assert.InDelta(t, 100*input.RadiansPerCount, yaw, 1e-9)

	c.Capture(false)
	m.held = false
	m.move(600, 300)
	_, moved := c.Next(time.Time{})
	assert.False(t, moved, "the cursor was only put back")
	m.move(100, 50)
	event, _ := c.Next(time.Time{})
	assert.Equal(t, input.Pixel{X: 200, Y: 100}, event.Pixel)
}

// device is a pad if it has a state, and else a mouse that passes for a joystick, or nothing.
type device struct{ state *glfw.GamepadState }

func (d *device) IsGamepad() bool { return d.state != nil }

func (d *device) GetGamepadState() *glfw.GamepadState {
	state := *d.state
	return &state
}

func restingPad() *device {
	return &device{&glfw.GamepadState{Axes: [6]float32{glfw.AxisLeftTrigger: -1, glfw.AxisRightTrigger: -1}}}
}

func TestOnlyThePadInHandIsReadAndUnpluggingItLetsGo(t *testing.T) {
	idle, inHand := restingPad(), restingPad()
	p := pads{joysticks: []joystick{&device{}, idle, inHand}}
	var c input.Controls
	sample := func() pilot.Input {
		pad, _ := p.read()
		c.SetPad(pad)
		return c.Sample()
	}
	inHand.state.Buttons[glfw.ButtonB] = glfw.Press
	assert.Equal(t, pilot.Input{Buttons: pilot.Defend}, sample())
	inHand.state.Buttons[glfw.ButtonB], inHand.state.Axes[glfw.AxisLeftY] = glfw.Release, -1
	assert.Equal(t, pilot.Input{Forward: pilot.FullAxis}, sample())
	inHand.state.Buttons[glfw.ButtonB] = glfw.Press
	sample()
	idle.state, inHand.state = nil, nil
	assert.Zero(t, sample())
}

func TestAWindowFillsTheScreenThatItIsOnAndComesBackWithinIt(t *testing.T) {
	screens := []image.Rectangle{image.Rect(0, 0, 1920, 1080), image.Rect(-2560, 0, 0, 1440)}
	monitors := []Monitor{{Name: "Panel", Area: screens[0]}, {Name: "Panel", Area: screens[1]}}
	tellApart(monitors)
	left, nowhere := image.Rect(-1000, 100, 280, 820), image.Rect(5000, 100, 6280, 820)
	assert.Equal(t, screens[1], choose("", left, monitors).Area)
	assert.Equal(t, screens[0], choose("Panel (2)", left, monitors).Area, "twins are numbered from the left")
	assert.Equal(t, screens[1], choose("Unplugged", left, monitors).Area)
	assert.Equal(t, screens[0], choose("Unplugged", nowhere, monitors).Area)
	assert.Equal(t, image.Rect(320, 180, 1600, 900), onto(nowhere, screens[0]))
	assert.Equal(t, left, onto(left, screens[1]))
	assert.Equal(t, image.Rect(640, 100, 1920, 820), within(image.Rect(5000, 100, 6280, 820), screens[0]))
	assert.Equal(t, screens[0], within(image.Rect(10, 10, 3850, 2170), screens[0]))
}
