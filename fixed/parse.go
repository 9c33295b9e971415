package fixed

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

var decimal = regexp.MustCompile(`^[+-]?\d+(\.\d+)?$`)

// Parse returns the Num nearest to a decimal such as "-12.35". No float is
// involved, so the result is the same everywhere.
func Parse(text string) (Num, error) {
	const longest = 100 // characters, since the work grows with their square
	if len(text) > longest || !decimal.MatchString(text) {
		return 0, fmt.Errorf("%.40q is not a decimal number such as -12.35", text)
	}
	exact, _ := new(big.Rat).SetString(text)
	exact.Mul(exact, big.NewRat(int64(One), 1)).Add(exact, big.NewRat(1, 2))
	nearest := new(big.Int).Div(exact.Num(), exact.Denom())
	if !nearest.IsInt64() {
		return 0, fmt.Errorf("%s is outside ±%d", text, Max.Floor())
	}
	return Num(nearest.Int64()), nil
}

// String returns n as a decimal, rounded to four places.
func (n Num) String() string { return big.NewRat(int64(n), int64(One)).FloatString(4) }

// UnmarshalText is [Parse] for decoders, which hand over a number as written.
func (n *Num) UnmarshalText(text []byte) (err error) {
	*n, err = Parse(string(text))
	return err
}

// MarshalText writes the decimal of ten places or fewer that [Parse] reads as n.
func (n Num) MarshalText() ([]byte, error) {
	text := big.NewRat(int64(n), int64(One)).FloatString(10)
	return []byte(strings.TrimSuffix(strings.TrimRight(text, "0"), ".")), nil
}
