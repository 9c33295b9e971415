package shaders

// The bindings of the lighting pass.
const (
	BindDepth = firstLightBinding + iota
	BindSurfaces
	BindNearest
	BindSunMap
	BindShadow // and one more for each further cascade
)

// The sizes of lighting.
const (
	MaxLights  = 32 // a bit for each fits in a word
	Cascades   = 3
	ShadowSide = 3072 // at the most detail; less uses the top left
	SunMapSide = 256
)

var lightDefines = map[string]int{
	"BIND_DEPTH": BindDepth, "BIND_SURFACES": BindSurfaces, "BIND_NEAREST": BindNearest, "BIND_SUN_MAP": BindSunMap,
	"BIND_SHADOW": BindShadow, "MAX_LIGHTS": MaxLights, "CASCADES": Cascades, "SHADOW_SIDE": ShadowSide, "SUN_MAP_SIDE": SunMapSide,
}
