#include <algorithm>
#include <vector>

class Solution {
public:
    bool predictTheWinner(std::vector<int>& nums) {
        int n = static_cast<int>(nums.size());
        if (n == 0) {
            return true;
        }
        // dp[i][j]: how far the player to move finishes ahead on nums[i..j].
        std::vector<std::vector<int>> dp(n, std::vector<int>(n));
        for (int i = n - 1; i >= 0; i--) {
            dp[i][i] = nums[i];
            for (int j = i + 1; j < n; j++) {
                dp[i][j] = std::max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1]);
            }
        }
        return dp[0][n - 1] >= 0;
    }
};
