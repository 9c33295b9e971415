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
	signpost(g, g.State.Players[0].Position)
	return g, nil
}

// roam is the director of free roam.
type roam struct{ catalogue *catalogue.Catalogue }

func (roam) Direct(g *sim.Game, _ []sim.Event) {
	const period, resurvey = sim.TicksPerSecond / 2, 400 * fixed.One
	player := lead(&g.State)
	if g.State.Tick%period != 0 || player == nil {
		return
	}
	here := player.Position
	if fixed.Apart(here, g.State.Roaming.Surveyed) > resurvey {
		signpost(g, here)
	}
	tendGarrisons(g, here)
}

// signpost chooses the landmarks: the nearest town of each kind.
func signpost(g *sim.Game, here fixed.Vec3) {
	r := &g.State.Roaming
	known := r.Landmarks[:0]
	clear(r.Landmarks[:])
	for _, site := range g.Towns(here, g.Catalogue.Roam.Signposted) {
		if !slices.ContainsFunc(known, func(other town.Site) bool { return other.Kind == site.Kind }) {
			known = append(known, site)
		}
	}
	r.Known, r.Surveyed = uint8(len(known)), here
}

// Obey gives a player, living or dead, the machine that they ask for. They keep their own if the world has no place for it.
func (roam) Obey(g *sim.Game, id sim.PlayerID, control sim.Control) {
	if control.Command.Kind != sim.Respawn || int(control.Command.Vehicle) >= len(g.Catalogue.Vehicles) {
		return
	}
	before := g.State.Players[id]
	p := placementNear(g, id, startable(g.Catalogue, control.Command.Vehicle))
	if p.X == before.Position.X && p.Z == before.Position.Z {
		p.Yaw = control.Input.AimYaw()
	}
	if g.Seat(id, p); g.State.PlayerUnit(id) == nil {
		g.State.Players[id].Unit = before.Unit
		return
	}
	g.RemoveUnits(func(u *sim.Unit) bool { return u.ID == before.Unit })
	for i := range g.State.Roaming.Garrisons {
		g.State.Roaming.Garrisons[i].Calm = 0
	}
}

func (d roam) Report(s *sim.State, player sim.PlayerID, into *sim.Report) {
	into.Title, into.Swap = "Free roam", true
	if s.Tick < speechTime {
		into.Speaker, into.Speech = speaker, "Go where you like, in any machine. Nobody here fires first."
	}
	for i := range s.Roaming.Known {
		site := &s.Roaming.Landmarks[i]
		into.Beacons = append(into.Beacons, sim.Beacon{Kind: sim.GoTo, Label: site.Name(), Position: site.At, Neutral: true})
	}
	var own catalogue.VehicleID
	if u := s.Unit(s.Players[player].Unit); u != nil {
		own = startable(d.catalogue, u.Vehicle)
	}
	offerVehicles(d.catalogue, own, into)
}
