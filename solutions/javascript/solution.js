/**
 * @param {number[]} nums
 * @returns {boolean}
 */
function predictTheWinner(nums) {
  const n = nums.length;
  if (n === 0) {
    return true;
  }
  // dp[i][j]: how far the player to move finishes ahead on nums[i..j].
  const dp = nums.map(() => new Array(n).fill(0));
  for (let i = n - 1; i >= 0; i--) {
    dp[i][i] = nums[i];
    for (let j = i + 1; j < n; j++) {
      dp[i][j] = Math.max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1]);
    }
  }
  return dp[0][n - 1] >= 0;
}
