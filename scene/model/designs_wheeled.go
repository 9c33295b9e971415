package model

var wheeledDesigns = []design{
	{"jackal", jackal, usual},
}
