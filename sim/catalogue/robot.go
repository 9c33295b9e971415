package catalogue

// Robot walks on two legs.
type Robot struct{}
