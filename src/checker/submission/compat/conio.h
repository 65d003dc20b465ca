/* A stand-in for the Windows console header. A key is a line of one character. */
#pragma once

#include <stdio.h>

/* Declared here because <unistd.h> would clash with students' own pause, link and sleep. */
#ifdef __cplusplus
extern "C" {
#endif
long compatRead(int descriptor, void* buffer, size_t size) __asm__("read");
int compatIsTerminal(int descriptor) __asm__("isatty");
#ifdef __cplusplus
}
#endif

static inline int getch(void) {
    char key = '\r';
    char next = 0;
    if (!compatIsTerminal(0)) {
        const int byte = getchar();
        return byte == '\n' ? key : byte;
    }
    /* Past the buffer, as on Windows, so that a line feed left in it is not taken for a key. */
    fflush(stdout);
    for (int count = 0; compatRead(0, &next, 1) == 1 && next != '\n'; ++count) {
        key = count == 0 ? next : '?';
    }
    return key;
}

/* No and yes by turns, which ends a loop that waits for a key and a loop that drains them. */
static inline int kbhit(void) {
    static int calls = 0;
    return calls++ % 2;
}

#define _getch getch
#define getche getch
#define _getche getch
#define _kbhit kbhit
