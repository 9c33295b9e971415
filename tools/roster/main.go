// Command roster writes docs/roster.md from the catalogue, and fights the duels for it. Run it in the checkout's root.
package main

import (
	"log"
	"os"

	"voxelstrike/sim/catalogue"
)

const pagePath = "docs/roster.md"

func main() {
	log.SetFlags(0)
	text, err := gather(catalogue.Builtin()).page()
	if err == nil {
		err = os.WriteFile(pagePath, []byte(text), 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}
