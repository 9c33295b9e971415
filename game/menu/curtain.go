package menu

import (
	"voxelstrike/game/canvas"
	"voxelstrike/scene"
)

// DrawCurtain hides the picture, wholly at an opacity of 1.
func DrawCurtain(c *canvas.Canvas, opacity float32) {
	c.Gradient(c.Whole.Inset(-2), 0, canvas.Faded(canvas.Night, opacity), canvas.Faded(scene.Colour{R: 26, G: 40, B: 58, A: 255}, opacity))
}

// Wait is what is shown while a game is made ready.
type Wait struct{ Kicker, Title, Tip string }

// Draw fills a row of blocks as a share of the work is done.
func (w *Wait) Draw(c *canvas.Canvas, done float32) {
	const width = 800
	left := c.Safe.Centre()[0] - width/2
	c.Fit(left, -78, width, w.Kicker, kicker)
	c.Fit(left, -36, width, w.Title, title)
	drawBlocks(c, canvas.Box(left, 14, width, 20), done)
	c.Paragraph(canvas.Box(left, 52, width, 160), w.Tip, small.Sized(17))
}

// DrawProgress shows in a corner, clear of any page, how much of the land behind it is made.
func DrawProgress(c *canvas.Canvas, done float32) {
	drawBlocks(c, canvas.Box(c.Safe.Right-228, c.Safe.Bottom-20, 200, 10), done)
}

func drawBlocks(c *canvas.Canvas, row canvas.Rect, done float32) {
	side := row.Height()
	for x := float32(0); x < row.Width(); x += side {
		lit := (done*row.Width() - x) / side
		c.Panel(canvas.Box(row.Left+x, row.Top, 0.8*side, 0.8*side), 0, canvas.Blend(canvas.Faded(canvas.Faint, 0.5), canvas.Amber, lit))
	}
}

// DrawNotice shows a few lines at the foot of the picture on the right, clear of every page's items. In play
// they are under the compass instead.
func DrawNotice(c *canvas.Canvas, text string, colour scene.Colour, inPlay bool) {
	const widest, mostLines = 500, 4
	style := small.In(canvas.Ink)
	width := min(style.Width(text)+1, widest, c.Safe.Width()-float32(Wide)-5*padding)
	height := min(style.Height(text, width), mostLines*canvas.LineHeight*style.Size)
	words := canvas.Box(c.Safe.Right-padding-width, c.Safe.Bottom-padding-height, width, height)
	if inPlay {
		words = canvas.Box(-width/2, c.Safe.Top+90, width, height)
	}
	box := words.Inset(-10)
	c.Panel(box, corner, canvas.Faded(canvas.Night, 0.96))
	c.Panel(canvas.Box(box.Left, box.Top, 3, box.Height()), 0, colour)
	c.Paragraph(words, text, style)
}

// DrawTask shows how far some work has got, over any notice in play, and the key that cancels it.
func DrawTask(c *canvas.Canvas, name, doing string, done float32, key string) {
	const width, height, size = 330, 30, 13
	inside, style := canvas.Box(-width/2, c.Safe.Top+32, width, height), small.Sized(size)
	y := inside.Top + size/2
	c.Panel(inside.Inset(-10), corner, canvas.Faded(canvas.Night, 0.96))
	c.Add(name).Add(doing).Add(", ").Number(100*float64(done)).Add("%").Print(inside.Left, y, style.In(canvas.Ink))
	x := inside.Right - c.Text(inside.Right, y, "cancel", style.Aligned(canvas.Right))
	c.Cap(x-6, y, key, size, canvas.Right)
	drawBlocks(c, canvas.Box(inside.Left, inside.Bottom-8, width, 10), done)
}
