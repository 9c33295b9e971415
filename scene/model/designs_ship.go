package model

var shipDesigns = []design{
	{"marlin", marlin, usual},
	{"halberd", halberd, bigShip},
	{"citadel", citadel, bigShip},
	{"minnow", minnow, usual},
	{"skipjack", skipjack, usual},
	{"mudlark", mudlark, usual},
	{"garfish", garfish, usual},
	{"sawfish", sawfish, usual},
	{"grampus", grampus, usual},
	{"narwhal", narwhal, usual},
	{"buckler", buckler, smallShip},
	{"obsidian", obsidian, smallShip},
	{"sovereign", sovereign, bigShip},
	{"haven", haven, bigShip},
}
