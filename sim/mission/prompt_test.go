package mission_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/simtest"
)

func TestPromptsAndAdviceNameOnlyWhatThePlayersMachineHas(t *testing.T) {
	for _, c := range []struct{ written, vehicle, prompt, want, said string }{
		{"kestrel", "kestrel", "{forward} flies, {special} fires a missile", "{forward} flies, {special} fires a missile", "Do."},
		{"kestrel", "gnat", "{forward} flies, {special} fires a missile", "{forward} flies", ""},
		{"kestrel", "gnat", "{secondary} fires rockets", "{secondary} fires rockets", "Do."},
		{"kestrel", "wisp", "Now! {defend} drops flares, {boost} is faster", "Now! {defend} for the chaff, {boost} is faster", ""},
		{"bulwark", "salamander", "{secondary} fires the machine gun", "{special} fires the machine gun", "Do."},
		{"seraph", "seraph", "{act} folds", "{act} folds", "Do."},
		{"seraph", "stilt", "{act} folds", "", ""},
	} {
		m, err := mission.Parse("drill.toml", strings.Replace(heading, `"kestrel", "bulwark"`, strconv.Quote(c.written), 1)+`[[stage]]
			radio = [{ who = "A", say = "Do.", prompt = "`+c.prompt+`", advice = true }, { who = "A", say = "News.", prompt = "`+c.prompt+`" }]
			objective = [{ kind = "hold", text = "Wait", for_s = 100, prompt = "`+c.prompt+`" }]`)
		require.NoError(t, err)
		g, err := mission.Start(m, simtest.Plain, sim.Setup{Vehicle: c.vehicle})
		require.NoError(t, err)
		for _, said := range []string{c.said, "News.", ""} {
			report := reportOf(g)
			assert.Equal(t, []string{said, c.want}, []string{report.Speech, report.Prompt}, c.vehicle)
			hold(g, 3, sim.Control{})
		}
	}
}

func TestAnObjectiveThatEndsItsStageIsListedAsWonForAWhile(t *testing.T) {
	g := exercise(t, `[[stage]]
		objective = [{ kind = "hold", text = "First", for_s = 1 }]
		[[stage]]
		objective = [{ kind = "reach", text = "Second", at = "5000,0", radius_m = 10 }]`)
	assert.Equal(t, []sim.Objective{{Text: "First", Verdict: sim.Won}, {Text: "Second"}}, hold(g, 5, sim.Control{}).Objectives)
	assert.Equal(t, []sim.Objective{{Text: "Second"}}, hold(g, 2, sim.Control{}).Objectives)
}
