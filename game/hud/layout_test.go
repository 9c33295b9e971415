package hud_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/game/canvas"
	"voxelstrike/game/hud"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

// busyReport has something of everything.
func busyReport() sim.Report {
	const long = "Hold the bridge at Marrowburgh until the last of the convoy is across it"
	r := sim.Report{
		Title: long, Score: 1234567, Multiplier: 5, Streak: 100, Lives: 9, Possession: true,
		Speaker: long, Speech: long + " {primary}. " + long, Prompt: "Press {forward} and {boost}. " + long,
	}
	for i := range 8 {
		r.Objectives = append(r.Objectives, sim.Objective{Text: long[:9*(i+1)], Count: 100, Of: int32(100 * (i % 2)), Left: sim.Tick(40_000 * (i % 3))})
		place := fixed.Vec3{X: fixed.Int(1000*(i%3) - 1000), Z: fixed.Int(1000*(i/3) - 1500)}
		r.Beacons = append(r.Beacons, sim.Beacon{Kind: sim.BeaconKind(i % 5), Label: "Crag Garrison", Position: place, Share: fixed.Half, Ceiling: fixed.Int(60)})
	}
	return r
}

// inked is the part of the picture that a letter covers, less a little for those that lean on their neighbours.
func inked(q scene.Quad) canvas.Rect {
	return canvas.Around(q.Centre, 2*q.Half.X(), 2*q.Half.Y()).Inset(q.StrokePx * (scene.GlyphEdge + 0.15))
}

var sizes = [][2]int{{1280, 720}, {1024, 768}, {1920, 1200}, {3440, 1440}, {3840, 2160}, {5120, 1440}}

func TestNothingIsOffThePictureAndNoTextOverlaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		vehicle := rapid.SampledFrom([]string{"kestrel", "shrike", "jackal", "halberd", "colossus", "rifleman"}).Draw(t, "vehicle")
		r, size := newRig(t, vehicle, 0), rapid.SampledFrom(sizes).Draw(t, "size")
		r.width, r.height, r.report, r.status.Help = size[0], size[1], busyReport(), true
		r.status.Scale = rapid.SampledFrom([]float32{0.75, 1, canvas.MostScale}).Draw(t, "scale")
		r.report.Speech += strings.Repeat("W", rapid.IntRange(0, 200).Draw(t, "word"))
		for i := range 30 {
			r.add("gnat", sim.Team(i%2), rapid.IntRange(-900, 900).Draw(t, "east"), rapid.IntRange(-900, 900).Draw(t, "north"))
		}
		r.controls.SetAim(rapid.Float64Range(-3, 3).Draw(t, "yaw"), rapid.Float64Range(-0.5, 0.5).Draw(t, "pitch"))
		for _, key := range rapid.SliceOfN(rapid.SampledFrom([]input.Key{input.KeyT, input.KeyTab, input.KeyH, input.KeyV, input.KeyM, input.PadX}), 1, 4).Draw(t, "keys") {
			r.tap(key)
		}

		r.requireTidy(t)
	})
}

// requireTidy fails if anything is off the picture, or any letter lies on another.
func (r *rig) requireTidy(t *rapid.T) {
	picture := canvas.Box(0, 0, float32(r.width), float32(r.height))
	text := slices.DeleteFunc(slices.Clone(r.frame.HUD), func(q scene.Quad) bool {
		if q.Shape != scene.Glyph && q.HaloPx == 0 && q.TurnRad == 0 {
			require.True(t, picture.Holds(q.Centre.Sub(q.Half)) && picture.Holds(q.Centre.Add(q.Half)), "a panel at %v", q.Centre)
		}
		return !isLetter(q)
	})
	var inks []canvas.Rect
	for i, q := range text {
		inks = append(inks, inked(q))
		require.True(t, picture.Inset(q.Half.X()/2).Holds(q.Centre), "%c at %v", letters()[q.Atlas], q.Centre)
		if under := slices.IndexFunc(inks[:max(i-1, 0)], inks[i].Overlaps); under >= 0 {
			t.Fatalf("%c lies on %c at %v", letters()[q.Atlas], letters()[text[under].Atlas], q.Centre)
		}
	}
}

func TestAFullMatchFitsEveryScreenInPlayAndBesideAMenu(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, size := newMatch(t, rapid.SampledFrom([]string{"kestrel", "halberd", "colossus"}).Draw(t, "vehicle")), rapid.SampledFrom(sizes).Draw(t, "size")
		r.width, r.height, r.status.Help = size[0], size[1], true
		r.report = rapid.SampledFrom([]sim.Report{busyReport(), racing()}).Draw(t, "report")
		r.status.Scale = rapid.SampledFrom([]float32{1, canvas.MostScale}).Draw(t, "scale")
		r.crowd(func() int { return rapid.IntRange(-900, 900).Draw(t, "metres") })
		r.requireTidy(t)
		if rapid.Bool().Draw(t, "spectates") {
			r.sitAsLatest()
			r.set.Watch(1)
		}
		if r.status.Match.Reconnecting = rapid.Bool().Draw(t, "lost"); rapid.Bool().Draw(t, "writes") {
			r.status.Chat.Open(true)
			r.status.Chat.Work(&r.controls, input.Event{Kind: input.Pasted, Text: strings.Repeat("W", 200)})
		}
		for _, key := range []input.Key{input.KeyT, input.KeyTab, input.KeyB} {
			r.controls.Press(key)
			r.play(1)
			r.requireTidy(t)
		}

		var lobby menu.Menu
		lobby.Open(func() menu.Page {
			long := busyReport().Title
			return menu.Page{Title: long, Aside: hud.Board{Match: r.status.Match, State: &r.State}.DrawWithChat, Items: []menu.Item{{Label: long, Hint: long + long}}}
		})
		c := canvas.Canvas{Scale: r.status.Scale}
		r.frame.HUD = r.frame.HUD[:0]
		c.Begin(&r.frame, r.width, r.height)
		lobby.Draw(&c, 1, false)
		r.frame.HUD = slices.DeleteFunc(r.frame.HUD, func(q scene.Quad) bool { return !isLetter(q) }) // the scrim fills the picture
		r.requireTidy(t)
	})
}
