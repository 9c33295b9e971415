package main

import (
	_ "embed"
	"fmt"
	"os"
	"strings"
)

var (
	//go:embed text/game.txt
	gameGuide string
	//go:embed text/server.txt
	serverGuide string
)

// papers are what there is to read in a package.
type papers struct{ guide, licence, thirdParty string }

func (r *release) gatherPapers() (papers, error) {
	guide := serverGuide
	if r.hasGame() {
		guide = gameGuide + "\n" + serverGuide
	}
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return papers{}, fmt.Errorf("run this at the top of the checkout: %w", err)
	}
	thirdParty, err := thirdPartyLicences(r.programs)
	return papers{fmt.Sprintf("VoxelStrike %s for %s/%s\n\n%s", r.version, r.system, r.arch, guide), string(licence), thirdParty}, err
}

// text is a file with the line endings of the release's system.
func (r *release) text(name, text string) file {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if r.system == "windows" {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return file{name, plainMode, []byte(text)}
}
