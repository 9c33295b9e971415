package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"debug/buildinfo"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

// standIn is a checkout of tiny programs. Only its Windows game links the module "winonly".
var standIn = map[string]string{
	"LICENSE": "our terms\n",
	"go.mod": "module voxelstrike\ngo 1.27\nrequire (\nlib v1.0.0\nwinonly v1.0.0\n)\n" +
		"replace lib => ./lib\nreplace winonly => ./winonly\n",
	"cmd/voxelstrike/main.go":         "package main\nimport _ \"lib/used\"\nfunc main() { println(\"playing\") }\n",
	"cmd/voxelstrike/main_windows.go": "package main\nimport _ \"winonly\"\n",
	"cmd/voxelstrike-server/main.go":  "package main\nfunc main() {}\n",
	"lib/go.mod":                      "module lib\n",
	"lib/LICENSE":                     "terms of lib\n",
	"lib/LICENSES/BSD.txt":            "terms by REUSE\n",
	"lib/used/COPYING":                "terms of the used part\n",
	"lib/used/used.go":                "// SPDX-FileCopyrightText: 2001 A Holder\n\npackage used\n",
	"lib/unused/LICENSE":              "terms of the unused part\n",
	"lib/unused/unused.go":            "package unused\n",
	"winonly/go.mod":                  "module winonly\n",
	"winonly/License.txt":             "terms of winonly\n",
	"winonly/winonly.go":              "package winonly\n",
}

func must(t *testing.T, program string, args ...string) string {
	t.Helper()
	said, err := output("", nil, program, args...)
	require.NoError(t, err)
	return string(said)
}

func enterStandIn(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range standIn {
		require.NoError(t, lay(".", []file{{name, plainMode, []byte(text)}}))
	}
}

// build makes one of the stand-in's programs outside its checkout.
func build(t *testing.T, system, name string, flags ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	env := []string{"GOOS=" + system, "CGO_ENABLED=0"}
	_, err := output("", env, "go", slices.Concat([]string{"build", "-trimpath", "-buildvcs=auto", "-o", path}, flags, []string{"./cmd/" + strings.TrimSuffix(name, ".exe")})...)
	require.NoError(t, err)
	return path
}

func wrap(t *testing.T, format string, programs ...string) (path string, err error) {
	t.Helper()
	var said strings.Builder
	err = (&options{Programs: programs, Format: []string{format}, Out: t.TempDir()}).run(&said)
	return strings.TrimSpace(said.String()), err
}

func read(t *testing.T, files fs.FS, name string) string {
	t.Helper()
	data, err := fs.ReadFile(files, name)
	require.NoError(t, err)
	return string(data)
}

func untar(t *testing.T, path string) fstest.MapFS {
	t.Helper()
	packed, err := gzip.NewReader(strings.NewReader(read(t, os.DirFS(filepath.Dir(path)), filepath.Base(path))))
	require.NoError(t, err)
	files, archive := fstest.MapFS{}, tar.NewReader(packed)
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		data, err := io.ReadAll(archive)
		require.NoError(t, err)
		files[header.Name] = &fstest.MapFile{Data: data, Mode: header.FileInfo().Mode()}
	}
	return files
}

func TestATarballHoldsItsProgramsAndTheTermsOfWhatTheyLink(t *testing.T) {
	enterStandIn(t)
	game, server := build(t, "linux", "voxelstrike"), build(t, "linux", "voxelstrike-server")
	path, err := wrap(t, "tar.gz", game, server)
	require.NoError(t, err)
	top := "voxelstrike-0.0.0-devel-linux-" + runtime.GOARCH
	assert.Equal(t, top+".tar.gz", filepath.Base(path))
	files := untar(t, path)
	top += "/"
	require.ElementsMatch(t, []string{top + "voxelstrike", top + "voxelstrike-server", top + "README.txt", top + "LICENSE.txt", top + "THIRD-PARTY.txt"},
		slices.Collect(maps.Keys(files)))
	assert.EqualValues(t, programMode, files[top+"voxelstrike"].Mode)
	terms := read(t, files, top+"THIRD-PARTY.txt")
	for _, linked := range []string{"terms of lib", "terms of the used part", "terms by REUSE", "Copyright 2001 A Holder", "The Go Authors"} {
		assert.Contains(t, terms, linked)
	}
	assert.NotContains(t, terms, "unused")
	assert.NotContains(t, terms, "winonly")

	path, err = wrap(t, "tar.gz", server)
	require.NoError(t, err)
	assert.NotContains(t, read(t, untar(t, path), "voxelstrike-server-0.0.0-devel-linux-"+runtime.GOARCH+"/THIRD-PARTY.txt"), "terms of lib")
}

