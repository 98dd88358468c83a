package input

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/winner/winner/internal/testkit"
)

// A run must take the numbers up to the first odd one, and no more, with the
// vector kernel and without.
func TestARunStopsAtTheFirstOddNumber(t *testing.T) {
	plainNumber := rapid.StringMatching(`-?(0|[1-9][0-9]{0,13})`)
	negative := regexp.MustCompile(`^-(0|[1-9][0-9]*)$`)
	oddNumber := rapid.StringMatching(`|-?0[0-9]{1,15}|-?[1-9][0-9]{15,80}|[0-9]{0,9}[-+/:.é]{1,2}[0-9]{0,9}`).
		Filter(func(s string) bool { return !negative.MatchString(s) })
	testkit.Check(t, func(t *rapid.T) {
		for range 10 {
			gap := rapid.SampledFrom([]string{" ", "\r\n", ", ", ",\n      "}).Draw(t, "gap")
			n := rapid.IntRange(0, 200).Draw(t, "length")
			words := rapid.SliceOfN(plainNumber, n, n).Draw(t, "numbers")
			room := 400 - rapid.IntRange(0, 400).Draw(t, "room")
			start := rapid.IntRange(0, 40).Draw(t, "start")
			tail := oddNumber.Draw(t, "odd") + strings.Repeat(gap+"7", 70)
			text := []byte(strings.Repeat("9", start) + strings.Join(append(words, tail), gap))

			want, nums := newRun([]byte(gap), start), []int64{}
			for _, word := range words[:min(room, len(words))] {
				v, _ := strconv.ParseInt(word, 10, 64)
				nums = append(nums, v)
				want.count, want.start = want.count+1, want.start+len(word+gap)
				want.weight += uint64(max(v, -v))
			}
			for _, vector := range []bool{false, true} {
				got, dst := newRun([]byte(gap), start), make([]int64, room)
				if vector {
					got.parseVector(dst, text)
				}
				if got.parse(dst, text); got != want || !slices.Equal(dst[:got.count], nums) {
					t.Fatalf("%q, vector %v: got %+v, %v; want %+v", text, vector, got, dst, want)
				}
			}
		}
	})
}
