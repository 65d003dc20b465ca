// Building a hand-in in C or C++, which comes with no word on how to build it.
//
// It worked on the student's machine, with another compiler. It may rely on headers that it never
// includes, be C++ in a file called `.c`, or lie among old versions and tests that do not compile.
// One strict `g++ *.c` would fail all of these. One lenient command would not do either: the whole
// C++ library is slow to read, and C++ refuses valid C such as `int* new = malloc(4);`.
//
// So we make a series of attempts, from the plainest to the most forgiving; c_attempts.hpp lists
// them. In each, every source is compiled alone, and every object with a `main` is linked with only
// those others that it needs. A program that links is kept. The rest go on to the next attempt,
// unless the compiler's message shows that it cannot help. Take this `main.c`:
//
//     #include <cstdio>
//     int main() { std::deque<int> moves; puts("built"); }
//
//     1. As C.                              "cstdio: No such file". C++ may have it, so go on.
//     2. As C, with the usual headers.      The same.
//     3. As C++, with the whole library.    It compiles and links, and a note says "built as C++".
//
// If no attempt works, the student sees one message: as a rule, that of the most forgiving attempt
// in the file's own language and our usual standard, since it lists only what we could not forgive.
//
// Two builds make just one attempt. A teacher's --compile is used as it stands. And if our own
// changes may have broken a build, `buildOrTryUntouched` in build.cpp calls us again without them.
// LANGUAGES in tictactoe-grade(6) says what is forgiven. The tests that comments name are in
// tests/checker: scenarios, or cases in submission/builds_test.cpp.
#pragma once

#include "submission/languages/languages.hpp"

namespace ttt {

/// A Build for each program, whether or not it could be built. Never empty.
std::vector<Build> buildCFamily(BuildFolder& folder, Sources& sources);

} // namespace ttt
