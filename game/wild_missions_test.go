package game_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

func (m modder) spot() string {
	const farthest = " 1000000 east 1000000 east 1000000 east 1000000 east 1000000 ahead"
	return fmt.Sprintf("%q", pick(m, "start", "start", "home", "here", "player", "first", "1000000,-1000000")+pick(m, "", "", " 80 north", " 300 left facing 90", farthest))
}

func (m modder) vehicleKey() string { return pick(m, catalogue.Builtin().Vehicles...).Key }

// table writes one of a mission's, with what it needs and some of its figures at their limits and its spots anywhere.
func table[T any](m modder, heading, needs string, choices ...string) string {
	text := heading + "\n" + needs + "\n"
	for _, setting := range append(some(m, new(T)), choices...) {
		if name, _, _ := strings.Cut(setting, " "); !strings.Contains(text, "\n"+name+" ") && !strings.HasPrefix(setting, "after_s = 3600") {
			text += setting + doubtful + "\n"
		}
	}
	return text
}

func (m modder) duty() []string {
	orders := pick(m, "none", "patrol", "advance", "hold", "travel", "escort", "attack", "bombard")
	settings := []string{fmt.Sprintf("orders = %q", orders), "route = " + list(pick(m, 0, 1, 2, 64), m.spot)}
	if orders == "escort" || orders == "attack" {
		settings = append(settings, pick(m, "target = 'player'", "target = 'first'"))
	}
	return settings
}

func (m modder) objective() string {
	kind := pick(m,
		"'destroy'\ngroups = ['first']", "'protect'\ngroups = ['first']", "'escort'\ngroups = ['first']", "'hold'\nfor_s = "+pick(m, "0.02", "3600"),
		"'reach'", "'land'", "'course'\ngates = "+list(pick(m, 1, 2, 300), m.spot),
	)
	needs := fmt.Sprintf("text = 'Do it'\nfailure = 'Not done'\nat = %s\nradius_m = %s\nkind = %s", strings.Replace(m.spot(), "player", "home", 1), pick(m, "0.000000001", "100", "5000"), kind)
	return table[mission.Objective](m, "[[stage.objective]]", needs)
}

func (m modder) mission() (text, key string) {
	c := catalogue.Builtin()
	text = table[mission.Mission](m, "", fmt.Sprintf(
		"key = 'wild'\nkind = 'campaign'\ntitle = 'Wild'\nbriefing = 'Go'\nvictory = 'Done'\nworld = 'hills'\nweather = 'fair'\nvehicles = [%q]", c.Vehicles[pick(m, c.Startable()...)].Key,
	), fmt.Sprintf("field = %q", pick(m, "", "", "", "air", "runway", "carrier")), "place = [{ key = 'start', at = "+m.spot()+" }]")
	for stage := range 1 + m.IntN(2) {
		text += table[struct{}](m, "[[stage]]", "", "checkpoint = "+m.spot(), fmt.Sprintf("vehicle = %q", pick(m, "", m.vehicleKey())))
		for group := range 1 + m.IntN(2) {
			name := strings.TrimSuffix(fmt.Sprint("first", stage, group), "0 0")
			units := fmt.Sprintf("units = ['%d %s', %q]", pick(m, 1, 11), m.vehicleKey(), m.vehicleKey())
			text += table[mission.Group](m, "[[stage.group]]", fmt.Sprintf("key = %q\nat = %s", name, m.spot()), append(m.duty(), units)...)
		}
		text += table[mission.Order](m, "[[stage.order]]", "group = 'first'", m.duty()...)
		text += m.objective() + table[struct{}](m, "[[stage.objective]]", "kind = 'hold'\ntext = 'Wait'\nat = 'here'\nradius_m = 5000\nfor_s = 1")
	}
	return text, "wild"
}

func TestAnyMissionThatLoadsStartsOrSaysWhyNotAndCanBePlayed(t *testing.T) {
	eachWildMod(t, "missions/wild.toml", modder.mission, func(t *testing.T, m modder, key string) {
		wild, err := mission.Find(key)
		require.NoError(t, err)
		g, err := mission.Start(wild, pick[world.Source](m, simtest.Plain, simtest.Crossing(0), simtest.Ocean{}), sim.Setup{})
		if err != nil {
			t.Skip(err)
		}
		watch(t, m, g, 4*sim.TicksPerSecond, 0)
		require.NoError(t, g.CheckRules(&g.State))
	})
}
