// Blank cells beside a key to their numbers; the players go by their marks.
#include "play/numbered_style.hpp"

namespace ttt {
namespace {

class GridStyle final : public NumberedStyle {
public:
    GridStyle(Console& dialogue, const PlayOptions& chosen)
        : NumberedStyle(dialogue, chosen, CellNumbers::InAKey) {}

private:
    std::string nameOf(Mark player) const override {
        return std::string("Player ") + symbol(player);
    }
};

} // namespace

std::unique_ptr<Style> gridStyle(Console& console, const PlayOptions& options) {
    return std::make_unique<GridStyle>(console, options);
}

} // namespace ttt
