package theatre

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
)

const barWidth, padding, rowHeight, hintSize = 940, 12, 22, 13

var (
	heading = canvas.Style{Size: 14, Colour: canvas.Amber, Bold: true, Tracking: 0.1}
	reading = canvas.Style{Size: 14, Colour: canvas.Ink}
	caption = canvas.Style{Size: hintSize, Colour: canvas.Dim}
)

// hint says what some keys are for. One with no keys is not shown.
type hint struct {
	use  string
	keys [4]string
}

// hints are a bar's two rows.
type hints [2][7]hint

// Draw adds the bar at the foot of the picture, unless the player has hidden it.
func (t *Theatre) Draw(c *canvas.Canvas) {
	const height = 3*rowHeight + 2*padding
	if t.bare {
		return
	}
	bar := canvas.Box(-barWidth/2, c.Safe.Bottom-height, barWidth, height)
	c.Panel(bar, 6, canvas.Faded(canvas.Night, 0.8))
	row := canvas.Box(bar.Left+padding, bar.Top+padding-2, barWidth-2*padding, rowHeight)
	var rows hints
	if t.photo {
		t.drawSettings(c, row)
		rows = t.photoHints()
	} else {
		t.drawTimeline(c, row)
		rows = t.replayHints()
	}
	for i := range rows {
		drawHints(c, rows[i][:], row.Left, row.Bottom+4+rowHeight*(float32(i)+0.5))
	}
}

func (t *Theatre) drawTimeline(c *canvas.Canvas, row canvas.Rect) {
	const headingWidth, readingsWidth, thickness = 84, 270, 5
	y, state := row.Centre()[1], "REPLAY"
	if !t.playing {
		state = "PAUSED"
	}
	c.Text(row.Left, y, state, heading)
	track := canvas.Rect{Left: row.Left + headingWidth, Top: y - thickness/2.0, Right: row.Right - readingsWidth, Bottom: y + thickness/2.0}
	x := func(sec float64) float32 {
		return track.Left + track.Width()*float32((sec-t.whole.fromSec)/t.whole.length())
	}
	c.Panel(track, 2, canvas.Faint)
	c.Panel(canvas.Rect{Left: x(t.clip.fromSec), Top: track.Top, Right: x(t.clip.toSec), Bottom: track.Bottom}, 2, canvas.Amber)
	c.Circle(canvas.Point{x(t.atSec), y}, 7, canvas.Filled, canvas.Ink)
	c.Decimal(t.atSec-t.whole.fromSec, 1).Add(" / ").Decimal(t.whole.length(), 1).Add(" s").Print(track.Right+16, y, reading)
	c.Add(t.speed().name).Add(", ").Add(t.lens.name()).Print(row.Right, y, reading.Aligned(canvas.Right))
}

func (t *Theatre) drawSettings(c *canvas.Canvas, row canvas.Rect) {
	y, minutes := row.Centre()[1], int(math.Floor(60*t.presenter.Looks.Hour))
	c.Text(row.Left, y, "PHOTO", heading)
	c.Add("field of view ").Number(mgl64.RadToDeg(t.camera.FovRad)).Add("°,  roll ").Number(mgl64.RadToDeg(t.camera.RollRad))
	c.Add("°,  time of day ").Clock(minutes).Print(row.Right, y, reading.Aligned(canvas.Right))
}

func (t *Theatre) replayHints() hints {
	play, trim := "play", t.hint("trim the clip", input.TrimStart, input.TrimEnd, input.TrimNearer)
	if t.playing {
		play = "pause"
	}
	return hints{{
		t.hint(play, input.Go), t.hint("scrub", input.Earlier, input.Later), t.hint("slower, faster", input.Slower, input.Faster),
		t.hint("step", input.TickBack, input.TickOn), trim, t.bound("save the clip", input.SaveClip, input.Export),
	}, {
		t.hint("camera", input.NextCamera), t.flyHint(), t.hint("down, up", input.FlyDown, input.FlyUp),
		t.bound("photo", input.Photo, input.Compose), t.hint("hide this", input.HideHints), t.hint("back", input.Leave),
	}}
}

func (t *Theatre) photoHints() hints {
	return hints{{
		t.hint("take the photo", input.Go), t.hint("zoom", input.ZoomIn, input.ZoomOut), t.hint("roll", input.RollLeft, input.RollRight),
		t.hint("time of day", input.Earlier, input.Later),
	}, {
		{"look", [4]string{t.controls.AimLabel()}}, t.flyHint(), t.hint("down, up", input.FlyDown, input.FlyUp), t.hint("hurry", input.Hurry),
		t.hint("hide this", input.HideHints), t.hint("back", input.Leave),
	}}
}

func (t *Theatre) hint(use string, knobs ...input.Knob) hint {
	h := hint{use: use}
	for i, knob := range knobs {
		h.keys[i] = t.controls.KnobLabel(knob)
	}
	return h
}

// bound is for an action of the player's own binding, which a pad does by a knob.
func (t *Theatre) bound(use string, action input.Action, knob input.Knob) hint {
	if t.controls.PadInUse() {
		return t.hint(use, knob)
	}
	return hint{use, [4]string{t.controls.Label(action)}}
}

func (t *Theatre) flyHint() hint {
	if t.controls.PadInUse() {
		return hint{"fly", [4]string{"Left stick"}}
	}
	return t.hint("fly", input.FlyForward, input.FlyLeft, input.FlyBack, input.FlyRight)
}

func drawHints(c *canvas.Canvas, row []hint, x, y float32) {
	const gap, apart = 3, 16
	for _, h := range row {
		if h.keys == [4]string{} {
			continue
		}
		for _, key := range h.keys {
			if key != "" {
				x += c.Cap(x, y, key, hintSize, canvas.Left) + gap
			}
		}
		x += gap + c.Text(x+gap, y, h.use, caption) + apart
	}
}
