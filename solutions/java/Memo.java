class Solution {
    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        if (n == 0) {
            return true;
        }
        // null means "not known yet". 0 cannot, since a margin may be 0.
        Integer[][] memo = new Integer[n][n];
        return margin(nums, 0, n - 1, memo) >= 0;
    }

    // How far the player to move finishes ahead on nums[i..j].
    private int margin(int[] nums, int i, int j, Integer[][] memo) {
        if (i == j) {
            return nums[i];
        }
        if (memo[i][j] == null) {
            int left = nums[i] - margin(nums, i + 1, j, memo);
            int right = nums[j] - margin(nums, i, j - 1, memo);
            memo[i][j] = Math.max(left, right);
        }
        return memo[i][j];
    }
}
