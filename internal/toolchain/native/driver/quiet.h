/* Switches printing off when asked, but for a program's answers. It comes before the solution. */
#include <stdio.h>
#ifdef __cplusplus
#include <cstdlib>
#include <iostream>
#else
char *getenv(const char *name); /* the other names of stdlib.h may be the solution's own */
#endif

__attribute__((constructor)) static void winner_quiet(void) {
    static char buffer[1 << 16]; /* C's prints cannot be stopped, but so they cost little */
    if (!getenv("WINNER_QUIET")) return;
    setvbuf(stderr, buffer, _IOFBF, sizeof buffer);
#ifdef __cplusplus
    static std::ios_base::Init streams;
    std::cerr.setstate(std::ios::badbit);
    std::clog.setstate(std::ios::badbit);
#ifdef WINNER_FUNCTION
    std::cout.setstate(std::ios::badbit);
#endif
#endif
}
