package lesson

import (
	"fmt"
	"math/big"

	"github.com/winner/winner/internal/fusion"
)

// A Method is one way to solve the game.
type Method struct {
	ID, Name    string
	Time, Space string
	How         string
	Step        string // what is counted as one step of it
}

// Methods are in the order of CountWork, which is from the slowest.
var Methods = []Method{
	{"recursion", "Plain recursion", "O(2ⁿ)", "O(n)", "It plays out every game.",
		"A step is one call."},
	{"memo", "Memo", "O(n²)", "O(n²)", "Recursion that remembers each sub-row.",
		"A step is one call, even if the memo answers it."},
	{"table", "Table", "O(n²)", "O(n²)", "The same cells, filled by loops.",
		"A step is filling one cell."},
	{"rolling", "Rolling line", "O(n²)", "O(n)", "One line of the table, overwritten.",
		"A step is writing one cell of the line."},
	{"linear", "Linear", "O(n)", "O(n)", "Tomasz Idziaszek's fusion of peaks.",
		"A step is reading a number, fusing a peak or taking an end."},
}

// Work is what one method does on a row.
type Work struct {
	Method string `json:"method"`
	Steps  string `json:"steps"` // in decimal; plain recursion's may not fit an int64
	Of     string `json:"of"`    // what a step is
}

// recursionCalls is how many calls plain recursion makes on n numbers: one, and
// two on n − 1.
func recursionCalls(n int) *big.Int {
	one := big.NewInt(1)
	return new(big.Int).Sub(new(big.Int).Lsh(one, uint(n)), one)
}

// memoCalls is how many calls the recursion makes with a memo: the first, and two
// for each sub-row of two or more numbers.
func memoCalls(n int) int { return min(n, 1) + n*(n-1) }

// CountWork counts the steps of plain recursion and of each method on nums.
func CountWork(nums []int64) []Work {
	n, left := len(nums), len(fusion.Blocks(nums, nil))
	cells, fusions := n*(n+1)/2, (n-left)/2
	call, cell := "calls", "cells"
	if n == 1 {
		call, cell = "call", "cell"
	}
	return []Work{
		{"recursion", recursionCalls(n).String(), call},
		{"memo", fmt.Sprint(memoCalls(n)), call},
		{"table", fmt.Sprint(cells), cell + ", all kept"},
		{"rolling", fmt.Sprint(cells), fmt.Sprintf("%s, %d kept", cell, n)},
		{"linear", fmt.Sprint(n + fusions + left), fmt.Sprintf("steps: %d read, %d fused, %d taken", n, fusions, left)},
	}
}
