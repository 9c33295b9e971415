package town

import (
	"sync"

	"voxelstrike/fixed"
)

// A place's name is a head and a tail. Each kind of site has tails of its own, so a name hints at what is there.
var (
	heads = [...]string{
		"Alder", "Ansel", "Arken", "Bracken", "Brinn", "Calder", "Corran", "Crag", "Darrow", "Dunner", "Elver", "Esker",
		"Fallow", "Fenner", "Garrow", "Gorse", "Halder", "Heron", "Iller", "Isen", "Jarl", "Juniper", "Keld", "Kittle",
		"Larch", "Lorn", "Marrow", "Merl", "Nettle", "Norren", "Orrel", "Osier", "Pellam", "Plover", "Quarl", "Rannel",
		"Rook", "Sallow", "Skerry", "Tarn", "Teasel", "Ullen", "Varn", "Vesper", "Wether", "Wren", "Yarrow", "Zell",
	}
	tails = [...][8]string{
		Village:  {"by", "combe", "cote", "dene", "fold", "mead", "stead", "thorpe"},
		City:     {"burgh", "caster", "gard", "gate", "market", "minster", "mont", "wark"},
		Airfield: {" Airfield", " Down", " Field", " Flats", " Heath", " Level", " Moor", " Strip"},
		Harbour:  {" Docks", " Harbour", "haven", " Landing", "mouth", "port", " Quay", " Wharf"},
		Base:     {" Barracks", " Bastion", " Camp", " Depot", " Garrison", " Keep", " Post", " Redoubt"},
	}
)

var placeNames = sync.OnceValue(func() (all [len(tails)][]string) {
	for kind := range tails {
		for _, head := range heads {
			for _, tail := range tails[kind] {
				all[kind] = append(all[kind], head+tail)
			}
		}
	}
	return all
})

// Name returns what the place is called, which follows from its kind and seed. It allocates nothing after the first call.
func (s *Site) Name() string {
	choices := placeNames()[s.Kind]
	dice := fixed.NewStream(s.Seed)
	return choices[dice.Uint64()%uint64(len(choices))]
}
