// The one place that decides about terminals and colour.
#pragma once

#include <string>
#include <string_view>

namespace ttt {

/// True if the descriptor is a terminal and TERM is not `dumb`.
bool isCapableTerminal(int descriptor);

/// True if stdin and stdout both are.
bool onTerminal();

/// What `--color auto` means for stdout.
bool colorByDefault();

/// True if another job has the terminal on stdin, as after `bg`.
bool inBackground();

bool localeIsUtf8();

/// True if stdout is a window with fewer columns than this.
bool windowIsNarrowerThan(int columns);

/// Select Graphic Rendition parameters.
namespace color {
constexpr std::string_view BOLD = "1";
constexpr std::string_view DIM = "2";
constexpr std::string_view RED = "31";
constexpr std::string_view GREEN = "32";
constexpr std::string_view YELLOW = "33";
constexpr std::string_view CYAN = "36";
} // namespace color

/// Colours text, or leaves it as it is. No colour outlasts its text.
struct Paint {
    bool enabled = false;

    std::string operator()(std::string_view parameters, std::string_view text) const;
};

} // namespace ttt
