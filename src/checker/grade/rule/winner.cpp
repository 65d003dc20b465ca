// A result must name no wrong player.
#include "base/text.hpp"
#include "grade/rule/parts.hpp"

#include <map>

namespace ttt {
namespace {

struct CalledWin {
    const Game* seen;
    Phrases result;
};

using Numbers = std::array<std::string, 2>;

std::size_t winnerOf(const CalledWin& win) {
    return win.seen->winningSide();
}

bool anyNames(const Phrases& clauses, const Tokens& labels) {
    return std::ranges::any_of(clauses, [&](const Phrase& clause) { return clause.names(labels); });
}

bool namesSomebody(const Phrase& phrase) {
    return contains(phrase.shape, "@");
}

bool isPlainlyAbout(const Phrase& phrase, Topic topic) {
    const Topic opposite = topic == Topic::Win ? Topic::Loss : Topic::Win;
    return phrase.mentions(topic) && !phrase.mentions(opposite) &&
           !phrase.mentions(Topic::Negation);
}

/// True if a score such as "X 0 - 1 O" has nothing beside one of these labels.
bool givesNothingTo(const Phrase& score, const Tokens& labels) {
    const Tokens& tokens = score.tokens;
    const auto label = std::ranges::find_first_of(tokens, labels);
    if (!score.isTally() || label == tokens.end()) {
        return false;
    }
    return label + 1 != tokens.end() ? label[1] == "0"
                                     : label != tokens.begin() && label[-1] == "0";
}

/// The clauses that say plainly that someone has won, or that someone has lost.
Phrases clausesOf(const Phrases& result, Topic topic) {
    constexpr std::size_t SHORT = 5;
    Phrases clauses;
    for (const Phrase& line : result) {
        Phrases own;
        for (const Phrase& clause : line.claimsWin() ? clausesIn(line) : Phrases()) {
            // "X win" is a result, but "O might win next time" is not.
            const bool bareVerb = isOneOf("win", clause.tokens) || isOneOf("lose", clause.tokens);
            if (isPlainlyAbout(clause, topic) && !(bareVerb && clause.tokens.size() >= SHORT)) {
                own.push_back(clause);
            }
        }
        // The name may stand apart from the verb, as in "Bob, you win".
        if (!own.empty() && std::ranges::none_of(own, namesSomebody) && namesSomebody(line) &&
            isPlainlyAbout(line, topic) && !line.mentions(Topic::Rival) &&
            !line.mentions(Topic::Move) && !line.mentions(Topic::Again)) {
            own = {line};
        }
        clauses.insert(clauses.end(), own.begin(), own.end());
    }
    return clauses;
}

/// For a program that numbers its players only in its results: the number in most of each
/// player's wins.
Numbers usualNumbers(const std::vector<CalledWin>& wins) {
    std::array<std::map<std::string, int>, 2> counts;
    for (const CalledWin& win : wins) {
        if (win.seen->observed.opening !=
            wins.front().seen->observed.opening) { // They may be dealt at random.
            return {};
        }
        for (const Phrase& clause : clausesOf(win.result, Topic::Win)) {
            const bool labelled = clause.names(win.seen->observed.labels[0]) ||
                                  clause.names(win.seen->observed.labels[1]);
            for (const std::string& token : clause.tokens) {
                if (!labelled && token.front() == '@') {
                    ++counts[winnerOf(win)][token];
                }
            }
        }
    }
    const auto commonest = [](const std::map<std::string, int>& tally) {
        const auto top =
            std::ranges::max_element(tally, {}, [](auto& entry) { return entry.second; });
        return top == tally.end() ? "" : top->first;
    };
    const Numbers numbers = {commonest(counts[0]), commonest(counts[1])};
    if (numbers[0].empty() || numbers[1].empty()) {
        return {};
    }
    return numbers[0] == numbers[1] ? Numbers{"@1", "@2"} : numbers; // If equal, one is wrong.
}

std::string textOf(const Phrases& lines) {
    std::string text;
    for (const Phrase& line : lines) {
        text += line.text + '\n';
    }
    return text;
}

/// A mark that is in every result, while something else tells the winners apart, is an ordinary
/// word there, such as the Portuguese article.
Tokens plainWordsIn(const std::vector<CalledWin>& wins) {
    std::array<std::set<std::string>, 2> texts;
    Tokens words;
    for (const Tokens& labels : wins.front().seen->observed.labels) {
        words.insert(words.end(), labels.begin(), labels.begin() + (labels.empty() ? 0 : 1));
    }
    for (const CalledWin& win : wins) {
        const Phrases clauses = clausesOf(win.result, Topic::Win);
        texts[winnerOf(win)].insert(textOf(clauses));
        std::erase_if(words, [&](const std::string& word) { return !anyNames(clauses, {word}); });
    }
    return !texts[0].empty() && !texts[1].empty() && texts[0] != texts[1] && words.size() == 1
               ? words
               : Tokens();
}

class WinnerJudge {
public:
    explicit WinnerJudge(const std::vector<CalledWin>& wins)
        : numbers(usualNumbers(wins)), plainWords(plainWordsIn(wins)) {
        for (const CalledWin& win : wins) {
            resultsOf[winnerOf(win)].insert(textOf(win.result));
            openingsVary |= win.seen->observed.opening != wins.front().seen->observed.opening;
            for (const Phrase& clause : clausesOf(win.result, Topic::Win)) {
                if (clause.names(labelsOf(win, winnerOf(win)))) {
                    rightShapes.insert(clause.shape);
                    if (!clause.names(labelsOf(win, 1 - winnerOf(win)))) {
                        soleShapes[winnerOf(win)].insert(clause.shape);
                        formsWithName.emplace(clause.form, clause.tokens.size());
                    }
                }
            }
        }
    }

