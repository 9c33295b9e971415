package model

var planeDesigns = []design{
	{"shrike", shrike, fine},
	{"petrel", petrel, fine},
	{"harrow", harrow, fine},
	{"pipit", pipit, usual},
	{"tercel", tercel, usual},
	{"cormorant", cormorant, usual},
	{"pelican", pelican, usual},
	{"magpie", magpie, usual},
	{"roc", roc, usual},
	{"buzzard", buzzard, usual},
	{"avocet", avocet, usual},
	{"tusker", tusker, usual},
	{"needle", needle, usual},
	{"manta", manta, usual},
	{"firebrat", firebrat, usual},
	{"vandal", vandal, usual},
	{"corsac", corsac, usual},
	{"kite", kite, usual},
}
