package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// straying makes all battles end alike, but for those whose command has some words.
func (f *fake) straying(words string) *fake {
	f.onRun = func(c command) error {
		if c.output == "" {
			return nil
		}
		report := `{"hash":"aa"}`
		if strings.Contains(filepath.ToSlash(c.String()), words) {
			report = `{"hash":"bb"}`
		}
		_ = os.MkdirAll(filepath.Dir(c.output), 0o777)
		return os.WriteFile(c.output, []byte(report), 0o666)
	}
	return f
}

func TestPlatformsMustAgreeAndReadEachOthersSnapshots(t *testing.T) {
	f := linuxWithout().straying("none do")
	require.NoError(t, f.do(t, "platforms"))
	assert.Contains(t, f.out.String(), "aa  arm64     the second half, from the snapshot of amd64-v1")
	assert.Contains(t, f.ran[1].env, "GOAMD64=v3")

	assert.ErrorContains(t, linuxWithout().straying("arm64/voxelstrike-server").do(t, "platforms"), "arm64 played the first half to hash bb, not aa")
	assert.ErrorContains(t, linuxWithout().straying("--resume ../arm64").do(t, "platforms"), "amd64-v3 played the second half, from the snapshot of arm64")
	assert.ErrorContains(t, linuxWithout().do(t, "platforms"), "holds no hash")
	assert.ErrorContains(t, linuxWithout("qemu-aarch64").do(t, "platforms"), "qemu-user")
	assert.ErrorContains(t, linuxWithout().do(t, "platforms", "--win"), "takes only --wine")
}
