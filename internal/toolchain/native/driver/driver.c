/* Runs a C or C++ function as the judges do. Package protocol has what it says. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "winner_driver.h"

/* Fills the stack below the caller, so that what a solution finds in an
 * uninitialised array depends on the run and not on earlier calls. */
__attribute__((noinline)) static void fill_stack(int byte) {
    char space[1 << 16];
    memset(space, byte, sizeof space);
    __asm__ volatile("" : : "r"(space) : "memory");
}

static long long nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

void winner_answer_rows(const char *name, winner_function *call) {
    FILE *rows = fopen(getenv("WINNER_ROWS"), "r");
    int fill = atoi(getenv("WINNER_FILL")), length;
    if (!getenv("WINNER_QUIET")) setvbuf(stdout, NULL, _IONBF, 0); /* or a crash would lose the last prints */
    fprintf(stderr, "\036winner ready %s\n", name);
    fflush(stderr);
    while (fscanf(rows, "%d", &length) == 1) {
        /* Exactly this long, so that the sanitizer sees a step past the end. */
        int *nums = (int *)malloc(length * sizeof *nums), is_bool;
        for (int i = 0; i < length; i++)
            if (fscanf(rows, "%d", &nums[i]) != 1) abort();

        fill_stack(fill);
        long long start = nanoseconds(), value = call(nums, length, &is_bool), took = nanoseconds() - start;
        fflush(stdout);
        if (is_bool)
            fprintf(stderr, "\036winner %lld %s\n", took, value ? "true" : "false");
        else
            fprintf(stderr, "\036winner %lld %lld\n", took, value);
        fflush(stderr);
        free(nums);
    }
    exit(0);
}

void winner_run_program(winner_program *run) {
    run();
    exit(0);
}

int winner_variant(void) { return atoi(getenv("WINNER_VARIANT")); }

/* For a solution that has no main. */
__attribute__((weak)) int main(void) { return 0; }
