package lesson

import (
	"fmt"
	"slices"

	"github.com/winner/winner/internal/fusion"
)

// A Step of the linear method shows the row as it stands, and what is about to
// happen to the blocks from From up to To.
type Step struct {
	Kind   string  `json:"kind"` // "fuse", "take", or "done" for the last
	Blocks []Block `json:"blocks"`
	From   int     `json:"from"`
	To     int     `json:"to"`
	Says   string  `json:"says"`
}

// A Block is one number of the row, or Len of them fused.
type Block struct {
	Value Number `json:"value"`
	Len   int    `json:"len"`
}

func blocksOf(fused []fusion.Block, unread []int64) []Block {
	blocks := make([]Block, 0, len(fused)+len(unread))
	for _, b := range fused {
		blocks = append(blocks, Block{Number(b.Value), b.Len})
	}
	for _, v := range unread {
		blocks = append(blocks, Block{Number(v), 1})
	}
	return blocks
}

func fusionSteps(nums []int64) (steps []Step) {
	remainder := fusion.Blocks(nums, func(stack []fusion.Block, top fusion.Block) {
		read := top.Len
		for _, b := range stack {
			read += b.Len
		}
		blocks, n := blocksOf(append(slices.Clone(stack), top), nums[read:]), len(stack)
		x, m, y := blocks[n-2].Value, blocks[n-1].Value, blocks[n].Value
		says := fmt.Sprintf("%d is a peak between %d and %d. The three fuse into %d - %s + %s = %d.",
			m, x, y, x, m.Term(), y.Term(), x-m+y)
		steps = append(steps, Step{"fuse", blocks, n - 2, n + 1, says})
	})

	blocks, lead := blocksOf(remainder, nil), "No peak is left, so the larger end is always best. "
	var margin Number
	for block, left := range fusion.Play(remainder) {
		step := Step{Kind: "take", Blocks: blocks}
		player, sign, before, value := "first", "+", margin, Number(block.Value)
		if (len(remainder)-len(blocks))%2 == 0 {
			margin += value
		} else {
			player, sign, margin = "second", "-", margin-value
		}
		end := "left"
		if left {
			blocks = blocks[1:]
		} else {
			end, step.From, blocks = "right", len(blocks)-1, blocks[:len(blocks)-1]
		}
		step.To = step.From + 1
		step.Says = fmt.Sprintf("%sThe %s player takes %d from the %s", lead, player, value, end)
		if block.Len > 1 {
			step.Says += fmt.Sprintf(", which stands for %d moves at that end", block.Len)
		}
		step.Says += fmt.Sprintf(". The margin so far is %d %s %s = %d.", before, sign, value.Term(), margin)
		steps, lead = append(steps, step), ""
	}
	says := fmt.Sprintf("Nothing is left. The margin is %d, just as the table has it.", margin)
	return append(steps, Step{Kind: "done", Blocks: blocks, Says: says})
}
