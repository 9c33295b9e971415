package mission_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/sim"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/simtest"
)

// sound is a mission whose stage begins on line 11.
const sound = heading + `place = [{ key = "camp", at = "start 300 north" }]
[[stage]]
radio = [{ who = "A", say = "Hello.", when = "foe hit", after_s = 1 }]
group = [{ key = "foe", units = ["2 jackal"], at = "camp 20 left", orders = "attack", target = "player", pace = 0.5 }]
order = [{ group = "foe", orders = "travel", route = ["camp", "player 50 east"], when = "job halfway" }]
[[stage.objective]]
key = "job"
kind = "destroy"
text = "Destroy them"
groups = ["foe"]
`

func TestAFaultIsNamedByFileLineAndField(t *testing.T) {
	for _, c := range []struct{ old, wrong, fault string }{
		{"2 jackal", "2 jackle", `line 13: drill.stage.group.foe.units: no vehicle "jackle"`},
		{"2 jackal", "13 jackal", "line 13: drill.stage.group.foe.units: give from 1 to 12"},
		{"pace = 0.5", "pace = 5", "line 13: drill.stage.group.foe.pace: must be from 0 to 1"},
		{"camp 20 left", "camp 20 up", `line 13, group = `},
		{"camp 20 left", "cmap", `line 13: drill.stage.group.foe.at: no earlier place, group or kind of town is called "cmap"`},
		{"start 300 north", "foe", `line 10: drill.place.camp.at: cannot be measured from "foe", which moves`},
		{`"attack"`, `"charge"`, "line 13: drill.stage.group.foe.orders: must be one of"},
		{"foe hit", "foe done", `line 12: drill.stage.radio.when: no objective is called "foe"`},
		{`"destroy"`, `"smash"`, "line 17: drill.stage.objective.job.kind: must be one of"},
		{`"job"`, `"camp"`, "line 16: drill.stage.objective.camp.key: is already the name of something"},
		{`groups = ["foe"]`, "groups = [\"foe\"]\nlimit_s = 9", "line 15: drill.stage.objective.job.failure: is missing"},
		{`groups = ["foe"]`, "groups = [\"foe\"]\noptional = true", "line 11: drill.stage: needs an objective that ends it"},
		{"lives", "livse", "line 9, livse = 2: unknown key: did you mean lives"},
	} {
		_, err := mission.Parse("drill.toml", strings.Replace(sound, c.old, c.wrong, 1))
		assert.ErrorContains(t, err, "drill.toml: "+c.fault)
	}
}

func TestAMangledFileIsRefusedOrPlays(t *testing.T) {
	word := regexp.MustCompile(`[\w.-]+`)
	spans := word.FindAllStringIndex(sound, -1)
	words := append(word.FindAllString(sound, -1), "", "0", "-1", "999999", "1e9", "here", "bombard", "escort", "none", "city", "halberd", "protect")
	rapid.Check(t, func(t *rapid.T) {
		span := rapid.SampledFrom(spans).Draw(t, "span")
		m, err := mission.Parse("drill.toml", sound[:span[0]]+rapid.SampledFrom(words).Draw(t, "word")+sound[span[1]:])
		if err != nil {
			require.ErrorContains(t, err, "drill.toml")
		} else if g, err := mission.Start(m, simtest.Town(), sim.Setup{}); err == nil {
			fly(g, 3)
		}
	})
}

func TestTheManualsExampleIsAMission(t *testing.T) {
	page, err := os.ReadFile("../../docs/making/missions.md")
	require.NoError(t, err)
	_, example, _ := strings.Cut(string(page), "```toml\n")
	example, _, _ = strings.Cut(example, "```")
	m, err := mission.Parse("missions.md", example)
	require.NoError(t, err)
	begin(t, m, 1)
}
