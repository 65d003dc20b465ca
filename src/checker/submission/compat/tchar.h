/* A stand-in for the header that Visual Studio's project templates include. */
#pragma once

typedef char TCHAR;

#define _TCHAR TCHAR
#define _T(text) text
#define _tmain main
