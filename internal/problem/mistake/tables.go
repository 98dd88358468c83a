package mistake

import "slices"

// near is the cells that dp[i][j] may read. Those of empty sub-rows are 0.
type near struct {
	noLeft, noRight int64 // dp[i+1][j], dp[i][j-1]
	noLefts         int64 // dp[i+2][j]
	noEnds          int64 // dp[i+1][j-1]
	noRights        int64 // dp[i][j-2]
}

// fill returns dp[0][n-1] of the table that cell defines, except that the cells
// of sub-rows of length skip are left at 0.
func fill(n, skip int, cell func(i, j int, dp *near) int64) int64 {
	// Three diagonals: the sub-rows of this length, and of one and two fewer.
	this, one, two := make([]int64, n+2), make([]int64, n+2), make([]int64, n+2)
	var dp near
	for length := 1; length <= n; length++ {
		this, one, two = two, this, one
		clear(this)
		for i := 0; i+length <= n && length != skip; i++ {
			dp.noLeft, dp.noRight = one[i+1], one[i]
			dp.noLefts, dp.noEnds, dp.noRights = two[i+2], two[i+1], two[i]
			this[i] = cell(i, i+length-1, &dp)
		}
	}
	return this[0]
}

// The three right ways to write the table: by margins, by scores with the sum of
// each sub-row, and by scores two moves at a time. T is the width of a cell.

func byMargins[T int32 | int64](a []int64, skip int) int64 {
	return fill(len(a), skip, func(i, j int, dp *near) int64 {
		return int64(max(T(a[i]-dp.noLeft), T(a[j]-dp.noRight)))
	})
}

func bySum[T int32 | int64](a []int64, skip int) int64 {
	before := make([]int64, len(a)+1)
	for i, v := range a {
		before[i+1] = before[i] + v
	}
	return fill(len(a), skip, func(i, j int, dp *near) int64 {
		return int64(T(before[j+1] - before[i] - min(dp.noLeft, dp.noRight)))
	})
}

func byPairs[T int32 | int64](a []int64, skip int) int64 {
	return fill(len(a), skip, func(i, j int, dp *near) int64 {
		return int64(max(T(a[i]+min(dp.noLefts, dp.noEnds)), T(a[j]+min(dp.noEnds, dp.noRights))))
	})
}

func margins(skip int) strategy {
	return func(a []int64) guess { return fromMargin(a, byMargins[int64](a, skip)) }
}

func scoresBySum(skip int) strategy {
	return func(a []int64) guess { return fromScore(a, bySum[int64](a, skip)) }
}

func scoresByPairs(skip int) strategy {
	return func(a []int64) guess { return fromScore(a, byPairs[int64](a, skip)) }
}

// floored halves as Python does. It differs only once a margin is wrong.
func floored(s strategy) strategy {
	return func(a []int64) guess { return guess{first: (sum(a) + s(a).margin) >> 1} }
}

func wrap(v int64) int64 { return int64(int32(v)) }

func margins32(sumToo bool) strategy {
	return func(a []int64) guess {
		g := fromMargin(a, byMargins[int32](a, 0))
		if sumToo {
			g.first = wrap(sum(a)+g.margin) / 2
		}
		return g
	}
}

func scoresBySum32(a []int64) guess   { return wrapped(fromScore(a, bySum[int32](a, 0))) }
func scoresByPairs32(a []int64) guess { return wrapped(fromScore(a, byPairs[int32](a, 0))) }
func printed32(a []int64) guess       { return wrapped(perfect(a)) }
func sum32(a []int64) guess           { return guess{first: (wrap(sum(a)) + perfect(a).margin) / 2} }
func wrapped(g guess) guess           { return guess{wrap(g.first), wrap(g.margin)} }

func withoutLast(a []int64) guess  { return perfect(a[:len(a)-1]) }
func withoutFirst(a []int64) guess { return perfect(a[1:]) }
func zeroAppended(a []int64) guess { return perfect(append(slices.Clone(a), 0)) }

// marginOf takes only the margin from s, and the score from the true sum.
func marginOf(s strategy) strategy {
	return func(a []int64) guess { return fromMargin(a, s(a).margin) }
}

func cooperation(a []int64) guess {
	return fromScore(a, fill(len(a), 0, func(i, j int, dp *near) int64 {
		return max(a[i]+max(dp.noLefts, dp.noEnds), a[j]+max(dp.noEnds, dp.noRights))
	}))
}

func greedyOpponent(leftOnTies bool) strategy {
	return func(a []int64) guess {
		return fromMargin(a, fill(len(a), 0, func(i, j int, dp *near) int64 {
			left, right := a[i]-dp.noLeft, a[j]-dp.noRight
			if firstMoves := (len(a)-(j-i+1))%2 == 0; firstMoves {
				return max(left, right)
			}
			if a[i] > a[j] || a[i] == a[j] && leftOnTies {
				return left
			}
			return right
		}))
	}
}

// settlesOnSubRows keeps the first end tried if it does not lose the sub-row.
func settlesOnSubRows(leftFirst bool) strategy {
	return func(a []int64) guess {
		return guess{margin: fill(len(a), 0, func(i, j int, dp *near) int64 {
			tried, other := a[i]-dp.noLeft, a[j]-dp.noRight
			if !leftFirst {
				tried, other = other, tried
			}
			if tried >= 0 {
				return tried
			}
			return max(tried, other)
		})}
	}
}

// topDown fills line 0 first, when line 1 holds at most its diagonal cell.
func topDown(diagonalFirst bool) strategy {
	return func(a []int64) guess {
		margin := a[0]
		for j := 1; j < len(a); j++ {
			var below int64
			if j == 1 && diagonalFirst {
				below = a[1]
			}
			margin = max(a[0]-below, a[j]-margin)
		}
		return fromMargin(a, margin)
	}
}
