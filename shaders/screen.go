package shaders

// The bindings of the passes that turn light into the picture.
const (
	BindScreen = firstScreenBinding + iota
	BindBright
	BindBrightCoarse
	BindGlow
	BindHistory
	BindLastHistory
	BindGraded
)

// The sizes of those passes.
const (
	ScreenTile   = 16 // invocations along a workgroup
	GlowPx       = 4  // pixels along a texel of the glow
	CoarseGlowPx = 16 // and of its wide part
	UpscaleTile  = 2*ScreenTile - 2
	MaxMovers    = 32
)

var screenDefines = map[string]int{
	"BIND_SCREEN": BindScreen, "BIND_BRIGHT": BindBright, "BIND_BRIGHT_COARSE": BindBrightCoarse, "BIND_GLOW": BindGlow,
	"BIND_HISTORY": BindHistory, "BIND_LAST_HISTORY": BindLastHistory, "BIND_GRADED": BindGraded,
	"SCREEN_TILE": ScreenTile, "GLOW_PX": GlowPx, "COARSE_GLOW_PX": CoarseGlowPx, "UPSCALE_TILE": UpscaleTile, "MAX_MOVERS": MaxMovers,
}
