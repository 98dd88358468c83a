#include <stdbool.h>

bool predictTheWinner(int* nums, int numsSize) {
    if (numsSize == 0) {
        return true;
    }
    // After pass i, line[j] is the table's dp[i][j].
    int line[numsSize];
    for (int i = numsSize - 1; i >= 0; i--) {
        line[i] = nums[i];
        for (int j = i + 1; j < numsSize; j++) {
            int left = nums[i] - line[j];
            int right = nums[j] - line[j - 1];
            line[j] = left > right ? left : right;
        }
    }
    return line[numsSize - 1] >= 0;
}
