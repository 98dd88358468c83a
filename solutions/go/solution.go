package solution

func predictTheWinner(nums []int) bool {
	n := len(nums)
	if n == 0 {
		return true
	}
	// dp[i][j]: how far the player to move finishes ahead on nums[i..j].
	dp := make([][]int, n)
	for i := n - 1; i >= 0; i-- {
		dp[i] = make([]int, n)
		dp[i][i] = nums[i]
		for j := i + 1; j < n; j++ {
			dp[i][j] = max(nums[i]-dp[i+1][j], nums[j]-dp[i][j-1])
		}
	}
	return dp[0][n-1] >= 0
}
