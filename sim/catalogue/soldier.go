package catalogue

// Soldier goes on foot.
type Soldier struct{}
