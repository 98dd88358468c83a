/* This comes before a solution in C or C++, out of reach of its macros. */
#include <stdio.h>

static int winner_events;
static int winner_begin(int id) { return winner_events < 100000 && ++winner_events && fprintf(stderr, "\037winner %d ", id); }
static void winner_end(void) { fputs("\n", stderr); fflush(stderr); }

/* A small struct is shown as a list of whole numbers, each as wide as the widest. What is none looks too large. */
static void winner_show_fields(const void *v, size_t size, size_t width) {
    long long items[3];
    size_t k, count = size / width;
    for (k = 0; k < count && count <= 3 && (width == 4 || width == 8); k++) {
        int narrow;
        __builtin_memcpy(width == 4 ? (void *)&narrow : (void *)&items[k], (const char *)v + k * width, width);
        if (width == 4) items[k] = narrow;
        if (items[k] > 1LL << 44 || items[k] < -(1LL << 44)) break;
    }
    if (count < 2 || k < count) fputs("?", stderr);
    else for (k = 0; k < count; k++) fprintf(stderr, "%s%lld%s", k ? "," : "[", items[k], k + 1 < count ? "" : "]");
}

#ifdef __cplusplus
#include <type_traits>
#include <utility>

/* Of these, the one with the longest chain of Rank that suits a value shows it. */
template <int N> struct WinnerRank : WinnerRank<N - 1> {};
template <> struct WinnerRank<0> {};
template <class T> void winner_show(const T &v, WinnerRank<0>) {
#if __cplusplus >= 201703L
    if constexpr (std::is_class<T>::value && std::is_aggregate<T>::value) return winner_show_fields(&v, sizeof v, alignof(T));
#endif
    fputs("?", stderr);
}
template <class T, class = std::enable_if_t<std::is_arithmetic<T>::value>> void winner_show(const T &v, WinnerRank<4>) {
    if (std::is_same<T, bool>::value) fputs(v ? "true" : "false", stderr);
    else if (std::is_floating_point<T>::value) fprintf(stderr, "%.17g", (double)v);
    else fprintf(stderr, "%lld", (long long)v);
}
template <class T> auto winner_show(const T &v, WinnerRank<1>) -> decltype(void(v.begin()), void(v.size())) {
    if (v.size() > 24 || !std::is_arithmetic<std::decay_t<decltype(*v.begin())>>::value) return void(fputs("?", stderr));
    const char *gap = "";
    fputs("[", stderr);
    for (const auto &item : v) fputs(gap, stderr), winner_show(item, WinnerRank<4>()), gap = ",";
    fputs("]", stderr);
}
template <class T, class = std::enable_if_t<std::is_arithmetic<std::decay_t<decltype(std::declval<T>()[0])>>::value>>
auto winner_show(const T &v, WinnerRank<1>) -> decltype(void(*v), void(v - v)) { /* a pointer or an iterator */
    fprintf(stderr, "@%llu", (unsigned long long)&*v / sizeof *v);
}
template <class T> auto winner_show(const T &v, WinnerRank<2>) -> decltype(void(v.first), void(v.second)) {
    fputs("[", stderr), winner_show(v.first, WinnerRank<4>());
    fputs(",", stderr), winner_show(v.second, WinnerRank<4>()), fputs("]", stderr);
}
template <class T> auto winner_show(const T &v, WinnerRank<3>) -> decltype(void(v.c_str())) {
    fprintf(stderr, "\"%.60s\"", v.c_str());
}

template <class T> T winner_see(int id, T &&value) {
    if (winner_begin(id)) winner_show(value, WinnerRank<4>()), winner_end();
    return static_cast<T &&>(value);
}
#define winnerSee(id, notes, ...) ((void)(notes), winner_see(id, __VA_ARGS__))
#else
static void winner_show(int kind, long double v) {
    if (kind == 0) fputs("?", stderr);
    else if (kind == 1) fputs(v ? "true" : "false", stderr);
    else fprintf(stderr, kind == 2 ? "%.19Lg" : "@%.19Lg", v);
}
typedef long long winner_longest;
typedef int winner_usual;
#define WINNER_NUMBER(v, then, otherwise) _Generic((v), _Bool: then, signed char: then, short: then, winner_usual: then, \
    unsigned: then, long: then, unsigned long: then, winner_longest: then, float: then, double: then, default: otherwise)
#define WINNER_POINTER(v, type, otherwise) _Generic((v), type *: (size_t)WINNER_IF(v, type *) / sizeof(type), \
    const type *: (size_t)WINNER_IF(v, const type *) / sizeof(type), default: otherwise)
#define WINNER_IF(v, type) _Generic((v), type: v, default: 0)
#define WINNER_PLACE(v) WINNER_POINTER(v, winner_usual, WINNER_POINTER(v, winner_longest, 0))
#define winnerSee(id, notes, ...) ({ (void)(notes); __auto_type winner_v##id = (__VA_ARGS__); \
    if (!winner_begin(id)) {} \
    else if (__builtin_classify_type(winner_v##id) == 12) /* a struct */ \
        winner_show_fields(&winner_v##id, sizeof winner_v##id, __alignof__(winner_v##id)), winner_end(); \
    else winner_show(_Generic(winner_v##id, _Bool: 1, default: \
        WINNER_NUMBER(winner_v##id, 2, WINNER_PLACE(winner_v##id) ? 3 : 0)), \
        WINNER_NUMBER(winner_v##id, winner_v##id, WINNER_PLACE(winner_v##id))), winner_end(); \
    winner_v##id; })
#endif
