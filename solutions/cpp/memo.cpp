#include <algorithm>
#include <optional>
#include <vector>

class Solution {
public:
    bool predictTheWinner(std::vector<int>& nums) {
        int n = static_cast<int>(nums.size());
        if (n == 0) {
            return true;
        }
        memo.assign(n, std::vector<std::optional<int>>(n));
        return margin(nums, 0, n - 1) >= 0;
    }

private:
    // Empty means "not known yet". 0 cannot, since a margin may be 0.
    std::vector<std::vector<std::optional<int>>> memo;

    // How far the player to move finishes ahead on nums[i..j].
    int margin(const std::vector<int>& nums, int i, int j) {
        if (i == j) {
            return nums[i];
        }
        if (!memo[i][j].has_value()) {
            int left = nums[i] - margin(nums, i + 1, j);
            int right = nums[j] - margin(nums, i, j - 1);
            memo[i][j] = std::max(left, right);
        }
        return *memo[i][j];
    }
};
