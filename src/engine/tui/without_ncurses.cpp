// Takes the place of the full-screen game in a build without ncurses.
#include "tui/tui.hpp"

#include <stdexcept>

namespace ttt::tui {

Departure run(const Options& /*options*/) {
    throw std::runtime_error("this build lacks ncurses, which tui needs; run './play tui', or "
                             "install libncurses-dev and "
                             "build with -Dtui=enabled; to play line by line, use --style grid");
}

} // namespace ttt::tui
