package scene

import "time"

// Cost is what one frame asked of a renderer.
type Cost struct {
	Draws        int
	UploadBytes  int // copied into the renderer's own memory
	TerrainBytes int // the land's share of the uploads
	// Strips counts those taken up, and LandTime is the CPU's time for them, the craters and the structures.
	Strips   int
	LandTime time.Duration
}

// Timing is how long all passes of one name took in one frame.
type Timing struct {
	Name string
	Time time.Duration
}

// Total is the time of all the passes.
func Total(timings []Timing) (total time.Duration) {
	for _, t := range timings {
		total += t.Time
	}
	return total
}
