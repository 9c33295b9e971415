package panel

// run is a vector that the compiler keeps in registers, as it does not an array.
type run struct{ x, y, z float32 }

func runOf(v *vec) run                         { return run{v[0], v[1], v[2]} }
func (a run) plus(b run) run                   { return run{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a run) minus(b run) run                  { return run{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a run) times(k float32) run              { return run{a.x * k, a.y * k, a.z * k} }
func (a run) dot(b run) float32                { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a run) cross(b run) run                  { return run{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x} }
func (a run) towards(b run, share float32) run { return a.plus(b.minus(a).times(share)) }
func (a run) vec() vec                         { return vec{a.x, a.y, a.z} }
