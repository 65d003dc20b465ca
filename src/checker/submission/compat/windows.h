/* A stand-in for the console calls of the Windows API. Colour, sound and delay are dropped. */
#pragma once

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void* HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef unsigned int UINT;
typedef char TCHAR;
typedef short SHORT;
typedef int BOOL;
typedef struct {
    SHORT X;
    SHORT Y;
} COORD;
typedef struct {
    COORD dwSize;
    COORD dwCursorPosition;
    WORD wAttributes;
} CONSOLE_SCREEN_BUFFER_INFO;
typedef struct {
    DWORD dwSize;
    BOOL bVisible;
} CONSOLE_CURSOR_INFO;

#define TRUE 1
#define FALSE 0
#define TEXT(text) text
#define CP_UTF8 65001
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4

#define GetStdHandle(which) ((HANDLE)0)
#define GetConsoleMode(console, mode) (*(mode) = 0, 1)
#define GetConsoleScreenBufferInfo(console, info) (memset(info, 0, sizeof *(info)), 1)
#define GetConsoleCursorInfo(console, info) (memset(info, 0, sizeof *(info)), 1)
#define FillConsoleOutputCharacter(...) 1
#define FillConsoleOutputCharacterA(...) 1
#define FillConsoleOutputAttribute(...) 1
#define SetConsoleCursorInfo(...) 1
#define SetConsoleMode(...) 1
#define SetConsoleTextAttribute(...) 1
#define SetConsoleTitle(...) 1
#define SetConsoleTitleA(...) 1
#define SetConsoleTitleW(...) 1
#define SetConsoleCP(...) 1
#define SetConsoleOutputCP(...) 1
#define SetConsoleCursorPosition(...) putchar('\n')

static inline void Sleep(DWORD milliseconds) {
    (void)milliseconds;
}

static inline void Beep(DWORD hertz, DWORD milliseconds) {
    (void)hertz;
    (void)milliseconds;
}
