/* Linked into each submission, as C, with the linker's --wrap for these functions. */
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

int __real_system(const char* command);

int __real_fflush(FILE* stream);

/* Commands that only manage a console window succeed and do nothing. */
int __wrap_system(const char* command) {
    static const char* const ignored[] = {"cls",   "clear", "pause", "color",
                                          "title", "mode",  "chcp"};
    for (size_t at = 0; command && at < sizeof ignored / sizeof *ignored; ++at) {
        if (strncasecmp(command + strspn(command, " @"), ignored[at], strlen(ignored[at])) == 0) {
            return 0;
        }
    }
    return __real_system(command);
}

/* Games are played under several seeds. A case has none. */
static const char* chosenSeed(void) {
    return getenv("TICTACTOE_SEED");
}

static long long seedNumber(void) {
    return chosenSeed() ? strtol(chosenSeed(), NULL, 10) : 0;
}

/* The usual seeds are fixed, so that a submission gets the same report every time. Each clock reads
 * the same at its first use, and then runs on, so that a loop that waits for it ends. In a game it
 * runs by a second and a bit at each use, since a computer may seed itself afresh for every move.
 */
static long long fixedNanoseconds(long long* start) {
    const long long billion = 1000000000;
    if (chosenSeed()) {
        return billion * billion + (seedNumber() * 100003 + (*start)++) * (billion + 1000003);
    }
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    const long long nanoseconds = now.tv_sec * billion + now.tv_nsec;
    *start = *start == 0 ? nanoseconds : *start;
    return billion * billion + nanoseconds - *start;
}

time_t __wrap_time(time_t* result) {
    static long long start;
    const time_t now = fixedNanoseconds(&start) / 1000000000;
    return result ? *result = now : now;
}

/* std::chrono::system_clock and steady_clock */
long long __wrap__ZNSt6chrono3_V212system_clock3nowEv(void) {
    static long long start;
    return fixedNanoseconds(&start);
}

long long __wrap__ZNSt6chrono3_V212steady_clock3nowEv(void) {
    static long long start;
    return fixedNanoseconds(&start);
}

/* std::random_device */
unsigned __wrap__ZNSt13random_device9_M_getvalEv(void) {
    static unsigned state = 1;
    return state = state * 1664525 + 1013904223 + (unsigned)seedNumber() * 2654435761U;
}

/* On Windows, fflush(stdin) drops the rest of a typed line. */
int __wrap_fflush(FILE* stream) {
    if (stream == stdin && isatty(STDIN_FILENO)) {
        __fpurge(stdin);
        return 0;
    }
    return __real_fflush(stream);
}
