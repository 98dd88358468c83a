class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        if n == 0:
            return True
        # dp[i][j]: how far the player to move finishes ahead on nums[i..j].
        dp = [[0] * n for _ in range(n)]
        for i in range(n - 1, -1, -1):
            dp[i][i] = nums[i]
            for j in range(i + 1, n):
                dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])
        return dp[0][n - 1] >= 0
