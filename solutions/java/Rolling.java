class Solution {
    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        if (n == 0) {
            return true;
        }
        // After pass i, line[j] is the table's dp[i][j].
        int[] line = new int[n];
        for (int i = n - 1; i >= 0; i--) {
            line[i] = nums[i];
            for (int j = i + 1; j < n; j++) {
                line[j] = Math.max(nums[i] - line[j], nums[j] - line[j - 1]);
            }
        }
        return line[n - 1] >= 0;
    }
}
