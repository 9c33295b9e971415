package stage

import (
	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/sim/weather"
)

// skies is how each weather looks, apart from its wind.
var skies = map[string]scene.Weather{
	"fair":     {Cover: 0.37, HighCover: 0.55, BaseM: 1400, ThicknessM: 1100, Haze: 0.1, Mist: 0.02},
	"clear":    {BaseM: 1400, ThicknessM: 1100, Haze: 0.05},
	"overcast": {Cover: 0.9, HighCover: 0.4, BaseM: 1400, ThicknessM: 900, Haze: 0.18, Mist: 0.025, Gloom: 0.3},
	"mist":     {Cover: 0.15, HighCover: 0.7, BaseM: 1600, ThicknessM: 700, Haze: 0.22, Mist: 1},
	"rain":     {Rain: 0.5, Cover: 0.95, HighCover: 0.4, BaseM: 1200, ThicknessM: 1200, Haze: 0.38, Mist: 0.08, Gloom: 0.55},
	"snow":     {Snow: 1, Cover: 0.95, BaseM: 1300, ThicknessM: 900, Haze: 0.8, Mist: 0.07, Gloom: 0.2},
	"storm":    {Rain: 1, Cover: 1, HighCover: 0.6, BaseM: 1100, ThicknessM: 1700, Haze: 0.32, Mist: 0.04, Gloom: 0.9, Thunder: 0.7},
}

// Under is the looks at an hour and in a weather. One that is unknown is the usual one.
func (l Looks) Under(hour fixed.Num, key string) Looks {
	w := weather.Called(key)
	l.Hour, l.Weather = Float(hour), skies[w.Key]
	l.Weather.Wind = narrow(w.Wind)
	return l
}
