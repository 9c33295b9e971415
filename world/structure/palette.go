package structure

var (
	concrete = finish{Concrete, Colour{140, 137, 130}}
	steel    = finish{Paint, Colour{112, 118, 124}}
	darkIron = finish{Paint, Colour{52, 56, 60}}
	white    = finish{Paint, Colour{196, 196, 190}}
	plant    = finish{Corrugated, Colour{132, 136, 138}}
	timber   = finish{Planks, Colour{112, 90, 66}}
	hazard   = finish{Hazard, Colour{200, 156, 30}}
	beacon   = finish{Lamp, Colour{255, 226, 160}}
	mast     = finish{Bands, signalRed}

	signalRed = Colour{168, 44, 34}
	cinders   = Colour{58, 54, 52}
	copper    = Colour{88, 128, 114}

	plasters = []Colour{
		{198, 190, 170}, {200, 196, 186}, {196, 170, 118}, {190, 152, 126}, {158, 172, 178}, {198, 182, 140},
	}
	bricks  = []Colour{{138, 78, 58}, {152, 98, 70}, {116, 72, 60}, {166, 136, 98}}
	stones  = []Colour{{178, 166, 142}, {160, 154, 144}, {186, 180, 168}, {164, 136, 112}, {112, 108, 106}}
	glazes  = []Colour{{74, 112, 142}, {68, 110, 112}, {48, 68, 98}, {124, 140, 150}, {58, 92, 132}, {40, 48, 56}}
	roofs   = []Colour{{150, 72, 48}, {164, 90, 56}, {128, 60, 46}, {150, 72, 48}, {76, 80, 90}, {100, 76, 62}}
	slates  = []Colour{{70, 76, 88}, {84, 88, 94}, copper, {138, 70, 50}}
	sheets  = []Colour{{150, 156, 160}, {74, 106, 138}, {172, 166, 148}, {132, 72, 56}, {88, 120, 104}}
	boards  = []Colour{{134, 50, 40}, {104, 80, 58}, {120, 46, 38}, {86, 78, 70}}
	drabs   = []Colour{{92, 100, 70}, {124, 118, 88}, {84, 94, 78}}
	girders = []Colour{{164, 58, 38}, {190, 192, 190}, {58, 104, 92}, {62, 98, 142}}
	hulls   = []Colour{{36, 52, 92}, {44, 46, 50}, {128, 44, 36}, {38, 84, 72}}
	cranes  = []Colour{{186, 62, 36}, {48, 98, 156}, {200, 150, 36}}
)
