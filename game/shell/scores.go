package shell

import (
	"cmp"

	"voxelstrike/game/store"
	"voxelstrike/sim"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/mods"
	"voxelstrike/sim/sortie"
)

// withMods ends the key of a score that was made with mods, which is kept apart from those of the game as it comes.
const withMods = " with mods"

// modsNote is withMods, if there are any.
func modsNote() string {
	if mods.Installed() {
		return withMods
	}
	return ""
}

// best is the best score under the rules that are in force.
func (s *Shell) best(kind store.Kind, key string, difficulty sim.Difficulty) (score int32, found bool) {
	return s.progress.Best(kind, key+modsNote(), difficulty)
}

// done reports whether a mission has been won, under any rules.
func (s *Shell) done(m *mission.Mission) bool {
	return s.progress.Done(scoredAs(m), m.Key) || s.progress.Done(scoredAs(m), m.Key+withMods)
}

// scoreSlot says what the score is kept under, if it counts: a mission's only when it is won.
func (s *Shell) scoreSlot() (kind store.Kind, key string, counts bool) {
	played := s.shown.sortie
	if m, err := mission.Find(played.Mission); err == nil {
		return scoredAs(m), m.Key, s.report().Verdict == sim.Won
	}
	return store.InstantAction, cmp.Or(played.Vehicle, sim.DefaultVehicle), played.Mode == sortie.Instant && s.report().Score > 0
}

func (s *Shell) recordScore() {
	if kind, key, counts := s.scoreSlot(); counts {
		difficulty, score := s.shown.sortie.Difficulty, s.report().Score
		s.disk.start(func() func() {
			_, err := s.progress.Record(kind, key+modsNote(), difficulty, score)
			return func() { s.notices.addOnce(&s.failing.scores, err) }
		})
	}
}
