#include <stdbool.h>
#include <stdlib.h>

// A margin may be 0, so 0 cannot mean "not known yet".
typedef struct {
    bool known;
    int margin;
} Entry;

// How far the player to move finishes ahead on nums[i..j].
static int margin(int* nums, int n, Entry memo[n][n], int i, int j) {
    if (i == j) {
        return nums[i];
    }
    if (!memo[i][j].known) {
        int left = nums[i] - margin(nums, n, memo, i + 1, j);
        int right = nums[j] - margin(nums, n, memo, i, j - 1);
        memo[i][j] = (Entry){true, left > right ? left : right};
    }
    return memo[i][j].margin;
}

bool predictTheWinner(int* nums, int numsSize) {
    int n = numsSize;
    if (n == 0) {
        return true;
    }
    Entry (*memo)[n] = calloc(n, sizeof *memo);  // n lines of n, none known
    bool wins = margin(nums, n, memo, 0, n - 1) >= 0;
    free(memo);
    return wins;
}
