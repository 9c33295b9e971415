package model

var robotDesigns = []design{
	{"colossus", colossus, giant},
	{"seraph", seraph, giant},
}
