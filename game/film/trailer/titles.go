package trailer

import (
	"strings"

	"voxelstrike/game/canvas"
	"voxelstrike/game/menu"
	picture "voxelstrike/scene"
)

var black = picture.Colour{A: 255}

// titles is all that is written over the trailer.
type titles struct {
	captions []caption
	// The title card is up from cardSec to endSec.
	cardSec, endSec float64
	motto           string
}

type caption struct {
	words          string
	fromSec, toSec float64
}

// newTitles brings each scene's caption in on its second beat. The last scene's goes under the game's name.
func newTitles(scenes []scene, music theme) titles {
	const longestBeats = 7
	t, beat := titles{endSec: music.length(), motto: scenes[len(scenes)-1].caption}, 0
	for i := range len(scenes) - 1 {
		s := &scenes[i]
		if s.caption != "" {
			t.captions = append(t.captions, caption{strings.ToUpper(s.caption), music.beats[beat+1], music.beats[beat+min(s.beats(), longestBeats)]})
		}
		beat += s.beats()
	}
	t.cardSec = music.beats[beat]
	return t
}

// from draws them for an excerpt that begins at a second.
func (t titles) from(fromSec float64) func(*canvas.Canvas, float64) {
	const dawnSec = 0.5
	return func(c *canvas.Canvas, sec float64) {
		sec += fromSec
		for _, caption := range t.captions {
			if sec >= caption.fromSec && sec < caption.toSec {
				caption.draw(c, sec)
			}
		}
		if sec >= t.cardSec {
			t.drawCard(c, sec-t.cardSec)
		}
		if dark := 1 - min(ramp(sec, dawnSec), ramp(t.endSec-sec, fadeSec/2)); dark > 0 {
			c.Panel(c.Whole.Inset(-1), 0, canvas.Faded(black, dark))
		}
	}
}

// ramp rises from 0 to 1 over some seconds.
func ramp(sec, overSec float64) float32 { return float32(min(max(sec/overSec, 0), 1)) }

// draw slams the words in at the foot of the picture, where they go on spreading.
func (w caption) draw(c *canvas.Canvas, sec float64) {
	const size, aboveFoot, shadeHeight, inSec, outSec = 46, 84, 220, 0.1, 0.15
	age := sec - w.fromSec
	shown := min(ramp(age, inSec), ramp(w.toSec-sec, outSec))
	foot := canvas.Rect{Left: c.Whole.Left, Top: c.Whole.Bottom - shadeHeight, Right: c.Whole.Right, Bottom: c.Whole.Bottom}
	c.Gradient(foot, 0, canvas.Faded(black, 0), canvas.Faded(black, 0.55*shown))
	style := canvas.Style{
		Size: size * (1.25 - 0.25*ramp(age, inSec)), Colour: canvas.Faded(canvas.Ink, shown), Bold: true, Align: canvas.Centred,
		Tracking: 0.14 + 0.015*float32(age),
	}
	y := c.Whole.Bottom - aboveFoot
	width := c.Text(0, y, w.words, style)
	c.Panel(canvas.Around(canvas.Point{0, y + 0.8*size}, width*ramp(age, 3*inSec), 4), 0, canvas.Faded(canvas.Amber, shown))
}

func (t titles) drawCard(c *canvas.Canvas, age float64) {
	const height, aspect, rise, mottoSec = 290, 2.45, 50, 1
	c.Panel(c.Whole.Inset(-1), 0, canvas.Faded(black, 0.25*ramp(age, 0.5)))
	menu.DrawLogo(c, canvas.Around(canvas.Point{0, -rise}, aspect*height, height), float32(age))
	style := canvas.Style{Size: 30, Colour: canvas.Faded(canvas.Ink, ramp(age-mottoSec, 0.4)), Bold: true, Align: canvas.Centred, Tracking: 0.2}
	c.Text(0, height/2+10, strings.ToUpper(t.motto), style)
}
