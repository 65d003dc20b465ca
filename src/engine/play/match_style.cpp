// Named players, and a score that carries across rounds.
#include "play/numbered_style.hpp"

namespace ttt {
namespace {

class MatchStyle final : public NumberedStyle {
public:
    MatchStyle(Console& dialogue, const PlayOptions& chosen, const Match& played)
        : NumberedStyle(dialogue, chosen, CellNumbers::InFreeCells), match(played) {}

    std::optional<Command> askNames() override {
        if (!askName(Mark::X) || !askName(Mark::O)) {
            return Command::EndOfInput;
        }
        if (names[0] == names[1]) {
            names[0] += " #1";
            names[1] += " #2";
        }
        return std::nullopt;
    }

    void announceResult(std::optional<Mark> winner) override {
        NumberedStyle::announceResult(winner);
        const MatchScore score = match.score();
        console.say("Score: ", names[0], ' ', score.wins[0], ", ", names[1], ' ', score.wins[1],
                    ", draws ", score.draws, '\n');
    }

    void sayGoodbye() override { console.show("Thanks for playing!\n"); }

private:
    bool askName(Mark mark) {
        const std::size_t seat = match.seatOf(mark);
        const std::string standIn = "Player " + std::to_string(seat + 1);
        const std::optional<std::string> name =
            match.isComputer(mark)
                ? "Computer"
                : console.askLine(standIn + " (" + symbol(mark) + "), enter your name: ");
        if (name) {
            names[seat] = name->empty() ? standIn : *name;
        }
        return name.has_value();
    }

    std::string nameOf(Mark player) const override { return names[match.seatOf(player)]; }

    std::string addressOf(Mark player) const override {
        return nameOf(player) + " (" + symbol(player) + ')';
    }

    const Match& match;
    std::array<std::string, 2> names; ///< For each seat.
};

} // namespace

std::unique_ptr<Style> matchStyle(Console& console, const PlayOptions& options,
                                  const Match& match) {
    return std::make_unique<MatchStyle>(console, options, match);
}

} // namespace ttt
