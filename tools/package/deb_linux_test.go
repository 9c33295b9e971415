package main

import (
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func needDebianTools(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("dpkg-shlibdeps"); err != nil {
		t.Skip("only a machine with dpkg-dev makes a .deb")
	}
}

func TestTheDesktopEntryOfADebStartsItsGame(t *testing.T) {
	needDebianTools(t)
	enterStandIn(t)
	for _, args := range []string{"init", "add .", "-c user.name=A -c user.email=a@example.invalid -c commit.gpgsign=false commit -m A", "tag --no-sign v1.2.0-rc.1"} {
		must(t, "git", strings.Fields(args)...)
	}
	game := build(t, "linux", "voxelstrike")
	defer syscall.Umask(syscall.Umask(0o077))
	path, err := wrap(t, "deb", game)
	require.NoError(t, err)
	assert.Equal(t, "voxelstrike_1.2.0~rc.1_"+runtime.GOARCH+".deb", filepath.Base(path))
	assert.Contains(t, must(t, "dpkg-deb", "--field", path, "Depends"), "libvulkan1")
	for line := range strings.Lines(must(t, "dpkg-deb", "--contents", path)) {
		assert.Regexp(t, `^(.rwxr-xr-x|-rw-r--r--) root/root `, line)
	}

	root := t.TempDir()
	must(t, "dpkg-deb", "--extract", path, root)
	entry := map[string]string{}
	for line := range strings.Lines(read(t, os.DirFS(root), "usr/share/applications/voxelstrike.desktop")) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		entry[key] = value
	}
	must(t, filepath.Join(root, entry["Exec"]))
	picture, err := png.Decode(strings.NewReader(read(t, os.DirFS(root), "usr/share/icons/hicolor/48x48/apps/"+entry["Icon"]+".png")))
	require.NoError(t, err)
	assert.Equal(t, 48, picture.Bounds().Dx())
}

func TestDpkgOrdersVersionsAsGoDoes(t *testing.T) {
	needDebianTools(t)
	order := []string{"0.0.0-20270102190000-0123456789ab", "1.0.0-rc.1", "1.0.0", "1.0.1-0.20270102190000-0123456789ab+dirty", "1.0.1"}
	for i, later := range order[1:] {
		must(t, "dpkg", "--compare-versions", debVersion(order[i]), "lt", debVersion(later))
	}
}
