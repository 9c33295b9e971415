package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const gunSource = `package gun

import _ "embed"

//go:embed data/name.txt
var name string

const damage = 3
const reach = 9
`

var standIn = fstest.MapFS{
	"go.mod":            {Data: []byte("module toy\n\ngo 1.21\n")},
	"README":            {Data: []byte("A toy\n")},
	"gun/data/name.txt": {Data: []byte("cannon")},
	"gun/gun.go":        {Data: []byte(gunSource)},
	"gun/gun_test.go": {Data: []byte(`package gun
import "testing"
func TestGun(t *testing.T) { if name != "cannon" || damage != 3 { t.Fail() } }
func TestBad(t *testing.T) { t.Fail() }
`)},
	"shaders/src/size.glsl":  {Data: []byte("#define SIZE 8\n")},
	"shaders/src/user.comp":  {Data: []byte("#version 450\n#include \"size.glsl\"\nlayout(local_size_x = SIZE) in;\nvoid main() {}\n")},
	"shaders/src/other.comp": {Data: []byte("#version 450\nvoid main() {}\n")},
}

func enterStandIn(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	require.NoError(t, os.CopyFS(".", standIn))
}

func TestEachOutcomeIsToldApartAndTheCheckoutIsLeftAlone(t *testing.T) {
	enterStandIn(t)
	require.NoError(t, os.WriteFile("list.toml", []byte(`mutation = [
		{behaviour = "name", file = "gun/data/name.txt", old = "cannon", new = "pistol", run = "Gun"},
		{behaviour = "reach", file = "gun/gun.go", old = "9", new = "8", run = "Gun"},
		{behaviour = "type", file = "gun/gun.go", old = "= 3", new = "= three", run = "Gun"},
		{behaviour = "red", file = "gun/gun.go", old = "9", new = "8", run = "Bad"},
		{behaviour = "typo", file = "gun/gun.go", old = "9", new = "8", run = "Gnu"},
		{behaviour = "unread", file = "README", old = "toy", new = "tool", test = ["./gun"]},
		{behaviour = "vague", file = "gun/gun.go", old = "const", new = "var"},
	]`), 0o600))
	o := options{Timeout: time.Minute}
	o.List.From = "list.toml"
	var said strings.Builder
	assert.EqualError(t, o.run(t.Context(), &said), "1 of 7 noticed")
	for _, line := range []string{
		"noticed +name: toy/gun TestGun", "NOT noticed +reach: 1 passed", "does not compile +type: gun/gun.go:8:16: undefined: three",
		"cannot be tried +red: toy/gun TestBad fails without it too", "cannot be tried +typo: no test ran",
		"cannot be tried +unread: the file is neither compiled nor embedded", "cannot be tried +vague: .* 2 times",
	} {
		assert.Regexp(t, "(?m)^"+line, said.String())
	}
	source, err := os.ReadFile("gun/gun.go")
	require.NoError(t, err)
	assert.Equal(t, gunSource, string(source))

	stopped, stop := context.WithCancel(t.Context())
	stop()
	said.Reset()
	assert.EqualError(t, o.run(stopped, &said), "interrupted")
	assert.Empty(t, said.String())
}

func TestALineIsReplacedByItsNumber(t *testing.T) {
	enterStandIn(t)
	m, err := atLine("gun/gun.go:8", "const damage = 4")
	require.NoError(t, err)
	text, err := m.broken()
	require.NoError(t, err)
	assert.Equal(t, strings.Replace(gunSource, "3", "4", 1), string(text))
	for place, complaint := range map[string]string{"gun/gun.go:10": "only 9 lines", "gun/gun.go:2": "changes nothing", "gun/gun.go": "no place", "7": "no place"} {
		if m, err = atLine(place, ""); err == nil {
			_, err = m.broken()
		}
		assert.ErrorContains(t, err, complaint)
	}
}

func TestABrokenIncludeIsCompiledIntoTheShadersThatUseIt(t *testing.T) {
	enterStandIn(t)
	m := mutation{File: "shaders/src/size.glsl", Old: "8", New: "16"}
	o, err := overlayOf(m, t.TempDir())
	require.NoError(t, err)
	user, err := filepath.Abs("shaders/spirv/user.comp.spv")
	require.NoError(t, err)
	assert.Len(t, o, 1)
	assert.NotEmpty(t, o[user])

	m.New = "eight"
	v, err := try(t.Context(), m, time.Minute)
	require.NoError(t, err)
	assert.Equal(t, notBuilt, v.outcome)
}

func TestEveryListedMutationStillFindsItsText(t *testing.T) {
	t.Chdir("../..")
	all, err := readList("tools/mutate/mutations.toml")
	require.NoError(t, err)
	require.NotEmpty(t, all)
	for _, m := range all {
		_, err := m.broken()
		assert.NoError(t, err, "bring %q up to date in tools/mutate/mutations.toml", m.Behaviour)
	}
}
