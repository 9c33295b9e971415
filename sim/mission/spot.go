package mission

import (
	"fmt"
	"slices"
	"strings"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/motion"
)

// Spot is a place and a heading in words, as in "depot 300 north 50 left facing 90": a name or X,Z, then any steps
// from there, then perhaps a bearing to face.
type Spot struct {
	given  bool
	name   string
	anchor anchor
	// index is that of the anchor among the places, the kinds of town or the groups.
	index int
	// step is on the map, and stride in the anchor's own frame.
	step, stride fixed.Vec3
	faces        bool
	yaw          fixed.Angle
}

// anchor is what a spot is measured from. Those from atHere on move during a game.
type anchor uint8

const (
	atOrigin anchor = iota
	atHome
	atTown
	atPlace
	atHere
	atGroup
	atPlayer
)

// farthest bounds each number of a spot, and mostWords how many add up.
const (
	farthest  fixed.Metres = 1_000_000 * fixed.One
	mostWords              = 11
)

// The ways of a step: four on the map, and four from the anchor's heading.
var (
	ways  = []string{"north", "east", "south", "west", "ahead", "right", "behind", "left"}
	steps = [...]fixed.Vec3{{Z: -fixed.One}, {X: fixed.One}, {Z: fixed.One}, {X: -fixed.One}}
)

// UnmarshalText reads a spot, and leaves its name for the lint to look up.
func (s *Spot) UnmarshalText(text []byte) error {
	words := strings.Fields(string(text))
	*s = Spot{given: true}
	good := len(words)%2 == 1 && len(words) <= mostWords && s.readAnchor(words[0])
	for i := 1; good && i < len(words); i += 2 {
		good = s.readStep(words[i], words[i+1])
	}
	if !good {
		return fmt.Errorf(`%q is not a spot; write a name or X,Z and then any steps, as in "start 300 north 50 left facing 90"`, text)
	}
	return nil
}

func (s *Spot) readAnchor(word string) (good bool) {
	east, south, absolute := strings.Cut(word, ",")
	if !absolute {
		s.name = word
		return true
	}
	x, goodX := number(east)
	z, goodZ := number(south)
	s.step = fixed.Vec3{X: x, Z: z}
	return goodX && goodZ
}

func (s *Spot) readStep(first, second string) (good bool) {
	if first == "facing" {
		degrees, good := number(second)
		s.faces, s.yaw = true, fixed.WrapAngle(fixed.Radians(degrees))
		return good
	}
	distance, good := number(first)
	switch way := slices.Index(ways, second); {
	case way < 0:
		return false
	case way < len(steps):
		s.step = s.step.Add(steps[way].Scale(distance))
	default:
		s.stride = s.stride.Add(steps[way-len(steps)].Scale(distance))
	}
	return good
}

func number(word string) (n fixed.Num, good bool) {
	n, err := fixed.Parse(word)
	return n.Clamp(-farthest, farthest), err == nil && n.Abs() <= farthest
}

// from returns where the spot is, given where its anchor is.
func (s *Spot) from(anchor sim.Pose) sim.Pose {
	pose := sim.Pose{Position: offset(anchor, s.stride.X, -s.stride.Z).Add(s.step), Yaw: anchor.Yaw}
	if s.faces {
		pose.Yaw = s.yaw
	}
	return pose
}

func offset(from sim.Pose, right, ahead fixed.Metres) fixed.Vec3 {
	forward, starboard := motion.Compass(from.Yaw)
	return from.Position.Add(forward.Scale(ahead)).Add(starboard.Scale(right))
}
