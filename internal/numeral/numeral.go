// Package numeral writes whole numbers for people to read.
package numeral

import (
	"fmt"
	"strings"
)

// Grouped writes a whole number with commas between its groups of three digits. It may be of
// any integer type, a *big.Int, or already in decimal.
func Grouped(number any) string {
	text := fmt.Sprint(number)
	sign := strings.Count(text, "-")
	for at := len(text) - 3; at > sign; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}
