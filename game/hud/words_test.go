package hud_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
)

func FuzzAnyWordsLeaveThePromptToBeRead(f *testing.F) {
	f.Add("{{primary}}{\n\n{forward}\xff{}W\u0301 }")
	r := newRig(f, "kestrel", 30)
	r.play(1)
	f.Fuzz(func(t *testing.T, text string) {
		r.report = sim.Report{Speaker: text, Speech: text, Prompt: "Fire with {primary}.\n" + text}
		r.play(1)
		require.True(t, r.says("Fire with LMB."))
	})
}
