package model

var garrisonDesigns = []design{
	{"rifleman", rifleman, small},
	{"rocketeer", rocketeer, small},
	{"marksman", marksman, small},
	{"gunner", gunner, small},
	{"fowler", fowler, small},
	{"sapper", sapper, small},
	{"mortarman", mortarman, small},
	{"spotter", spotter, small},
	{"pillbox", pillbox, usual},
	{"flak-pit", flakPit, usual},
	{"sam-site", samSite, usual},
	{"coast-gun", coastGun, usual},
	{"coil", coilTower, usual},
	{"warden", warden, usual},
	{"silo", silo, usual},
}
