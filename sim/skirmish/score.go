package skirmish

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// reward scores a player's kill, and mends the killer a little.
func (f fight) reward(killer, victim *sim.Unit) {
	const roundTo = 10
	score, scoring := &f.Score, &f.rules.Scoring
	if f.now-score.Killed > scoring.Streak {
		score.Streak = 0
	}
	worth := fixed.Int(int(f.g.Vehicle(victim).Health)).Sqrt() * fixed.Num(scoring.Kill)
	points := int32((worth / roundTo).Round() * roundTo)
	score.Kills, score.KillPoints = score.Kills+1, score.KillPoints+points
	score.StreakPoints += points * (multiplier(scoring, score) - 1)
	score.Streak, score.Killed = score.Streak+1, f.now
	score.BestStreak = max(score.BestStreak, score.Streak)
	if whole := f.g.Vehicle(killer).Health; killer.Alive() {
		killer.Health = min(killer.Health+int32((f.rules.Salvage*fixed.Num(whole)).Round()), int32(whole))
	}
}

func multiplier(scoring *catalogue.Scoring, score *sim.Score) int32 {
	return min(score.Streak+1, int32(scoring.Multiplier))
}

func reportScore(scoring *catalogue.Scoring, s *sim.State, into *sim.Report) {
	score, waves := &s.Platoons.Score, int32(s.Platoons.Wave)
	into.Tally = append(into.Tally,
		sim.Tally{Label: "Kills", Count: score.Kills, Points: score.KillPoints},
		sim.Tally{Label: "Longest streak", Count: score.BestStreak, Points: score.StreakPoints},
		sim.Tally{Label: "Waves beaten", Count: waves, Points: waves * int32(scoring.Wave)},
		sim.Tally{Label: "Seconds under par", Count: score.SecondsSaved, Points: score.SecondsSaved * int32(scoring.Second)},
	)
	if score.LivesSaved > 0 {
		into.Tally = append(into.Tally, sim.Tally{Label: "Lives left", Count: score.LivesSaved, Points: score.LivesSaved * int32(scoring.Life)})
	}
	for _, line := range into.Tally {
		into.Score += line.Points
	}
	if left := score.Killed + scoring.Streak - s.Tick; score.Streak > 0 && left > 0 {
		into.Multiplier, into.Streak = multiplier(scoring, score), left
	}
}
