// Package version names a build, from what Go records of the checkout that it was made in.
package version

import (
	"runtime"
	"runtime/debug"
	"strings"
)

// Unknown is the version of a build that was made outside git. It sorts among the untagged ones.
const Unknown = "v0.0.0-devel"

// Of gives the commit's tag, or else a pseudo-version with its time and hash. Either ends in +dirty if the checkout had
// changes.
func Of(build *debug.BuildInfo) string {
	if build == nil || !strings.HasPrefix(build.Main.Version, "v") {
		return Unknown
	}
	return build.Main.Version
}

// Running describes this program: its version, its Go and its platform.
func Running() string {
	build, _ := debug.ReadBuildInfo()
	return Of(build) + ", " + runtime.Version() + ", " + runtime.GOOS + "/" + runtime.GOARCH
}
