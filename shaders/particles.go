package shaders

// The bindings of the particles' passes.
const (
	BindEffects = firstParticleBinding + iota
	BindKinds
	BindPages
	BindBirths
	BindParticles
	BindPuffs
	BindBins
	BindSplats
	BindRelief
	BindEnergy
	BindUnbent
	BindFades
	BindChangedSlots
	BindChangedBullets
)

// The sizes of the particle system.
const (
	PageParticles = GroupSize
	MaxPages      = 6144
	MaxKinds      = 48
	MaxFades      = 1024 // runs of particles that are being taken back

	MaxPuffs      = 8192 // in view
	PuffBytes     = 160  // what Puffs in puff.glsl holds for each
	PuffsPerGroup = 4    // that one workgroup sorts
	Bands         = 160  // columns of tiles that have a list of puffs, and as many rows
	SplatLayers   = 3
	ReliefSide    = 256

	BulletsPerGroup = 16
	DropsPerGroup   = 64
	MaxBeams        = 32
	MaxWells        = 8

	// Rain and snow repeat after this far and this long.
	WeatherSpanM     = 128
	WeatherPeriodSec = 1024
)

// The values of scene.Form. Those from FormPuff on are sorted, and the others splatted.
const (
	FormStreak = iota // a line along its motion
	FormChunk         // a tumbling shard
	FormPuff          // a billowing ball
	FormStrand        // a length of a trail
	FormGlare         // a soft light
	FormShock         // a shell, seen at its rim and where it cuts the land
)

var particleDefines = map[string]int{
	"BIND_EFFECTS": BindEffects, "BIND_KINDS": BindKinds, "BIND_PAGES": BindPages, "BIND_BIRTHS": BindBirths,
	"BIND_PARTICLES": BindParticles, "BIND_PUFFS": BindPuffs, "BIND_BINS": BindBins, "BIND_SPLATS": BindSplats,
	"BIND_RELIEF": BindRelief, "BIND_ENERGY": BindEnergy, "BIND_UNBENT": BindUnbent, "BIND_FADES": BindFades,
	"BIND_CHANGED_SLOTS": BindChangedSlots, "BIND_CHANGED_BULLETS": BindChangedBullets,
	"MAX_BEAMS": MaxBeams, "MAX_WELLS": MaxWells, "DROPS_PER_GROUP": DropsPerGroup,

	"PAGE_PARTICLES": PageParticles, "MAX_KINDS": MaxKinds, "MAX_PUFFS": MaxPuffs, "PUFFS_PER_GROUP": PuffsPerGroup,
	"TILE_BANDS": Bands, "RELIEF_SIDE": ReliefSide, "BULLETS_PER_GROUP": BulletsPerGroup,
	"WEATHER_SPAN_M": WeatherSpanM, "WEATHER_PERIOD_SEC": WeatherPeriodSec,

	"FORM_STREAK": FormStreak, "FORM_CHUNK": FormChunk, "FORM_PUFF": FormPuff, "FORM_STRAND": FormStrand,
	"FORM_GLARE": FormGlare, "FORM_SHOCK": FormShock,
}
