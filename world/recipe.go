package world

// Recipe is a kind of endless world that a player can ask for by its key.
type Recipe struct {
	Key     string
	Summary string
	New     func(seed uint64) Source
}

// Recipes lists the built-in worlds, the default first.
func Recipes() []Recipe {
	return []Recipe{
		{"highlands", "Green lowland between snow-capped ranges", NewEndless},
		{"hills", "Rolling hills with about 180 m of relief", NewHills},
	}
}
