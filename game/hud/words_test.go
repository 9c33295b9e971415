package hud_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/canvas"
	"voxelstrike/game/hud"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/simtest"
)

// overTheMachine gives the letters in the lower middle of the picture, where the chase camera has the player's machine.
func (r *rig) overTheMachine() (found string) {
	width, height := float32(r.width), float32(r.height)
	for _, q := range r.frame.HUD {
		if isLetter(q) && canvas.Box(0.35*width, 0.55*height, 0.3*width, 0.45*height).Holds(q.Centre) {
			found += string(letters()[q.Atlas])
		}
	}
	return found
}

func TestEverySubtitleIsWholeAndClearOfThePlayersMachine(t *testing.T) {
	r := newRig(t, "colossus", 0)
	r.status.Help, r.report.Objectives = true, busyReport().Objectives[:4]
	for _, r.status.Scale = range []float32{1, canvas.MostScale} {
		for _, m := range mission.Builtin() {
			for _, said := range m.Sayings() {
				r.report.Speaker, r.report.Speech = said.Speaker, said.Speech
				r.play(1)
				require.True(t, r.says(said.Speaker+said.Speech), said.Speech)
				require.Empty(t, r.overTheMachine())
			}
		}
	}
}

func TestAdviceIsClearOfThePlayersMachine(t *testing.T) {
	r := newRig(t, "kestrel", 300)
	r.Me().Faults |= motion.EngineOut
	r.play(1)
	assert.True(t, r.says("ENGINE OUT"))
	assert.Empty(t, r.overTheMachine())
}

func TestASettledObjectiveStaysItsTimeWhereverItMovesInTheList(t *testing.T) {
	r := newRig(t, "kestrel", 30)
	r.report.Objectives = []sim.Objective{{Text: "Old", Verdict: sim.Won}, {Text: "Radar"}}
	r.play(sim.TicksPerSecond)
	r.report.Objectives = []sim.Objective{{Text: "Radar", Verdict: sim.Won}, {Text: "Old", Verdict: sim.Won}}
	r.play(sim.TicksPerSecond)
	assert.True(t, r.says("Radar"))
	assert.False(t, r.says("Old"))
}

func TestAPlaceToLandOnAShipIsMarkedAtItsDeck(t *testing.T) {
	r := newRig(t, "haven", 0)
	ship := r.State.Unit(r.add("citadel", sim.Blue, 60, 500))
	r.report.Beacons = []sim.Beacon{{Kind: sim.LandAt, Unit: ship.ID, Position: ship.Position}}
	r.play(1)
	deck := ship.Position.Add(fixed.Vec3{Y: r.Vehicle(ship).Deck.Slab.Max.Y})
	pixel, _ := r.frame.Camera.Project(stage.Vector(deck), r.width, r.height)
	assert.True(t, slices.ContainsFunc(r.shapes(scene.Slab, canvas.Amber), func(q scene.Quad) bool { return q.Centre.Sub(pixel).Len() < 20 }))
}

func TestEveryMachineHasHintsAndAGunshipsSayHowItCircles(t *testing.T) {
	var controls input.Controls
	c := catalogue.Builtin()
	for i := range c.Vehicles {
		for _, manual := range []bool{false, true} {
			hints := hud.Hints(nil, &controls, &c.Vehicles[i], manual)
			assert.Equal(t, "Mouse", hints[0].Keys[0])
			circles := slices.Contains(hints, hud.Hint{Keys: [2]string{"D", "LMB"}, Use: "hold to circle the aim"})
			assert.Equal(t, catalogue.VehicleID(i) == simtest.Vehicle("buzzard") && !manual, circles, c.Vehicles[i].Key)
		}
	}
}

func FuzzAnyWordsLeaveThePromptToBeRead(f *testing.F) {
	f.Add("{{primary}}{\n\n{forward}\xff{}W\u0301 }")
	r := newRig(f, "kestrel", 30)
	r.play(1)
	f.Fuzz(func(t *testing.T, text string) {
		r.report = sim.Report{Speaker: text, Speech: text, Prompt: "Fire with {primary}.\n" + text}
		r.play(1)
		require.True(t, r.says("Fire with LMB."))
	})
}
