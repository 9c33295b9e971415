package foley

import "voxelstrike/audio"

// sizeClass is a size that stands for all those near it, so that the bank does not grow with the catalogue. Those that are heard
// oftenest have the most takes.
type sizeClass struct {
	name  string
	size  float32
	takes uint32
	carry Carry
}

// Each list is in order of size.
var (
	hitClassesMM = []sizeClass{
		{"small", 9, 3, Carry{0.3, 12, audio.Normal}},
		{"medium", 30, 2, Carry{0.42, 22, audio.Normal}},
		{"large", 110, 1, Carry{0.6, 40, audio.Normal}},
	}
	crackClassesMM = []sizeClass{
		{"small", 9, 3, Carry{0.35, 6, audio.Normal}},
		{"medium", 30, 2, Carry{0.45, 10, audio.Normal}},
		{"large", 110, 1, Carry{0.6, 18, audio.Normal}},
	}
	blastClassesM = []sizeClass{
		{"tiny", 3, 1, Carry{0.6, 30, audio.Normal}},
		{"small", 7, 2, Carry{0.75, 45, audio.Normal}},
		{"medium", 13, 2, Carry{0.9, 62, audio.High}},
		{"large", 26, 2, Carry{1.1, 90, audio.High}},
		{"huge", 50, 1, Carry{1.3, 130, audio.High}},
	}
	wreckClassesM = []sizeClass{
		{"small", 10, 2, Carry{0.95, 65, audio.High}},
		{"large", 26, 1, Carry{1.2, 105, audio.High}},
	}
	crashClassesM  = []sizeClass{{"small", 10, 1, Carry{0.8, 55, audio.High}}, {"large", 26, 1, Carry{1, 90, audio.High}}}
	splashClassesM = []sizeClass{
		{"small", 2, 1, Carry{0.45, 20, audio.Normal}},
		{"medium", 8, 1, Carry{0.65, 40, audio.Normal}},
		{"large", 26, 1, Carry{0.9, 75, audio.High}},
	}
	collapseClassesM  = []sizeClass{{"small", 6, 1, Carry{0.6, 45, audio.Normal}}, {"large", 36, 1, Carry{1, 110, audio.High}}}
	collisionClassesT = []sizeClass{
		{"light", 3, 2, Carry{0.45, 12, audio.Normal}},
		{"medium", 40, 2, Carry{0.6, 22, audio.Normal}},
		{"heavy", 2000, 1, Carry{0.9, 60, audio.Normal}},
	}
	walkerClassesT = []sizeClass{
		{"soldier", 0.1, 3, Carry{0.18, 4, audio.Low}},
		{"light", 12, 1, Carry{0.35, 14, audio.Normal}},
		{"heavy", 120, 2, Carry{0.5, 30, audio.Normal}},
		{"colossal", 500, 2, Carry{0.7, 55, audio.Normal}},
	}
	robotClassesT   = []sizeClass{{"heavy", 120, 1, Carry{0.7, 35, audio.High}}, {"colossal", 500, 1, Carry{0.9, 65, audio.High}}}
	thunderClassesM = []sizeClass{{"near", 300, 1, Carry{1, 700, audio.High}}, {"far", 3000, 1, Carry{0.8, 2000, audio.Normal}}}
)

// sizedEffect is one sound in each of some classes.
type sizedEffect struct {
	classes []sizeClass
	effects []*Effect
}

func (b *Bank) addSized(key string, classes []sizeClass, clip func(size float32, seed int) audio.Clip) sizedEffect {
	sized := sizedEffect{classes: classes}
	for _, class := range classes {
		sized.effects = append(sized.effects, b.add(key+"-"+class.name, class.takes, class.carry,
			func(seed int) audio.Clip { return clip(class.size, seed) }))
	}
	return sized
}

// of is the effect whose class is nearest to a size, by ratio.
func (s *sizedEffect) of(size float32) *Effect {
	i := 0
	for i+1 < len(s.classes) && size*size > s.classes[i].size*s.classes[i+1].size {
		i++
	}
	return s.effects[i]
}
