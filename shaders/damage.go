package shaders

// The bindings of what machines wear: paint, wounds and shields.
const (
	BindLiveries = firstDamageBinding + iota
)

var damageDefines = map[string]int{
	"BIND_LIVERIES": BindLiveries,
}
