package kattis_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/winner/winner/internal/problem"
)

const valid, invalid = 42, 43

var integer = regexp.MustCompile(`-?\d+`)

// isValid is the oracle. It picks the integers out of any text, and then asks whether
// they make allowed rows that p would write as exactly that text.
func isValid(p problem.Problem, text string) bool {
	var rows [][]int64
	for i, line := range strings.Split(strings.TrimSuffix(text, "\n"), "\n") {
		if p.MaxGames > 0 && (i == 0 || i%2 == 1) || p.MaxGames == 0 && !p.IsFunction() && i == 0 {
			continue // a count
		}
		var row []int64
		for _, word := range integer.FindAllString(line, -1) {
			v, _ := strconv.ParseInt(word, 10, 64)
			row = append(row, v)
		}
		if rows = append(rows, row); !p.Allows(row) {
			return false
		}
	}
	return 1 <= len(rows) && len(rows) <= max(1, p.MaxGames) && p.Input(rows...) == text
}

// atTheLimits returns inputs on both sides of each of p's limits.
func atTheLimits(p problem.Problem) (inputs []string) {
	for _, n := range []int{0, 1, 2, 3, p.MaxLen - 1, p.MaxLen, p.MaxLen + 1, p.MaxLen + 2} {
		for _, first := range []int64{1, 2} { // both parities of the sum
			inputs = append(inputs, p.Input(append([]int64{first}, slices.Repeat([]int64{1}, n)...)[:n]))
		}
	}
	for _, v := range []int64{p.Min - 1, p.Min, p.Max, p.Max + 1, -1, 0, 1<<32 + 1, 1<<63 - 1, -1 << 63} {
		for _, other := range []int64{1, 2} {
			inputs = append(inputs, p.Input([]int64{v, other}), p.Input([]int64{other, v}))
		}
	}
	for _, games := range []int{0, 1, 2, p.MaxGames, p.MaxGames + 1} {
		inputs = append(inputs, p.Input(slices.Repeat(p.Samples[:1], games)...))
	}
	return append(inputs, p.Input(p.Samples[0], []int64{p.Max + 1}))
}

// misspelt returns text with one small change, in every way and at every place.
func misspelt(text string) (inputs []string) {
	inserts := []string{
		" ", "\n", "\r", "\t", "\x00", "\xff", "\ufeff", "0", "1", "-", "+", ",", ".", "[", "]",
		"1844674407370955161", // before 7, this makes 2⁶⁴ + 1
	}
	for i := range len(text) + 1 {
		before, after := text[:i], text[min(i+1, len(text)):]
		inputs = append(inputs, before, before+after, before+" "+after, before+"\n"+after, before+"-0"+after)
		for _, extra := range inserts {
			inputs = append(inputs, before+extra+text[i:])
		}
	}
	return inputs
}

func TestValidator(t *testing.T) {
	forEachPackage(t, func(t *testing.T, w written) {
		slowUnlessTypical(t, w.Problem)
		p, validate := w.Problem, compile(t, filepath.Join(w.dir, "input_validators", "validate.c"))
		data := w.glob("data/*/*.in")
		for _, path := range data {
			if out, code := validate(read(t, path)); code != valid {
				t.Errorf("%s: exit code %d, %s", filepath.Base(path), code, out)
			}
		}
		seen := map[int]int{}
		for _, input := range append(atTheLimits(p), misspelt(p.Input([]int64{7, 10}))...) {
			want := map[bool]int{true: valid, false: invalid}[isValid(p, input)]
			seen[want]++
			if out, code := validate(input); code != want || strings.HasPrefix(out, "line ") != (want == invalid) {
				t.Errorf("%.60q: exit code %d, want %d; it says %q", input, code, want, out)
			}
		}
		if len(data) != len(w.Cases) || seen[valid] < 10 || seen[invalid] < 100 {
			t.Errorf("too little was tried: %d files, and %v", len(data), seen)
		}
	})
}
