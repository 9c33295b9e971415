package model

var planeDesigns = []design{
	{"shrike", shrike, fine},
	{"petrel", petrel, fine},
	{"harrow", harrow, fine},
}
