package mission

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
	"voxelstrike/world/town"
)

// director is a mission with its places found in one land. It never changes once the game has begun.
type director struct {
	*Mission
	catalogue  *catalogue.Catalogue
	choices    []catalogue.VehicleID
	refits     map[promptIn]refit
	home       sim.Pose
	townPoses  [town.Base + 1]sim.Pose
	placePoses []sim.Pose
	// sites has the structures of each objective.
	sites [sim.MaxGoals][]fixed.Vec3
}

// run is a director at work on a game, for the length of a call.
type run struct {
	*director
	*sim.Game
	now *sim.Mission
	// events are those of the tick that has just been played.
	events []sim.Event
}

// Start begins a mission for player 0, in the source that its World and Seed name. Of the setup it takes the seed, the
// difficulty and the vehicle, which must be one of [Mission.Choices], or empty for the first of them.
func Start(m *Mission, source world.Source, setup sim.Setup) (*sim.Game, error) {
	c := catalogue.Current()
	choices := m.Choices(c)
	var keys []string
	for _, id := range choices {
		keys = append(keys, c.Vehicles[id].Key)
	}
	choice := slices.Index(keys, cmp.Or(setup.Vehicle, keys[0]))
	if choice < 0 {
		return nil, fmt.Errorf("mission %s is not for a %q; choose from %s", m.Key, setup.Vehicle, strings.Join(keys, ", "))
	}
	sea := world.GentleSea()
	sea.Height = cmp.Or(m.Swell, sea.Height)
	g := tactics.NewGame(source, sim.Setup{Seed: setup.Seed, Difficulty: setup.Difficulty, Gloom: m.Gloom, Sea: sea})
	r := run{director: &director{Mission: m, catalogue: c, choices: choices, refits: m.refitPrompts(c, choices)}, Game: g, now: &g.State.Mission}
	err := r.survey()
	if err == nil {
		err = r.seatFirst(choice)
	}
	if err != nil {
		return nil, fmt.Errorf("mission %s: %w", m.Key, err)
	}
	g.Director = r.director
	r.beginStage(0)
	return g, nil
}

// Direct implements [sim.Director].
func (d *director) Direct(g *sim.Game, events []sim.Event) {
	const leadEvery = sim.TicksPerSecond / 4
	r := run{d, g, &g.State.Mission, events}
	if r.now.Verdict != sim.Undecided {
		return
	}
	for i := range events {
		if e := &events[i]; e.Kind == sim.Collapsed {
			r.noteCollapse(e.Position)
		} else if e.Kind == sim.Destroyed && slices.ContainsFunc(g.State.Players, func(p sim.Player) bool { return p.Unit == e.Victim }) {
			r.now.Deaths++
		}
	}
	if r.countHeads() == 0 {
		r.wait()
		return
	}
	for _, group := range d.groups {
		if r.muster(group); (int(g.State.Tick)+group.index)%leadEvery == 0 {
			r.lead(group)
		}
		r.abandonStranded(group)
	}
	r.takeCues()
	r.watchCeiling()
	if r.judgeAll() {
		r.endStage()
	}
	if r.now.Verdict == sim.Undecided && d.Lives > 0 && d.livesLeft(&g.State) == 0 {
		r.end(sim.Lost)
	}
}

func (r run) stage() *Stage { return &r.Stages[r.now.Stage] }

func (r run) beginStage(index int) {
	r.now.Stage, r.now.Began, r.now.Here = uint8(index), r.State.Tick, r.leader()
	stage := r.stage()
	if index > 0 {
		r.now.Checkpoint = r.now.Here
	}
	if stage.Vehicle != "" {
		r.reseat()
	}
	r.takeCues()
	for i := range stage.Objectives {
		o := &stage.Objectives[i]
		r.now.Goals[o.index].Began = r.State.Tick
		o.task.judge(r, o, &r.now.Goals[o.index]) // so that it has its count and its beacon from the first
	}
}

func (r run) takeCues() {
	stage := r.stage()
	for i := range stage.Groups {
		if group := &stage.Groups[i]; r.strikes(&group.Cue) {
			r.deploy(group)
		}
	}
	for i := range stage.Orders {
		if order := &stage.Orders[i]; r.strikes(&order.Cue) {
			r.reassign(order)
		}
	}
	r.speak(stage)
}

// endStage settles the objectives that end with the stage: what had only not to be lost is won, and an option that
// is not done is lost.
func (r run) endStage() {
	last := int(r.now.Stage) == len(r.Stages)-1
	for _, o := range r.objectives {
		if goal := &r.now.Goals[o.index]; o.isSet(r.now) && goal.Verdict == sim.Undecided && (last || !o.Lasting) {
			goal.Verdict = verdictOf(o.Kind == protectKind || !o.Optional, true)
		}
	}
	if last {
		r.end(sim.Won)
	} else {
		r.beginStage(int(r.now.Stage) + 1)
	}
}

func (r run) end(verdict sim.Verdict) {
	r.now.Verdict, r.now.Ended = verdict, r.State.Tick
	r.watchCeiling()
}
