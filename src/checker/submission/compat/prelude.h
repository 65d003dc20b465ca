/* What Visual Studio provides unasked. Forced in only after a plain build has failed. */
#pragma once

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <iso646.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>
#include <wctype.h>

#ifdef __cplusplus
#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#endif

#define __cdecl
#define __fastcall
#define __stdcall
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define printf_s printf
#define _stricmp strcasecmp

static inline char* gets_s(char* line, size_t size) {
    if (!fgets(line, (int)size, stdin)) {
        return NULL;
    }
    line[strcspn(line, "\n")] = '\0';
    return line;
}

/* As scanf, but a size follows each argument that receives characters. */
static inline int scanf_s(const char* format, ...) {
    va_list arguments;
    int count = 0;
    va_start(arguments, format);
    while (*format != '\0') {
        char piece[128] = "";
        const char* percent = strchr(format, '%');
        const char* kind = percent ? percent + 1 + strspn(percent + 1, "*0123456789hlL") : NULL;
        const char* last = kind && *kind == '[' ? strchr(kind + 2, ']') : kind;
        const size_t length = last && *last ? (size_t)(last + 1 - format) : strlen(format);
        const bool stores = last && percent[1] != '*' && *kind != '%';
        snprintf(piece, sizeof piece, "%.*s", (int)length, format);
        format += length;
        const int stored = scanf(piece, stores ? va_arg(arguments, void*) : NULL);
        if (stores && stored != 1) {
            count = count == 0 ? stored : count;
            break;
        }
        if (stores && strchr("cs[", *kind)) {
            (void)va_arg(arguments, unsigned);
        }
        count += stores;
    }
    va_end(arguments);
    return count;
}
