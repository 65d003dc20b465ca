// Games that are written down screen by screen, with no program behind them.
#pragma once

#include "grade/read/observation.hpp"

#include <algorithm>

constexpr std::string_view TOP_ROW_WIN = "03142";
constexpr std::string_view FULL_TIE = "318625740";

/// Its boards are three rows such as "XO.", and its prompt is "Move?".
inline ttt::Dialect packedDialect() {
    ttt::BoardLayout layout{.lines = {0, 1, 2}, .columns = {0, 1, 2}, .marks = {'X', 'O'}};
    layout.blanks.fill('.');
    return {.layout = layout, .habits = {.forms = {"move "}, .prompts = {"move "}}};
}

/// The record of a program that draws the board and asks for a move after each of these cells,
/// until a test gives it other screens. In those, a slash is the end of a line.
struct Recording {
    ttt::GameRecord record;
    ttt::Dialect dialect = packedDialect();

    explicit Recording(std::string_view cells) {
        addStep();
        for (const char index : cells) {
            record.plan.game.play(ttt::Cell::fromIndex(index - '0'));
            addStep();
        }
    }

    void addStep() {
        std::string screen;
        for (const auto& row : record.plan.game.board().cells) {
            std::string cells(std::begin(row), std::end(row));
            std::ranges::replace(cells, ttt::EMPTY, '.');
            screen += cells + '\n';
        }
        record.steps.push_back(addExchange(screen + "Move?"));
    }

    ttt::Step addExchange(const std::string& screen) {
        record.dialogue.exchanges.push_back({.reply = screen});
        return {.first = record.dialogue.last(), .last = record.dialogue.last()};
    }

    Recording& after(std::size_t move, std::string screen) {
        std::ranges::replace(screen, '/', '\n');
        record.dialogue.exchanges[move].reply = screen;
        return *this;
    }

    Recording& afterExtraMove(const std::string& screen) {
        record.afterExtraMove = addExchange("");
        return after(record.dialogue.last(), screen);
    }

    Recording& stoppingAfter(std::size_t move) {
        record.steps.resize(move + 1);
        record.dialogue.exchanges.resize(move + 1);
        return *this;
    }

    /// Puts a line above the screen that follows this move.
    Recording& saying(std::size_t move, const std::string& line) {
        record.dialogue.exchanges[move].reply.insert(0, line + '\n');
        return *this;
    }

    /// A taken cell is typed after this move. Set the other screens first, since this shifts them.
    Recording& refusingAfter(std::size_t move, const std::string& screen) {
        auto& exchanges = record.dialogue.exchanges;
        exchanges.emplace(exchanges.begin() + static_cast<std::ptrdiff_t>(move + 1));
        for (std::size_t later = move + 1; later < record.steps.size(); ++later) {
            record.steps[later] = {.first = later + 1, .last = later + 1};
        }
        record.plan.badEntries.push_back({.kind = ttt::BadEntryKind::Taken, .move = move});
        record.refusals.push_back(move + 1);
        return after(move + 1, screen);
    }

    Recording& withoutLayout() {
        dialect.layout.reset();
        return *this;
    }

    Recording& endingWith(ttt::Ending ending) {
        record.dialogue.ending = ending;
        return *this;
    }

    ttt::Game followed() const { return ttt::follow(record, dialect); }
    ttt::Observation observed() const { return followed().observed; }

    bool ends(ttt::Observation::End end, std::size_t move) const {
        const ttt::Observation seen = observed();
        return seen.end == end && seen.last.move == move;
    }

    bool makesHabitOf(const std::string& text) const {
        return ttt::learnHabits({record}, {.layout = dialect.layout}).texts.contains(text);
    }
};

inline Recording wonWith(const std::string& lastScreen) {
    return Recording(TOP_ROW_WIN).after(5, lastScreen);
}

/// A tied game in which the program prints `screen` after `move`, and takes no more moves.
inline Recording cutShort(std::size_t move, const std::string& screen) {
    return Recording(FULL_TIE).after(move, screen).stoppingAfter(move);
}
