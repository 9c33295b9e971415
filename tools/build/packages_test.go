package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPackageWrapsOnlyProgramsThatItHasJustBuiltForOtherMachines(t *testing.T) {
	f := linuxWithout().with("apt-get", "dpkg-shlibdeps")
	require.NoError(t, f.do(t, "package"))
	var built, formats []string
	for _, c := range f.ran {
		if c.args[1] == "build" {
			built = append(built, c.args[3])
			assert.Contains(t, c.args, "-trimpath")
			assert.Contains(t, c.env, "GOAMD64=v1")
			assert.Equal(t, strings.Contains(c.args[3], serverName), slices.Contains(c.env, "CGO_ENABLED=0"))
			continue
		}
		for i, arg := range c.args[1:] {
			switch {
			case c.args[i] == "--format":
				formats = append(formats, arg)
			case c.args[i] == "--with":
				_, err := os.Stat(arg)
				assert.NoError(t, err)
			case filepath.IsAbs(arg):
				assert.Contains(t, built, arg)
			}
		}
	}
	assert.Equal(t, []string{"tar.gz", "deb", "zip", "tar.gz", "tar.gz"}, formats)
	assert.Contains(t, f.lines(), "go run ./tools/package --out build/packages --format tar.gz ROOT/build/release/linux-arm64/voxelstrike-server")
}

func TestPackageSaysWhatThisMachineCannotMake(t *testing.T) {
	f := linuxWithout().with("dnf")
	require.NoError(t, f.do(t, "package"))
	assert.Contains(t, f.log.String(), "no .deb")
	assert.NotContains(t, strings.Join(f.lines(), "\n"), "--format deb")

	assert.ErrorContains(t, (&fake{windows: true}).do(t, "package"), "WSL")
}
