package solve

import "slices"

// pageSize is the length of a rowBuffer's pages. Tests lower it.
var pageSize = 1 << 16

// A rowBuffer collects a row of unknown length. One growing slice would leave
// several times the row's size behind it as garbage, so a long row is kept in
// pages and copied once, which takes 16 bytes a number at the peak.
type rowBuffer struct {
	pages [][]int64
	last  []int64 // the page being filled; a short row has no other
}

func (b *rowBuffer) Append(nums []int64) error {
	for len(b.last)+len(nums) > pageSize {
		room := pageSize - len(b.last)
		b.pages = append(b.pages, append(b.last, nums[:room]...))
		b.last, nums = make([]int64, 0, pageSize), nums[room:]
	}
	b.last = append(b.last, nums...)
	return nil
}

// take empties b and returns its row, with front before it. The next row may overwrite it.
func (b *rowBuffer) take(front []int64) []int64 {
	nums := b.last
	if len(front) > 0 || len(b.pages) > 0 {
		parts := append([][]int64{front}, b.pages...)
		nums = slices.Concat(append(parts, b.last)...)
	}
	b.pages, b.last = nil, b.last[:0]
	return nums
}