func TestAWindowsProgramGetsItsIconAndItsVersion(t *testing.T) {
	enterStandIn(t)
	path, err := wrap(t, "zip", build(t, "windows", "voxelstrike.exe"))
	require.NoError(t, err)
	files, err := zip.OpenReader(path)
	require.NoError(t, err)
	defer func() { _ = files.Close() }()
	top := strings.TrimSuffix(filepath.Base(path), ".zip") + "/"
	assert.Contains(t, read(t, files, top+"THIRD-PARTY.txt"), "terms of winonly\r\n")

	resources, err := winres.LoadFromEXE(strings.NewReader(read(t, files, top+"voxelstrike.exe")))
	require.NoError(t, err)
	_, err = resources.GetIcon(winres.Name("GLFW_ICON"))
	assert.NoError(t, err)
	info, err := version.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), version.LangDefault))
	require.NoError(t, err)
	assert.Equal(t, "0.0.0-devel", info.Table().GetMainTranslation()[version.ProductVersion])
}

func TestWhatCannotBePassedOnIsRefused(t *testing.T) {
	enterStandIn(t)
	game := build(t, "windows", "voxelstrike.exe")
	for complaint, programs := range map[string][]string{
		"-trimpath":                 {build(t, "linux", "voxelstrike-server", "-trimpath=false")},
		"build them again together": {game, build(t, "linux", "voxelstrike-server")},
		"not a Go program":          {"LICENSE"},
	} {
		_, err := wrap(t, "zip", programs...)
		assert.ErrorContains(t, err, complaint)
	}

	out := t.TempDir()
	assert.ErrorContains(t, (&options{Programs: []string{game}, Format: []string{"deb"}, Out: out}).run(io.Discard), "for Linux")
	left, _ := os.ReadDir(out)
	assert.Empty(t, left)

	require.NoError(t, os.Remove("winonly/License.txt"))
	_, err := wrap(t, "zip", game)
	assert.ErrorContains(t, err, "winonly v1.0.0 has no licence")

	withC := linked{ImportPath: "lib/codec", CgoFiles: []string{"codec.go"}, CFiles: []string{"codec.c"}}
	assert.ErrorContains(t, notices{}.addCarried(program{}, withC), "lib/codec brings C")
}

func TestTheTermsOfAllThatTheRealGameCarriesAreFound(t *testing.T) {
	t.Chdir("../..")
	game := program{build: &buildinfo.BuildInfo{Path: "voxelstrike/cmd/voxelstrike", Settings: []debug.BuildSetting{{Key: "CGO_ENABLED", Value: "1"}}}}
	terms, err := thirdPartyLicences([]program{game})
	require.NoError(t, err)
	for _, holder := range []string{"Camilla Löwy", "Sam Lantinga", "David Reid", "Khronos", "Bigelow & Holmes", "Skype Limited", "Flite"} {
		assert.Contains(t, terms, holder)
	}
	assert.NotContains(t, terms, "testify", "only tests link it")
}

func TestTheIconIsAMachineOnATileWithClearCorners(t *testing.T) {
	picture := icon(32)
	_, _, _, corner := picture.At(0, 0).RGBA()
	assert.Zero(t, corner)
	red, _, _, alpha := picture.At(14, 16).RGBA()
	assert.EqualValues(t, 0xffff, alpha)
	assert.Less(t, red, uint32(0xa000), "the sky is full red, so this is the machine")
}
