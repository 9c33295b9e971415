package skirmish

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
	"voxelstrike/world/town"
)

// Roam returns a game with no goal, in which nothing fires first and the player may change machines at any time. It
// fails if the vehicle is unknown, or the world has no place for it.
func Roam(source world.Source, setup sim.Setup) (*sim.Game, error) {
	g := tactics.NewGame(source, setup)
	if err := g.Begin(setup); err != nil {
		return nil, err
	}
	g.Director = roam{g.Catalogue}
	signpost(g, 0, g.State.Players[0].Position)
	return g, nil
}

// roam is the director of free roam.
type roam struct{ catalogue *catalogue.Catalogue }

// Direct looks after one player in a tick, each in their turn.
func (roam) Direct(g *sim.Game, _ []sim.Event) {
	const period, resurvey = sim.TicksPerSecond / 2, 400 * fixed.One
	id := sim.PlayerID(g.State.Tick % period)
	if id == 0 && lead(&g.State) != nil {
		tendGarrisons(g)
	}
	player := g.State.PlayerUnit(id)
	if player == nil {
		return
	}
	if fixed.Apart(player.Position, g.State.Roaming.Roamers[id].Surveyed) > resurvey {
		signpost(g, id, player.Position)
	}
	people(g, id)
}

// signpost chooses a player's landmarks: the nearest town of each kind.
func signpost(g *sim.Game, id sim.PlayerID, here fixed.Vec3) {
	r := &g.State.Roaming.Roamers[id]
	known := r.Landmarks[:0]
	clear(r.Landmarks[:])
	for _, site := range g.Towns(here, g.Catalogue.Roam.Signposted) {
		if !slices.ContainsFunc(known, func(other town.Site) bool { return other.Kind == site.Kind }) {
			known = append(known, site)
		}
	}
	r.Known, r.Surveyed = uint8(len(known)), here
}

func (roam) Obey(g *sim.Game, id sim.PlayerID, control sim.Control) {
	const pause = sim.TicksPerSecond / 2 // so that nobody keeps the others waiting on searches for a place
	s, command := &g.State, control.Command
	switch ready := &s.Roaming.Roamers[id].Ready; {
	case command.Kind == sim.Join:
		s.Players[id].Team = sim.Blue
		g.Obey(id, control)
		signpost(g, id, s.Players[id].Position)
	case command.Kind == sim.Respawn && g.Catalogue.Allows(command.Vehicle) && (s.Tick >= *ready || s.Headcount() == 1):
		*ready = s.Tick + pause
		swap(g, id, control)
	}
}

// swap gives a player, living or dead, the machine that they ask for. They keep their own if the world has no place for it.
func swap(g *sim.Game, id sim.PlayerID, control sim.Control) {
	before := g.State.Players[id]
	p := placementNear(g, id, g.Catalogue.Unfolded(control.Command.Vehicle))
	if p.X == before.Position.X && p.Z == before.Position.Z {
		p.Yaw = control.Input.AimYaw()
	}
	if g.SeatApart(id, p) == nil {
		g.State.Players[id].Unit = before.Unit
		return
	}
	g.RemoveUnits(func(u *sim.Unit) bool { return u.ID == before.Unit })
	if g.State.Headcount() > 1 {
		return // a grudge is against them all
	}
	for i := range g.State.Roaming.Garrisons {
		g.State.Roaming.Garrisons[i].Calm = 0
	}
}

func (d roam) Report(s *sim.State, player sim.PlayerID, into *sim.Report) {
	into.Title = "Free roam"
	if s.Tick < speechTime {
		into.Speaker, into.Speech = speaker, roamWelcome
	}
	if !s.Player(player).Present {
		return
	}
	roamer := &s.Roaming.Roamers[player]
	into.Swap = true
	for i := range roamer.Known {
		site := &roamer.Landmarks[i]
		into.Beacons = append(into.Beacons, sim.Beacon{Kind: sim.GoTo, Label: site.Name(), Position: site.At, Neutral: true})
	}
	own, _ := d.catalogue.FindVehicle(sim.DefaultVehicle) // a test holds that there is one
	if u := s.Unit(s.Players[player].Unit); u != nil {
		own = d.catalogue.Unfolded(u.Vehicle)
	}
	offerVehicles(d.catalogue, own, into)
}
