package soak

import (
	"fmt"
	"time"

	"voxelstrike/measure"
	"voxelstrike/netplay/simnet"
	"voxelstrike/netplay/snapshot"
	"voxelstrike/sim"
)

// Report is what a soak found.
type Report struct {
	// Desyncs has the report of each. Compared counts the confirmed states that were held to the server's, over all players.
	Desyncs  []string `json:"desyncs"`
	Compared int      `json:"states_compared"`
	Hash     string   `json:"hash"`

	// Units is the mean number alive, the players' among them. Kills is the players' own.
	Units         float64 `json:"units"`
	Kills         int     `json:"kills"`
	Edits         int     `json:"edits"`
	SnapshotBytes int     `json:"snapshot_bytes"`

	// The rest is of the players who predict. A rollback is timed whole, on the real clock.
	Rollbacks     int            `json:"rollbacks"`
	RollbackTicks measure.Spread `json:"rollback_ticks"`
	RollbackMS    measure.Spread `json:"rollback_ms"`
	Events        int            `json:"events"`
	Revoked       int            `json:"events_revoked"`

	// These are of the busiest player. InputBytes is their controls sent once, and the others are all that they sent and
	// were sent, without the transport's own bytes.
	InputBytes float64 `json:"input_bytes_per_second"`
	Up         Flow    `json:"up_per_second"`
	Down       Flow    `json:"down_per_second"`
}

// Flow is the traffic of a second, one way.
type Flow struct {
	Packets float64 `json:"packets"`
	Bytes   float64 `json:"bytes"`
}

func (m *match) report(plan Plan) *Report {
	game, seconds := m.server.Game(), float64(plan.Ticks)/sim.TicksPerSecond
	r := &Report{
		Desyncs: []string{}, Hash: fmt.Sprintf("%016x", game.State.Hash()), Units: float64(m.units) / float64(plan.Ticks),
		Edits: int(game.State.Land.Count), SnapshotBytes: len(snapshot.Append(nil, &game.State, game.Land)),
	}
	for _, p := range game.State.Players {
		r.Kills += int(p.Kills)
	}
	var times []time.Duration
	var depths []sim.Tick
	for i, p := range m.players {
		r.Desyncs, r.Compared = append(r.Desyncs, p.desyncs...), r.Compared+p.compared
		r.InputBytes = max(r.InputBytes, float64(p.payload)/seconds)
		r.Up.raise(p.near.Sent(), seconds)
		r.Down.raise(p.far.Sent(), seconds)
		if i < plan.Predicting {
			times, depths = append(times, p.times...), append(depths, p.depths...)
			r.Events, r.Revoked = r.Events+p.events, r.Revoked+p.revoked
		}
	}
	r.Rollbacks, r.RollbackMS, r.RollbackTicks = len(times), measure.SpreadOf(times, time.Millisecond), measure.SpreadOf(depths, 1)
	return r
}

func (f *Flow) raise(t simnet.Traffic, seconds float64) {
	f.Packets = max(f.Packets, float64(t.Datagrams+t.Messages)/seconds)
	f.Bytes = max(f.Bytes, float64(t.DatagramBytes+t.MessageBytes)/seconds)
}
