// Named players, and a score that carries across rounds.
#include "play/numbered_style.hpp"

namespace ttt {
namespace {

class MatchStyle final : public NumberedStyle {
public:
    MatchStyle(Console& dialogue, const PlayOptions& chosen, const Seating& seats)
        : NumberedStyle(dialogue, chosen, CellNumbers::InFreeCells), seating(seats) {}

    bool greet() override {
        if (!askName(Mark::X, options.computerPlaysX) ||
            !askName(Mark::O, options.computerPlaysO)) {
            return false;
        }
        if (players[0].name == players[1].name) {
            players[0].name += " #1";
            players[1].name += " #2";
        }
        return NumberedStyle::greet();
    }

    void announceResult(std::optional<Mark> winner) override {
        NumberedStyle::announceResult(winner);
        ++tallyOf(winner);
        console.say("Score: ", players[0].name, ' ', players[0].wins, ", ", players[1].name, ' ',
                    players[1].wins, ", draws ", draws, '\n');
    }

    void withdrawResult(std::optional<Mark> winner) override { --tallyOf(winner); }

    void sayGoodbye() override { console.show("Thanks for playing!\n"); }

private:
    struct Player {
        std::string name;
        std::uint64_t wins = 0;
    };

    std::uint64_t& tallyOf(std::optional<Mark> winner) {
        return winner ? players[seating.seatOf(*winner)].wins : draws;
    }

    bool askName(Mark mark, bool isComputer) {
        const std::size_t seat = seating.seatOf(mark);
        const std::string standIn = "Player " + std::to_string(seat + 1);
        const std::optional<std::string> name =
            isComputer ? "Computer"
                       : console.askLine(standIn + " (" + symbol(mark) + "), enter your name: ");
        if (name) {
            players[seat].name = name->empty() ? standIn : *name;
        }
        return name.has_value();
    }

    std::string nameOf(Mark player) const override { return players[seating.seatOf(player)].name; }

    std::string addressOf(Mark player) const override {
        return nameOf(player) + " (" + symbol(player) + ')';
    }

    const Seating& seating;
    std::array<Player, 2> players;
    std::uint64_t draws = 0;
};

} // namespace

std::unique_ptr<Style> matchStyle(Console& console, const PlayOptions& options,
                                  const Seating& seating) {
    return std::make_unique<MatchStyle>(console, options, seating);
}

} // namespace ttt
