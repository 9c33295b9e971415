package shell_test

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/settings"
	"voxelstrike/netplay/match"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/mission"
)

var displays = []image.Point{{1280, 720}, {3840, 2160}, {1024, 768}, {3840, 1080}}

// tour goes to every kind of page.
func (p *player) tour(visit func()) {
	via := func(labels ...string) {
		p.choose(labels...)
		visit()
	}
	aside := func(label string) {
		via(label)
		p.back()
	}
	visit()
	via("Options")
	for _, section := range []string{"Picture", "Display", "Sound", "Controls", "Keys and buttons", "Game"} {
		aside(section)
	}
	p.back()
	via("Multiplayer")
	aside("Join by code")
	aside("Matches at home")
	via("Host a match")
	p.choose("Open the lobby")
	c := company{t: p.t, players: []*player{p}}
	c.until("the lobby", func() bool { return p.Match().Phase == match.Lobby })
	visit()
	aside("Invite from afar")
	p.choose("Close the match")
	p.back()
	via("Hangar")
	p.pick("shrike")
	aside("Custom action")
	aside("Lessons")
	via("Campaign")
	via(mission.OfKind(mission.Campaign)[0].Title)
	p.choose("Start")
	p.Game().State.Mission.Verdict, p.Game().State.Mission.Stage, p.Game().State.Players[0].Kills = sim.Won, 2, 12
	p.await("Victory")
	visit()
	p.choose("Quit to title")
	p.choice("Hangar", "marlin")
	via("Instant action")
	p.choose("Go back")
	p.choice("Hangar", "kestrel")
	p.choose("Conquest", "Start")
	p.pause()
	visit()
	aside("Step into a friend")
	aside("Restart")
	p.back()
	p.die()
	p.await("Destroyed")
	p.reach("Machine")
	visit()
}

// letters is the ink of each letter of the last frame, in pixels.
func (p *player) letters() (inks []canvas.Rect) {
	for _, q := range p.Frame().HUD {
		if q.Shape == scene.Glyph && q.HaloPx == 0 {
			inks = append(inks, canvas.Around(q.Centre, 2*q.Half[0], 2*q.Half[1]).Inset(q.StrokePx*scene.GlyphEdge+1))
		}
	}
	return inks
}

func (p *player) checkLetters(where string) {
	inks, picture := p.letters(), canvas.Box(0, 0, float32(p.Size.X), float32(p.Size.Y)).Inset(8)
	require.NotEmpty(p.t, inks, where)
	for i, ink := range inks {
		if !picture.Holds(canvas.Point{ink.Left, ink.Top}) || !picture.Holds(canvas.Point{ink.Right, ink.Bottom}) {
			p.t.Fatalf("%s: a letter is off the screen, at %v", where, ink)
		}
		if slices.ContainsFunc(inks[:max(i-1, 0)], ink.Overlaps) { // neighbours in a word may touch
			p.t.Fatalf("%s: letters overlap at %v", where, ink)
		}
	}
}

// checkPixels draws the letters alone, half opaque on black. Where two cover a pixel, it is brighter than any one makes it.
func (p *player) checkPixels(where string) {
	const single, margin = 128, 8
	frame, size := *p.Frame(), p.Size
	frame.HUD = nil
	var c canvas.Canvas
	c.Begin(&frame, size.X, size.Y)
	c.Panel(c.Whole.Inset(-4), 0, scene.Colour{A: 255})
	for _, q := range p.Frame().HUD {
		if q.Shape == scene.Glyph && q.HaloPx == 0 {
			q.Colour = scene.Colour{R: 255, A: single}
			q.Foot = q.Colour
			frame.HUD = append(frame.HUD, q)
		}
	}
	require.NoError(p.t, p.Renderer().Resize(size.X, size.Y))
	require.NoError(p.t, p.Renderer().DrawOverlay(&frame))
	picture, err := p.Renderer().Picture()
	require.NoError(p.t, err)
	var lit image.Rectangle
	doubled := 0
	for i := 0; i < len(picture.Pix); i += 4 {
		if red, at := picture.Pix[i], image.Pt(i/4%size.X, i/4/size.X); red > single+40 {
			doubled++
		} else if red > 0 {
			lit = lit.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
		}
	}
	assert.Zero(p.t, doubled, where)
	assert.Greater(p.t, lit.Dy(), size.Y/2, where)
	assert.True(p.t, lit.In(picture.Rect.Inset(margin)), "%s: %v", where, lit)
}

func TestEveryPageFitsEveryDisplay(t *testing.T) {
	for _, scale := range []float64{1, canvas.MostScale} {
		options := usual(t)
		options.Override = func(s *settings.Settings) { s.UIScale = scale }
		p := sit(t, options, keyboard)
		p.tour(func() {
			p.wait(second / 2)
			for _, p.Size = range displays {
				where := fmt.Sprintf("%s at %v, %v times the size", p.title(), p.Size, scale)
				for range min(max(len(p.Menu.Page().Items), 1), 20) { // each has its own card and hint
					p.tap(input.KeyDown)
					p.checkLetters(where)
				}
				if scale == 1 && p.title() == "Victory" {
					p.checkPixels(where)
				}
			}
			p.Size = displays[0]
		})
	}
}

func TestAScreenshotHasAFreshNameAndSaysWhereItIs(t *testing.T) {
	options := usual(t)
	options.Pictures = fileOf(options, "my pictures")
	p := sit(t, options, keyboard)
	p.Size = image.Pt(64, 36)
	for range 2 {
		p.Controls.Tap(input.KeyF12)
		_, err := p.Picture()
		require.NoError(t, err)
	}
	p.wait(1)
	files, err := os.ReadDir(options.Pictures)
	require.NoError(t, err)
	assert.Len(t, files, 2)
	file, err := os.Open(strings.TrimPrefix(p.Notice(), "Saved "))
	require.NoError(t, err)
	picture, _, err := image.Decode(file)
	require.NoError(t, err)
	require.NoError(t, file.Close())
	assert.Equal(t, p.Size, picture.Bounds().Size())
}
