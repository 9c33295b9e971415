package model

var shipDesigns = []design{
	{"marlin", marlin, usual},
	{"halberd", halberd, bigShip},
	{"citadel", citadel, bigShip},
}
