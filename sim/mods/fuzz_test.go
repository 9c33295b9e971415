package mods_test

import (
	"os"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"

	"voxelstrike/fixed/exact"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
)

// requireClear wants a refusal to name its file, fit a screen, and hold nothing that a terminal would obey.
func requireClear(t *testing.T, err error) {
	if err != nil {
		require.ErrorContains(t, err, ".toml: ")
		require.Less(t, len(err.Error()), 1<<14)
		require.False(t, strings.ContainsFunc(err.Error(), func(r rune) bool { return r != '\n' && unicode.IsControl(r) }), "%q", err)
	}
}

func FuzzCatalogue(f *testing.F) {
	f.Add(example(f, "making.md"))
	f.Add(example(f, "making/weapons.md"))
	f.Add("vehicle = [{ key = 'a', name = 'A', like = 'gnat', ship = {}, hit_boxes = [{}], mount = [{ turret = {} }] }]")
	f.Add("[[vehicle]]\nkey = 'kestrel'\ndeck.wires.length_m = 5\n[[weapon]]\nkey = 'rifle'\nsplit = { into = 'rifle', shots = 2 }")
	f.Fuzz(func(t *testing.T, text string) {
		_, err := catalogue.With([]exact.File{{Name: "x.toml", Text: text}})
		requireClear(t, err)
	})
}

func FuzzMission(f *testing.F) {
	lesson, err := os.ReadFile("../mission/builtin/lesson-5-robot.toml")
	require.NoError(f, err)
	f.Add(string(lesson))
	f.Add(example(f, "making/missions.md"))
	f.Fuzz(func(t *testing.T, text string) {
		_, err := mission.Parse("x.toml", text)
		requireClear(t, err)
	})
}
