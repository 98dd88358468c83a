from functools import cache


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        if not nums:
            return True

        # How far the player to move finishes ahead on nums[i..j].
        @cache  # the memo: it keeps each result
        def margin(i: int, j: int) -> int:
            if i == j:
                return nums[i]
            return max(nums[i] - margin(i + 1, j), nums[j] - margin(i, j - 1))

        return margin(0, len(nums) - 1) >= 0
