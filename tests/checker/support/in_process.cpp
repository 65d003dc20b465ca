#include "in_process.hpp"

#include "base/text.hpp"
#include "grade/checks/table.hpp"
#include "process/shared_core.hpp"
#include "report/wording/notes.hpp"
#include "report/wording/wording.hpp"
#include "submissions/chameleon.hpp"

#include <condition_variable>
#include <utility>

namespace {

using ttt::Ending;

/// The game runs on a thread, which takes turns with the caller.
class ThreadTerminal final : public ttt::Terminal, std::streambuf {
public:
    ThreadTerminal(const InProcessGame& game, std::size_t start)
        : thread([this, game, start] { host(game, start); }) {}
    ThreadTerminal(const ThreadTerminal&) = delete;
    ThreadTerminal& operator=(const ThreadTerminal&) = delete;

    ~ThreadTerminal() override {
        if (!reply.ending) {
            ThreadTerminal::type("");
        }
    }

    ttt::Reply listen() override {
        awaitTurn(false);
        return {std::exchange(reply.out, ""), "", reply.ending};
    }

    void type(std::string_view text) override {
        line = text;
        handOver(true);
    }

    void typeEndOfInput() override { type(""); }
    bool readsSingleKeys() const override { return false; }

private:
    void handOver(bool toGame) {
        {
            const std::scoped_lock lock(mutex);
            gamesTurn = toGame;
        }
        changed.notify_one();
    }

    void awaitTurn(bool ofGame) {
        std::unique_lock lock(mutex);
        changed.wait(lock, [&] { return gamesTurn == ofGame; });
    }

    void host(const InProcessGame& game, std::size_t start) {
        std::istream in(this);
        std::ostream out(this);
        in.exceptions(std::ios::badbit);
        out.exceptions(std::ios::badbit);
        Ending ending;
        try {
            game(in, out, start);
        } catch (const chameleon::Stop stop) {
            const Ending endings[] = {
                {}, {Ending::Kind::Crashed, SIGSEGV}, {Ending::Kind::TimedOut}};
            ending = endings[static_cast<std::size_t>(stop)];
        } catch (const Ending& imposed) {
            ending = imposed;
        }
        reply.ending = ending;
        handOver(false);
    }

    int underflow() override {
        handOver(false);
        awaitTurn(true);
        if (line.empty()) {
            throw Ending();
        }
        setg(line.data(), line.data(), line.data() + line.size());
        return traits_type::to_int_type(line[0]);
    }

    int overflow(int byte) override {
        reply.out += static_cast<char>(byte);
        if (reply.out.size() > 1 << 14) {
            throw Ending{Ending::Kind::Flooded};
        }
        return byte;
    }

    std::mutex mutex;
    std::condition_variable changed;
    bool gamesTurn = true;
    std::string line;
    ttt::Reply reply;
    std::jthread thread;
};

} // namespace

std::string Examined::problems() const {
    std::vector<std::string> all;
    for (const ttt::WordedCheck& each : checks) {
        if (!each.passed()) {
            all.push_back(each.name + ':' + std::string(statusName(each.status)));
        }
    }
    return ttt::joined(all, " ");
}

const ttt::WordedCheck& Examined::check(const std::string& name) const {
    return checks.at(static_cast<std::size_t>(
        std::ranges::find(checks, name, &ttt::WordedCheck::name) - checks.begin()));
}

InProcessGame chameleonWith(const std::string& traits) {
    const auto words = ttt::splitWords(traits);
    return [chosen = std::set<std::string>(words.begin(), words.end())](
               std::istream& in, std::ostream& out, std::size_t start) {
        chameleon::Homework(chosen, in, out, start % 3 == 1).run();
    };
}

Examined examineInProcess(const InProcessGame& game, const ttt::Hints& hints) {
    return examineSeeded([&](unsigned /*seed*/) { return game; }, hints, false);
}

Examined examineSeeded(const std::function<InProcessGame(unsigned seed)>& gameFor,
                       const ttt::Hints& hints, bool mustBeUnbeatable) {
    static const ttt::Series suite = ttt::defaultSuite();
    const ttt::Supervisor supervisor;
    const ttt::SharedCore core;
    std::size_t starts = 0;
    ttt::Runs runs(supervisor,
                   [&](unsigned seed) { return startInProcess(gameFor(seed), starts++); });
    const ttt::Examination examination(runs, {{suite, 1, mustBeUnbeatable}, hints});
    Examined result{examination.dialect()};
    std::ranges::transform(examination.notes(), std::back_inserter(result.notes),
                           ttt::describeNote);
    for (const ttt::Check& check : ttt::checksFor(hints.opponent, false, {})) {
        if (const auto* judge = std::get_if<ttt::GameCheck>(&check.judge)) {
            ttt::CheckResult outcome = check.resultFor(examination.verdictOn(*judge));
            outcome.remark = examination.remarkOn(*judge);
            result.checks.push_back(ttt::wordCheck(outcome, check.points));
        }
    }
    result.starts = starts;
    return result;
}

std::unique_ptr<ttt::Terminal> startInProcess(const InProcessGame& game, std::size_t start) {
    return std::make_unique<ThreadTerminal>(game, start);
}

ttt::Dialogue typeInto(const InProcessGame& game, std::string_view input) {
    const auto talk = [&](const ttt::OpenRun& program) {
        for (const std::string_view line : ttt::splitLines(input)) {
            program.type(std::string(line));
        }
    };
    return ttt::converse(std::make_unique<ThreadTerminal>(game, 0), talk);
}
