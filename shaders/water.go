package shaders

// The bindings of the water's passes.
const (
	BindWater = firstWaterBinding + iota
	BindDisturbances
	BindRipples
	BindMirror
	BindRipplesWanted
)

// The sizes of the water's passes.
const (
	RippleSide       = 256
	RippleLayers     = 4
	DisturbanceWords = 8   // that have a bit for each disturbance
	WaterLoopSec     = 256 // after which all that moves on the water, but the trains, is as it was
)

var waterDefines = map[string]int{
	"BIND_WATER": BindWater, "BIND_DISTURBANCES": BindDisturbances, "BIND_RIPPLES": BindRipples, "BIND_MIRROR": BindMirror,
	"BIND_RIPPLES_WANTED": BindRipplesWanted,
	"RIPPLE_SIDE":         RippleSide, "RIPPLE_LAYERS": RippleLayers, "DISTURBANCE_WORDS": DisturbanceWords, "WATER_LOOP_SEC": WaterLoopSec,
}
