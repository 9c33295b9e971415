package mission_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/pilot"
	"voxelstrike/world/terrain"
)

// pupil plays a lesson by its prompts and beacons alone.
type pupil struct {
	*sim.Game
	report sim.Report
	// read is how long it has had the present prompt in front of it.
	read sim.Tick
	last pilot.Input
}

func enrol(t *testing.T, lesson *mission.Mission) *pupil {
	source, err := terrain.Open(lesson.World, uint64(lesson.Seed))
	require.NoError(t, err)
	g, err := mission.Start(lesson, source, sim.Setup{})
	require.NoError(t, err)
	return &pupil{Game: g, last: g.State.PlayerUnit(0).Input}
}

// play goes on for a time or until the verdict. A dead pupil comes back at once.
func (p *pupil) play(seconds sim.Tick, hands func(u *sim.Unit) pilot.Input) {
	for end := p.State.Tick + seconds*sim.TicksPerSecond; p.State.Tick < end && p.report.Verdict == sim.Undecided; p.read++ {
		control := sim.Control{Command: sim.Command{Kind: sim.Respawn}}
		if u := p.State.PlayerUnit(0); u != nil {
			p.last = hands(u)
			control = sim.Control{Input: p.last}
		}
		p.Step([]sim.Control{control})
		before := p.report.Prompt
		p.report.Clear()
		if p.Director.Report(&p.State, 0, &p.report); p.report.Prompt != before {
			p.read = 0
		}
	}
}

func (p *pupil) idle(*sim.Unit) pilot.Input { return pilot.Input{Yaw: p.last.Yaw, Pitch: p.last.Pitch} }

// obey takes three seconds to read a prompt, and then does just what it says.
func (p *pupil) obey(u *sim.Unit) pilot.Input {
	const reading = 3 * sim.TicksPerSecond
	in, prompt := p.idle(u), p.report.Prompt
	if p.read < reading {
		return in
	}
	names := func(action string) bool { return strings.Contains(prompt, "{"+action+"}") }
	way := p.wayToBeacon(u)
	if names("aim") {
		in = in.AimedAlong(way)
	}
	axis := func(plus, minus string) pilot.Axis {
		if names(plus) {
			return pilot.FullAxis
		} else if names(minus) {
			return -pilot.FullAxis
		}
		return 0
	}
	in.Forward, in.Right, in.Up = axis("forward", "back"), axis("right", "left"), axis("climb", "descend")
	if strings.HasPrefix(prompt, "Steer") {
		in.Right = pilot.AxisOf(3 * fixed.WrapAngle(way.Yaw()-u.Attitude.Yaw()))
	}
	unwarned := strings.Contains(prompt, "warning") && p.State.Threat(u) != sim.Incoming
	released := strings.Contains(strings.ToLower(prompt), "press") && (p.read-reading)%reading > 10
	for i, action := range []string{"primary", "secondary", "special", "defend", "boost", "act"} {
		if names(action) && !unwarned && (!released || action == "defend") {
			in.Buttons |= 1 << i
		}
	}
	return in
}

func (p *pupil) wayToBeacon(u *sim.Unit) fixed.Vec3 {
	if len(p.report.Beacons) == 0 {
		return p.last.Direction()
	}
	beacon := p.report.Beacons[0]
	if target := p.State.Unit(beacon.Unit); target != nil {
		beacon.Position = p.Centre(target)
	}
	return beacon.Position.Sub(p.SightPoint(u))
}

func TestALessonIsPassedInTwoMinutesByDoingWhatItSays(t *testing.T) {
	require.Len(t, mission.OfKind(mission.Lesson), 5)
	for _, lesson := range mission.OfKind(mission.Lesson) {
		p := enrol(t, lesson)
		p.play(120, p.obey)
		assert.Equal(t, sim.Won, p.report.Verdict, "%s: %s", lesson.Key, p.report.Prompt)
		assert.Zero(t, p.State.Mission.Deaths, lesson.Key)
		t.Logf("%s: %d s", lesson.Key, p.State.Tick/sim.TicksPerSecond)
	}
}

func TestAnIdlePupilGetsNowhereAndComesToNoHarm(t *testing.T) {
	for _, lesson := range mission.OfKind(mission.Lesson) {
		p := enrol(t, lesson)
		p.play(120, p.idle)
		assert.Equal(t, sim.Undecided, p.report.Verdict, lesson.Key)
		assert.Zero(t, p.State.Mission.Stage, lesson.Key)
		assert.Zero(t, p.State.Mission.Deaths, lesson.Key)
	}
}

func TestNeitherFumblingNorDeathAtAnyStageBarsALesson(t *testing.T) {
	for _, lesson := range mission.OfKind(mission.Lesson) {
		p, dice := enrol(t, lesson), fixed.NewStream(1)
		for stage := -1; p.report.Verdict == sim.Undecided && p.State.Tick < 600*sim.TicksPerSecond; p.play(1, p.obey) {
			if stage == int(p.State.Mission.Stage) {
				continue
			}
			stage = int(p.State.Mission.Stage)
			for range 2 {
				bits := dice.Uint64()
				wild := pilot.Input{Yaw: int16(bits), Forward: pilot.Axis(bits >> 16), Right: pilot.Axis(bits >> 24), Up: pilot.Axis(bits >> 32), Buttons: pilot.Buttons(bits >> 40)}
				p.play(1, func(*sim.Unit) pilot.Input { return wild })
			}
			if u := p.State.PlayerUnit(0); u != nil && stage%2 == 1 {
				u.Health, u.Died = 0, p.State.Tick
			}
		}
		assert.Equal(t, sim.Won, p.report.Verdict, "%s: %s", lesson.Key, p.report.Prompt)
	}
}

func TestADrillNamesItsFaults(t *testing.T) {
	const head = `key = "k"
kind = "lesson"
title = "t"
briefing = "b"
victory = "v"
world = "frontier"
weather = "fair"
vehicles = ["kestrel"]
[[stage]]
[[stage.objective]]
kind = "drill"
text = "t"
`
	for _, c := range [][2]string{
		{``, "skills: is missing"}, {`skills = ["juggle"]`, "must be one of"}, {`skills = ["fast"]`, "speed_mps"}, {`skills = ["decoyed"]`, "something must fire"},
	} {
		_, err := mission.Parse("drill.toml", head+c[0])
		assert.ErrorContains(t, err, c[1])
	}
}
