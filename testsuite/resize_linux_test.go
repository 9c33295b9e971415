package testsuite

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// resizeWildly gives the window many sizes, down to one pixel and faster than they can be drawn, and then 640 x 360.
func (p *played) resizeWildly() {
	p.t.Helper()
	dice := rand.New(rand.NewPCG(1, 1))
	var line strings.Builder
	for n := range 120 {
		fmt.Fprintf(&line, "windowsize %s %d %d ", p.window, 1+dice.IntN(1<<dice.IntN(9)), 1+dice.IntN(1<<dice.IntN(9)))
		if n%4 == 0 {
			line.WriteString("sleep 0.02 ")
		}
	}
	p.xdotool(line.String() + "windowsize " + p.window + " 640 360")
	p.moveToCorner(640, 360)
}
