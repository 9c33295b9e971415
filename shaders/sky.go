package shaders

// The bindings of the air and the clouds.
const (
	BindSky = firstSkyBinding + iota
	BindPools
	BindCloudMap
	BindBillows
	BindCloudLight
	BindCloudDepths
)

// The sizes of the air and the clouds.
const (
	PoolSide     = 128
	CloudMapSide = 512
	CloudTileM   = 1 << 15 // after which the clouds repeat
	BillowSide   = 64      // of a cube
	CloudColumns = 1536    // the most rays across a picture
	CloudRows    = 640
	BoltBranches = 12
	BoltSegments = 64
)

var skyDefines = map[string]int{
	"BIND_SKY": BindSky, "BIND_POOLS": BindPools, "BIND_CLOUD_MAP": BindCloudMap, "BIND_BILLOWS": BindBillows,
	"BIND_CLOUD_LIGHT": BindCloudLight, "BIND_CLOUD_DEPTHS": BindCloudDepths,
	"POOL_SIDE": PoolSide, "CLOUD_MAP_SIDE": CloudMapSide, "CLOUD_TILE_M": CloudTileM, "BILLOW_SIDE": BillowSide,
	"CLOUD_COLUMNS": CloudColumns, "CLOUD_ROWS": CloudRows, "BOLT_SEGMENTS": BoltSegments,
}
