#include <algorithm>
#include <vector>

class Solution {
public:
    bool predictTheWinner(std::vector<int>& nums) {
        int n = static_cast<int>(nums.size());
        if (n == 0) {
            return true;
        }
        // After pass i, line[j] is the table's dp[i][j].
        std::vector<int> line(n);
        for (int i = n - 1; i >= 0; i--) {
            line[i] = nums[i];
            for (int j = i + 1; j < n; j++) {
                line[j] = std::max(nums[i] - line[j], nums[j] - line[j - 1]);
            }
        }
        return line[n - 1] >= 0;
    }
};
