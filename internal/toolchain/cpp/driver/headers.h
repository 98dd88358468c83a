// What the judges put before a C++ function, and what we need to call it. They come first,
// to be out of reach of the solution's macros.
#include <bits/stdc++.h>

// A winner_row becomes whichever kind of row the function takes.
struct winner_row {
    std::vector<int> ints;
    std::vector<long long> longs;

    winner_row(int *nums, int length) : ints(nums, nums + length), longs(nums, nums + length) {}
    ~winner_row() { std::cout.flush(); }

    operator std::vector<int> &() { return ints; }
    operator std::vector<long long> &() { return longs; }
    operator int *() { return ints.data(); }
    operator long long *() { return longs.data(); }
};

template <class Value> long long winner_result(Value value, int *is_bool) {
    *is_bool = std::is_same<Value, bool>::value;
    return value;
}

using namespace std;