    Finding judge(const CalledWin& win) const {
        Finding finding;
        const Tokens winner = labelsOf(win, winnerOf(win));
        const Tokens loser = labelsOf(win, 1 - winnerOf(win));
        const Moment& moment = win.seen->observed.last;
        const Phrases winning = clausesOf(win.result, Topic::Win);
        const bool winnerNamed = anyNames(winning, winner);
        const auto quote = [&](const Phrase& clause) {
            Finding wrong = Finding::at(*win.seen, moment, Cause::WrongWinner);
            wrong.quote = clause.text;
            finding.add(wrong);
        };
        for (const Phrase& clause : winning) {
            if (!clause.names(loser)) {
                continue;
            }
            if (clause.names(winner)) {
                // "X beats O" always names both. "Player 1 [O] wins" does so only by a slip.
                if (!openingsVary && soleShapes[winnerOf(win)].contains(clause.shape)) {
                    quote(clause);
                }
            } else if (!winnerNamed) {
                quote(clause);
            } else if (rightShapes.contains(clause.shape)) { // Other words may be consolation.
                finding.add(Finding::at(*win.seen, moment, Cause::BothNamedWinners));
            }
        }
        for (const Phrase& clause : clausesOf(win.result, Topic::Loss)) {
            if (clause.names(winner) && !clause.names(loser) && !winnerNamed) {
                quote(clause);
            }
        }
        if (const Phrase* blank = withNameLeftOut(win, winning, winner)) {
            quote(*blank);
        }
        for (const Phrase& line : win.seen->computer ? win.result : Phrases()) {
            if (sidesCalledWinnersIn(line).contains(1 - winnerOf(win))) {
                quote(line);
            }
        }
        if (const auto doubt = doubtAbout(win, winner, loser)) {
            finding.add(Finding::at(*win.seen, moment, *doubt));
        }
        return finding;
    }

private:
    Tokens labelsOf(const CalledWin& win, std::size_t player) const {
        Tokens labels = win.seen->observed.labels[player];
        labels.push_back(numbers[player]);
        std::erase_if(labels, [&](const std::string& label) { return isOneOf(label, plainWords); });
        return labels;
    }

    /// The clause that other wins have too, with a name in it.
    const Phrase* withNameLeftOut(const CalledWin& win, const Phrases& winning,
                                  const Tokens& winner) const {
        const auto blank = std::ranges::find_if(winning, [&](const Phrase& clause) {
            return formsWithName.contains({clause.form, clause.tokens.size() + 1});
        });
        const bool named =
            anyNames(win.result, winner) || std::ranges::any_of(win.result, namesSomebody);
        return blank == winning.end() || named ? nullptr : &*blank;
    }

    /// For a win of ours whose result names nobody plainly.
    bool soundsLikeComputersWin(const CalledWin& win) const {
        const auto isPlain = [](const Phrase& line) {
            return namesSomebody(line) || !sidesCalledWinnersIn(line).empty();
        };
        if (winnerOf(win) != 0 || std::ranges::any_of(win.result, isPlain)) {
            return false;
        }
        const Phrase result(textOf(win.result));
        const bool namesComputer = result.mentions(Topic::Computer);
        const bool othersDo = std::ranges::any_of(resultsOf[1], [](const std::string& text) {
            return Phrase(text).mentions(Topic::Computer);
        });
        return resultsOf[1].contains(textOf(win.result)) ||
               (isPlainlyAbout(result, Topic::Loss) && !namesComputer) ||
               (isPlainlyAbout(result, Topic::Win) && namesComputer && !othersDo);
    }

