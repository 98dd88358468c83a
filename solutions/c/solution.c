#include <stdbool.h>
#include <stdlib.h>

bool predictTheWinner(int* nums, int numsSize) {
    int n = numsSize;
    if (n == 0) {
        return true;
    }
    // dp[i][j]: how far the player to move finishes ahead on nums[i..j].
    int (*dp)[n] = calloc(n, sizeof *dp);  // n lines of n ints
    for (int i = n - 1; i >= 0; i--) {
        dp[i][i] = nums[i];
        for (int j = i + 1; j < n; j++) {
            int left = nums[i] - dp[i + 1][j];
            int right = nums[j] - dp[i][j - 1];
            dp[i][j] = left > right ? left : right;
        }
    }
    bool wins = dp[0][n - 1] >= 0;
    free(dp);
    return wins;
}
