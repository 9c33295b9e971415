package model

var trackedDesigns = []design{
	{"bulwark", bulwark, usual},
	{"tremor", tremor, usual},
	{"stoat", stoat, usual},
	{"drummer", drummer, usual},
	{"mastodon", mastodon, usual},
	{"adder", adder, usual},
	{"salamander", salamander, usual},
	{"mattock", mattock, usual},
	{"thistle", thistle, usual},
	{"shepherd", shepherd, usual},
	{"lancet", lancet, usual},
	{"hailstorm", hailstorm, usual},
	{"cauldron", cauldron, usual},
	{"grandsire", grandsire, usual},
}
