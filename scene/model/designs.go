package model

import "slices"

// design is a model by its key, which for a vehicle is its key in the catalogue.
type design struct {
	key    string
	recipe func() recipe
	grade  grade
}

// grade is how richly a model is finished.
type grade struct {
	boxes  int     // the most that it shows at once
	plateM float32 // the side of a plate, or 0 for none
}

var (
	small   = grade{boxes: 300}
	fine    = grade{boxes: 1400, plateM: 0.45}
	usual   = grade{boxes: 1400, plateM: 0.85}
	bigShip = grade{boxes: 6000, plateM: 2.6}
	giant   = grade{boxes: 9000, plateM: 0.9}
)

var designs = slices.Concat(helicopterDesigns, planeDesigns, trackedDesigns, wheeledDesigns, shipDesigns, robotDesigns, garrisonDesigns, propDesigns)

var propDesigns = []design{
	// Ordnance.
	{"rocket", rocket, small},
	{"bomb", bomb, small},
	{"missile", guidedMissile, small},
	{"torpedo", torpedo, small},
	{"mine", mine, small},
	{"drone", loiteringDrone, small},
	{"cruiser", cruiseMissile, small},
	{"glider", glideBomb, small},
	{"balloon-mine", balloonMine, small},

	// The land's.
	{"pylon", pylon, small},
	{"pylon-far", farPylon, small},
	{"mast", flagMast, small},
	{"flag-blue", flagCloth(rgb(36, 120, 255)), small},
	{"flag-red", flagCloth(rgb(236, 34, 30)), small},
	{"flag-white", flagCloth(rgb(236, 236, 228)), small},
}
