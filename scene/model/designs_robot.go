package model

// walking is the grade of a robot that does not fold.
var walking = grade{boxes: 2400, plateM: 1.1}

var robotDesigns = []design{
	{"colossus", colossus, giant},
	{"seraph", seraph, giant},
	{"stilt", stilt, usual},
	{"ogre", ogre, walking},
	{"ronin", ronin, walking},
	{"belfry", belfry, walking},
	{"augur", augur, walking},
	{"furnace", furnaceRobot, walking},
}
