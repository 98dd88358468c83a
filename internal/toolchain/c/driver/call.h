/* This follows a solution, with its type of number and its call filled in. */
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
static winner_long winner_call(winner_int *winner_nums, winner_int winner_length, winner_int *winner_is_bool) {
    NUMBER *winner_row = __builtin_malloc(winner_length * sizeof *winner_row);
    for (winner_int winner_i = 0; winner_i < winner_length; winner_i++) winner_row[winner_i] = winner_nums[winner_i];
    __auto_type winner_value = CALL;
    *winner_is_bool = _Generic(winner_value, _Bool: 1, default: 0);
    __builtin_free(winner_row);
    return winner_value;
}
