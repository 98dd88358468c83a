/* Makes a whole program its own host. Before any of the solution's code has run, it forks a copy of
 * itself for each trial. Package protocol has what it says. */
#ifndef _WIN32
#include <ctype.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Returns a file without a name. Input is a file, since programs open /dev/stdin or map it. */
static int new_file(void) {
    char name[] = "winner_trial_XXXXXX";
    int file = mkstemp(name);
    unlink(name);
    return file;
}

static void say(const char *words) { dprintf(2, "\036winner %s\n", words); }

/* A program spends most of its time on first touching its table, and far less if the pages are large.
 * It then seems to use more memory, so a build in which that is measured goes without. */
static void ask_for_large_pages(void) {
#if defined __linux__ && defined WINNER_LARGE_PAGES
    extern char _edata, _end;
    size_t from = ((size_t)&_edata | 0xffff) + 1;
    if ((size_t)&_end > from + (16 << 20)) madvise((void *)from, (size_t)&_end - from, MADV_HUGEPAGE);
#endif
}

__attribute__((constructor(101))) static void winner_host(void) {
    ask_for_large_pages();
    if (!getenv("WINNER_PATIENCE")) return;
    int file = open(getenv("WINNER_ROWS"), O_RDONLY), input = new_file(), output = new_file(), status;
    off_t size = lseek(file, 0, SEEK_END);
    char *trials = (char *)mmap(0, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0), words[256];
    say("next variant");
    for (char *trial = trials, *last = trials; last < trials + size; last++) {
        if (*last == ';') {
            *last = '\n';
        } else if (*last == '\n') {
            if (ftruncate(input, 0) || ftruncate(output, 0) || pwrite(input, trial, last - trial, 0) < 0) break;
            if (fork() == 0) {
                struct rlimit most = {1 << 20, 1 << 20}, none = {0, 0};
                setrlimit(RLIMIT_FSIZE, &most); /* or endless printing would fill the disk */
                setrlimit(RLIMIT_CORE, &none);
                lseek(dup2(input, 0), 0, SEEK_SET);
                lseek(dup2(output, 1), 0, SEEK_SET);
                return;
            }
            ssize_t length = wait(&status) > 0 && status == 0 ? pread(output, words, sizeof words, 0) : -1;
            if (length < 0 || length == sizeof words || memchr(words, 0, length)) break;
            for (words[length] = 0; length--;) words[length] = isspace(words[length]) ? ' ' : words[length];
            say(words);
            trial = last + 1;
        }
    }
    _exit(0);
}
#endif
