package input_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/game/input"
	"voxelstrike/sim/pilot"
)

func tuned(change func(*input.Tuning)) *input.Controls {
	c, tuning := new(input.Controls), input.UsualTuning()
	change(&tuning)
	c.Tune(tuning)
	return c
}

func TestEveryKeyAndActionIsFoundByTheNameThatFilesHold(t *testing.T) {
	var names []string
	for key := range input.KeyCount {
		found, known := input.KeyNamed(strings.ToUpper(key.String()))
		require.True(t, known && found == key, key)
		names = append(names, key.String())
	}
	for action := range input.ActionCount {
		found, known := input.ActionNamed(strings.ReplaceAll(action.String(), "_", " "))
		require.True(t, known && found == action, action)
		names = append(names, action.String())
	}
	slices.Sort(names)
	assert.Equal(t, "d73407c3", fmt.Sprintf("%.4x", sha256.Sum256([]byte(strings.Join(names, " ")))),
		"players' files hold these names: add to them and put the new sum here, but never change one")
}

func TestALaptopWithNoMouseCanDoEverything(t *testing.T) {
	for action, keys := range input.UsualBindings() {
		assert.True(t, slices.ContainsFunc(keys[:], func(key input.Key) bool {
			return key != input.NoKey && key < input.MouseLeft && !strings.HasPrefix(key.String(), "Number")
		}), input.Action(action))
	}
}

func TestRebindingNeverGivesAKeyTwoActionsNorTrapsTheMouse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bindings := input.UsualBindings()
		anyAction := rapid.OneOf(rapid.IntRange(0, int(input.Pause)), rapid.Just(int(input.Pause)))
		anyKey := rapid.OneOf(rapid.IntRange(0, int(input.KeyCount)-1), rapid.Just(int(input.KeyEscape)))
		for range 10 {
			action, slot := input.Action(anyAction.Draw(t, "action")), rapid.IntRange(0, input.PadSlot).Draw(t, "slot")
			key := input.Key(anyKey.Draw(t, "key"))
			if was := bindings; bindings.Bind(action, slot, key) {
				require.Equal(t, key, bindings[action][slot])
			} else {
				require.Equal(t, was, bindings)
			}
		}
		var seen [input.KeyCount]bool
		for action, keys := range bindings {
			for slot, key := range keys {
				require.True(t, key == input.NoKey || !seen[key] && key.OnPad() == (slot == input.PadSlot), key)
				require.True(t, key != input.KeyEscape || input.Action(action) == input.Pause)
				seen[key] = true
			}
		}
		c := tuned(func(t *input.Tuning) { t.Bindings = bindings })
		c.Tap(input.KeyEscape)
		require.True(t, c.Take(input.Pause))
	})
}

func TestRebindingSwapsAndTakesEffectOnAKeyThatIsHeld(t *testing.T) {
	var c input.Controls
	c.Press(input.KeyW)
	c.Sample()
	tuning := input.UsualTuning()
	tuning.Bindings.Bind(input.Climb, 0, input.KeyW)
	c.Tune(tuning)
	assert.Equal(t, pilot.Input{Up: pilot.FullAxis}, c.Sample())
	assert.Equal(t, "Space", c.Label(input.Forward))
}

func TestATrackpadsFractionsAddUpToNotches(t *testing.T) {
	c := tuned(func(t *input.Tuning) { t.Bindings.Bind(input.Special, 1, input.WheelDown) })
	c.Scroll(0.9)
	c.Scroll(-0.6)
	assert.Zero(t, c.Sample())
	c.Scroll(-0.6)
	assert.Equal(t, pilot.FireSpecial, c.Sample().Buttons)
	assert.Zero(t, c.Sample())
}

func TestLabelsFollowTheDeviceInHand(t *testing.T) {
	var c input.Controls
	labels := func() (all []string) {
		for _, name := range []string{"aim", "forward", "primary", "free_look", "unheard_of"} {
			label, _ := c.LabelNamed(name)
			all = append(all, label)
		}
		return all
	}
	keyboard := []string{"Mouse", "W", "LMB", "Q", ""}
	assert.Equal(t, keyboard, labels())
	c.SetPad(holding(input.PadA))
	assert.Equal(t, []string{"Right stick", "Stick up", "RT", "Q", ""}, labels())
	c.Look(3, 0)
	assert.Equal(t, keyboard, labels())
}

func TestAPressIsTakenOnceAndNoTickSwallowsIt(t *testing.T) {
	var c input.Controls
	c.Tap(input.KeyT)
	assert.Zero(t, c.Sample())
	assert.False(t, c.Take(input.Map))
	assert.True(t, c.Take(input.Target))
	assert.False(t, c.Take(input.Target))
}
