// Package terminal reaches the player when the game has no window, and hears their Ctrl-C. On Windows, importing it joins the
// console that the program was started from, if there is one.
package terminal

import (
	"fmt"
	"os"
)

// Tell says something on standard error or, where that leads nowhere, in a message box.
func Tell(text string) {
	if Heard() {
		fmt.Fprintln(os.Stderr, "voxelstrike:", text)
	} else {
		Alert(text)
	}
}
