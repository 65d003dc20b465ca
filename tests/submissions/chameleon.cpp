// The program of many students, with its traits as arguments.
#include "chameleon.hpp"

#include <unistd.h>

#include <csignal>

int main(int argc, char** argv) {
    try {
        chameleon::Homework({argv + 1, argv + argc}, std::cin, std::cout, getpid() % 3 == 0).run();
    } catch (const chameleon::Stop stop) {
        std::cout.flush();
        if (stop == chameleon::Stop::Crash) {
            std::raise(SIGSEGV);
        } else if (stop == chameleon::Stop::Hang) {
            pause();
        }
    } catch (const std::invalid_argument& error) {
        std::cerr << "chameleon: " << error.what() << '\n';
        return 2;
    }
}
