class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        if n == 0:
            return True
        # After pass i, line[j] is the table's dp[i][j].
        line = [0] * n
        for i in range(n - 1, -1, -1):
            line[i] = nums[i]
            for j in range(i + 1, n):
                line[j] = max(nums[i] - line[j], nums[j] - line[j - 1])
        return line[n - 1] >= 0
