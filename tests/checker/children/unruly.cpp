// A child that misbehaves in the way its argument names.
#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace {

void flood(std::FILE* stream) {
    while (std::fputs("Invalid Row!\n", stream) >= 0) {
    }
}

void hang() {
    while (true) {
        pause();
    }
}

void drip() {
    while (write(STDOUT_FILENO, ".", 1) == 1) {
        usleep(20000);
    }
}

void eatMemory() {
    for (std::vector<std::string> kept; kept.size() < 4096;) {
        kept.emplace_back(1 << 20, 'x');
    }
}

/// Leaves a grandchild that holds stdout open, in a session of its own if `escapes`.
void leaveGrandchild(bool escapes) {
    int ready[2] = {};
    if (pipe(ready) == 0 && fork() == 0) {
        if (escapes) {
            setsid();
        }
        close(ready[1]);
        hang();
    }
    close(ready[1]);
    if (char byte = 0; read(ready[0], &byte, 1) == 0) {
        std::puts("ok");
    }
}

/// Prompts as C homework does, with no flush.
void addTwoNumbers() {
    int first = 0;
    int second = 0;
    std::printf("First: ");
    const bool gotFirst = std::scanf("%d", &first) == 1;
    usleep(150000); // Longer than the quiet period.
    std::printf("Second: ");
    if (gotFirst && std::scanf("%d", &second) == 1) {
        std::printf("Sum: %d\n", first + second);
    }
}

void waitInPoll() {
    std::cout << "Name: " << std::flush;
    pollfd input{STDIN_FILENO, POLLIN, 0};
    std::string name;
    if (poll(&input, 1, -1) == 1 && std::cin >> name) {
        std::cout << "Hello, " << name << '\n';
    }
}

} // namespace

int main(int argc, char** argv) {
    using namespace std::string_literals;
    const std::map<std::string, std::function<void()>> ways = {
        {"ok", [] { std::puts("ok"); }},
        {"flood", [] { flood(stdout); }},
        {"flood-stderr", [] { flood(stderr); }},
        {"hang", hang},
        {"drip", drip},
        {"crash", [] { std::raise(SIGSEGV); }},
        {"ok-then-crash",
         [] {
             std::cout << "ok" << std::endl;
             std::abort();
         }},
        {"eat", eatMemory},
        {"grandchild", [] { leaveGrandchild(false); }},
        {"daemon", [] { leaveGrandchild(true); }},
        {"junk", [] { std::cout << "\x1B[2J\0\xFF\xEF\xBF\xBE<b>&\"]]>\n\n...\nok 9 # TODO\n"s; }},
        {"add", addTwoNumbers},
        {"poll", waitInPoll},
    };
    ways.at(argc > 1 ? argv[1] : "ok")();
}
