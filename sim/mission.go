package sim

import "voxelstrike/fixed"

// The most that one mission has of each thing, over all of its stages.
const (
	MaxSquads    = 32
	MaxSquadSize = 12
	MaxGoals     = 24
	MaxCues      = 96
)

// Mission is how far a scripted game has got. Its lists are in the order of the mission's file.
type Mission struct {
	// Stage began at a tick, with the leading player Here.
	Stage uint8
	Began Tick
	Here  Pose
	// Checkpoint is where a dead player comes back.
	Checkpoint Pose
	// Crowd is the most players that there have been at once, each of whom has brought their lives.
	Deaths, Crowd int32
	// Verdict was reached at Ended. If a goal lost the mission, Failed is one more than its index.
	Verdict Verdict
	Ended   Tick
	Failed  uint8
	// Line is on the radio until Silence.
	Line    uint8
	Silence Tick

	Squads [MaxSquads]Squad
	Goals  [MaxGoals]Goal
	Cues   [MaxCues]Cue
}

// Pose is a point on the ground, and a heading.
type Pose struct {
	Position fixed.Vec3
	Yaw      fixed.Angle
}

// Squad is a mission's group of units, whose ids run on from First. It has not appeared while that is NoUnit.
type Squad struct {
	First UnitID
	// Alive counts its members. Once it has Left, they are safe and no longer in the game.
	Alive uint8
	Left  bool
	// Health is the share that they have left between them.
	Health fixed.Num
	// Lead is where its first living member is, or last was.
	Lead Pose
	// Duty is the index of its orders, and Legs is how far each member has got along their route.
	Duty uint8
	Legs [MaxSquadSize]uint8
	// Stalled is how long all of it has stood idle on a journey.
	Stalled Tick
}

// Goal is how one objective of a mission stands.
type Goal struct {
	Verdict   Verdict
	Count, Of int32
	// Began is when it was set, Held how long it has been met, and Exposed how long its ceiling has been broken.
	Began, Held, Exposed Tick
	// Fallen has a bit for each of its structures.
	Fallen uint32
	// Mark is the place that it is about, and Next the gate after that.
	Mark, Next fixed.Vec3
}

// Cue is something that happens once in a mission.
type Cue struct {
	// Due is set when it is Triggered.
	Due             Tick
	Triggered, Done bool
}
