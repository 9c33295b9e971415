package conquest

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/world"
)

// MostEdits is how many of the land's newest edits a record keeps.
const MostEdits = 500_000

// Record is a war in terms that outlive a release: keys, names, places on the map, heights above the ground and
// shares of a whole. Its tags are the names in a saved file, and never change.
type Record struct {
	Seed       uint64         `json:"seed"`
	Difficulty sim.Difficulty `json:"difficulty"`
	Gloom      fixed.Num      `json:"gloom"`
	WaveHeight fixed.Metres   `json:"wave_height_m"`
	WaveYaw    fixed.Angle    `json:"wave_yaw_rad"`
	// Front counts from one. Victor is the side that has won it, if any has.
	Front  int32 `json:"front"`
	Victor Side  `json:"victor,omitempty"`
	// Reserves is the share that Blue and Red have left.
	Reserves [2]fixed.Num `json:"reserves"`
	// Bases runs from Blue's headquarters to Red's.
	Bases   []SavedBase   `json:"bases"`
	Units   []SavedUnit   `json:"units"`
	Players []SavedPlayer `json:"players"`
	Edits   []world.Edit  `json:"-"`
}

// Side is a team by name. The zero Side is nobody.
type Side string

var sides = [...]Side{sim.Blue: "blue", sim.Red: "red"}

func (s Side) team() sim.Team { return sim.Team(worthIf(s == sides[sim.Red], int(sim.Red))) }

// Spot is a place on the map, and a heading.
type Spot struct {
	X   fixed.Metres `json:"x_m"`
	Z   fixed.Metres `json:"z_m"`
	Yaw fixed.Angle  `json:"yaw_rad"`
}

func (s Spot) point() fixed.Vec3 { return fixed.Vec3{X: s.X, Z: s.Z} }

// SavedBase is a base. Taker has done a Share of its capture, and Securing is the time left until it is secure.
type SavedBase struct {
	Name string `json:"name"`
	Kind string `json:"kind"`
	Spot
	Holder   Side          `json:"holder,omitempty"`
	Taker    Side          `json:"taker"`
	Share    fixed.Num     `json:"share"`
	Securing fixed.Seconds `json:"securing_s"`
}

// SavedUnit is a living unit, with a share of its health.
type SavedUnit struct {
	Vehicle string `json:"vehicle"`
	Side    Side   `json:"side"`
	Spot
	Height fixed.Metres `json:"height_m"`
	Health fixed.Num    `json:"health"`
}

// SavedPlayer is a player. Vehicle is their last choice, and Unit the one that they are in unless they are dead.
type SavedPlayer struct {
	Side     Side       `json:"side"`
	Vehicle  string     `json:"vehicle"`
	Unit     *SavedUnit `json:"unit,omitempty"`
	Kills    int32      `json:"kills"`
	Captures int32      `json:"captures"`
	Losses   int32      `json:"losses"`
}

// Save records a game of conquest between ticks. The record shares nothing with the game.
func Save(g *sim.Game) *Record {
	d, s := g.Director.(*director), &g.State
	r := &Record{
		Seed: s.Seed, Difficulty: s.Difficulty, Gloom: s.Gloom.Clamp(0, fixed.One), WaveHeight: s.Sea.Height, WaveYaw: fixed.WrapAngle(s.Sea.Heading),
		Front: d.number, Edits: g.Land.Edits(MostEdits),
	}
	if s.War.Ending != undecided {
		r.Victor, r.Edits = sides[s.War.Victor], nil // the war leaves this land behind
	}
	for _, team := range teams {
		r.Reserves[team] = fixed.Ratio(int(s.War.Armies[team].Reserves), int(d.rules.Reserves))
	}
	for i := range d.bases {
		r.Bases = append(r.Bases, saveBase(&d.bases[i], &s.War.Holdings[i]))
	}
	for i := range s.Units {
		if u := &s.Units[i]; u.Alive() && u.Holder == 0 {
			r.Units = append(r.Units, *saveUnit(g, u))
		}
	}
	for id := range sim.PlayerID(len(s.Players)) {
		if !s.Players[id].Present {
			continue
		}
		deeds := &s.War.Deeds[id]
		r.Players = append(r.Players, SavedPlayer{
			Side: sides[s.Players[id].Team], Vehicle: d.catalogue.Vehicles[d.lastChoice(&s.War, id)].Key, Unit: saveUnit(g, s.PlayerUnit(id)),
			Kills: int32(s.Players[id].Kills), Captures: deeds.Captures, Losses: deeds.Losses,
		})
	}
	return r
}

// Sequel records a decided front for a game that others are to join: one player for Blue, with no deeds. It is nil
// while the front is undecided.
func Sequel(g *sim.Game) *Record {
	if g.State.War.Ending == undecided {
		return nil
	}
	r := Save(g)
	r.Units, r.Players = nil, []SavedPlayer{{Side: sides[sim.Blue], Vehicle: sim.DefaultVehicle}}
	return r
}

func saveBase(b *base, h *sim.Holding) SavedBase {
	saved := SavedBase{
		Name: b.name, Kind: b.kind.String(), Spot: Spot{b.at.X, b.at.Z, fixed.WrapAngle(b.yaw)}, Taker: sides[h.Taker], Share: h.Share,
		Securing: h.Securing.Seconds(),
	}
	if !h.Neutral {
		saved.Holder = sides[h.Team]
	}
	return saved
}

func saveUnit(g *sim.Game, u *sim.Unit) *SavedUnit {
	if u == nil {
		return nil
	}
	vehicle := g.Vehicle(u)
	if vehicle.Folded {
		vehicle = &g.Catalogue.Vehicles[vehicle.Unfolds]
	}
	return &SavedUnit{
		Vehicle: vehicle.Key, Side: sides[u.Team], Spot: Spot{u.Position.X, u.Position.Z, u.Attitude.Yaw()},
		Height: u.Height.Clamp(0, highest), Health: min(fixed.Ratio(int(u.Health), int(vehicle.Health)), fixed.One),
	}
}