    std::optional<Cause> doubtAbout(const CalledWin& win, const Tokens& winner,
                                    const Tokens& loser) const {
        if (win.result.empty() && !win.seen->observed.art.empty()) {
            return Cause::ResultIsPicture;
        }
        const bool unreadable = std::ranges::none_of(win.result, &Phrase::claimsWin);
        if (unreadable && !anyNames(win.result, winner) && anyNames(win.result, loser)) {
            return Cause::OnlyLoserNamed;
        }
        if (unreadable && std::ranges::any_of(win.result, [&](const Phrase& line) {
                return givesNothingTo(line, winner);
            })) {
            return Cause::ResultUnclear;
        }
        const Phrases winning = clausesOf(win.result, Topic::Win);
        if (!openingsVary && anyNames(winning, loser) &&
            resultsOf[1 - winnerOf(win)].contains(textOf(win.result))) {
            return Cause::BothAlwaysNamed;
        }
        if (win.seen->computer) {
            return soundsLikeComputersWin(win) ? std::optional(Cause::WinnerUnclear) : std::nullopt;
        }
        if (numbers == Numbers{"@2", "@1"} && letterOf(*win.seen, Mark::X) == 'X') {
            return Cause::NumbersUnexplained;
        }
        return std::nullopt;
    }

    Numbers numbers;
    Tokens plainWords;
    std::set<std::string> rightShapes;
    std::set<std::pair<std::string, std::size_t>> formsWithName; ///< And their number of tokens.
    std::array<std::set<std::string>, 2> soleShapes; ///< Seen to name that winner alone.
    std::array<std::set<std::string>, 2> resultsOf;
    bool openingsVary = false;
};

/// True if the program may be naming the winner of another board than ours: the computer moved
/// after the end, or may have done so unseen in a program that is known to misjudge lines.
bool mayHaveOtherWinner(const Game& game, const ProgramRuling& soFar) {
    if (!game.computer) {
        return false;
    }
    const bool misjudges = soFar.worstOf({Fault::Win, Fault::FalseWin}).status() == Status::Fail;
    const bool couldWinToo =
        game.winningSide() == 0 &&
        std::ranges::any_of(cellsHolding(game.plan.game.board(), EMPTY), [&](Cell cell) {
            Board board = game.plan.game.board();
            board[cell] = symbol(*game.computer);
            return checkWin(board, *game.computer);
        });
    return (couldWinToo && (misjudges || game.response == Response::AfterEnd)) ||
           (misjudges && game.response == Response::Assumed);
}

/// For a won game whose result names nobody.
Finding whyUnnamed(const GameRuling& ruling) {
    if (ruling.finding.status() != Status::Fail) {
        return Finding::at(*ruling.game, ruling.game->observed.last, Cause::WinnerNotNamed);
    }
    Finding deeper = ruling.finding;
    deeper.knockon = GameEvidence::Knockon::NoWinnerNamed;
    return deeper;
}

Finding findingOnWinners(const Records& records, const GameRulings& games,
                         const ProgramRuling& soFar) {
    std::vector<CalledWin> wins;
    Finding uncalled;
    Finding astray;
    for (const GameRuling& ruling : games) {
        const Game& game = *ruling.game;
        if (ruling.winCalled && !game.observed.inStep) {
            astray.add(Finding::at(game, game.observed.last, Cause::BoardOutOfStep));
        } else if (ruling.winCalled) {
            wins.push_back({&game, *ruling.winCalled});
        } else if (game.plan.game.winner() && ruling.onResult &&
                   ruling.finding.status() != Status::Unknown) {
            uncalled.add(whyUnnamed(ruling));
        }
    }
    if (wins.empty() && astray.status() != Status::Pass) {
        return astray;
    }
    if (wins.empty()) {
        if (uncalled.status() == Status::Fail || soFar.merits.contains(Merit::MostWins)) {
            return uncalled;
        }
        return soFar.worstOf({Fault::Win, Fault::WinBlocked, Fault::WinBlockedByChance,
                              Fault::WinBlockedByRefusal, Fault::GamesLeftOut});
    }
    const WinnerJudge judge(wins);
    Finding finding;
    for (const CalledWin& win : wins) {
        finding.add(mayHaveOtherWinner(*win.seen, soFar) ? Finding() : judge.judge(win));
    }
    // After false wins on a board that cannot be read, nothing shows who really had the line.
    if (finding.status() == Status::Fail && !records.dialect.layout &&
        soFar.worstStop().cause == Cause::FalseWin) {
        finding.cause = Cause::BoardUnreadable;
    }
    if (finding.status() == Status::Fail && finding.game->observed.promptsCrossMarks) {
        finding.cause = Cause::NamesCrossMarks;
    }
    return finding;
}

} // namespace

void ruleOnWinners(const Records& records, const GameRulings& games, ProgramRuling& ruling) {
    ruling.add(Fault::Winner, findingOnWinners(records, games, ruling));
}

} // namespace ttt
