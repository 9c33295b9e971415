package shaders

// The bindings of what machines wear: paint, wounds and shields.
const (
	BindLiveries = firstDamageBinding + iota
	BindHarms
	BindWounds
	BindShields
)

// The lengths of their lists.
const (
	MaxSides   = 8
	MaxRipples = 6 // on a shield
)

var damageDefines = map[string]int{
	"BIND_LIVERIES": BindLiveries, "BIND_HARMS": BindHarms, "BIND_WOUNDS": BindWounds, "BIND_SHIELDS": BindShields,
	"MAX_SIDES": MaxSides, "MAX_SHIELD_RIPPLES": MaxRipples,
}
