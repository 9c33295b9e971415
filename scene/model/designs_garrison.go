package model

var garrisonDesigns = []design{
	{"rifleman", rifleman, small},
	{"rocketeer", rocketeer, small},
}
