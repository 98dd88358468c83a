package numeral

import (
	"math/big"
	"testing"
)

func TestGrouped(t *testing.T) {
	for want, number := range map[string]any{
		"0": 0, "999": 999, "1,000": 1000, "14,057": "14057", "-100": -100, "-1,000,000,000": int64(-1e9),
		"18,446,744,073,709,551,616": new(big.Int).Lsh(big.NewInt(1), 64),
	} {
		if got := Grouped(number); got != want {
			t.Errorf("Grouped(%v) = %s, want %s", number, got, want)
		}
	}
}
