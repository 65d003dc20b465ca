// Generated programs go through record, replay, a change, a failing replay, an update and a passing
// replay. ROUND_TRIPS=1000 asks for more of them.
#include "generated_program.hpp"
#include "support/checks.hpp"

#include <atomic>
#include <thread>

namespace {

class RoundTrip : Shell {
public:
    explicit RoundTrip(unsigned seed) : program(seed) {}

    /// Throws at the first step that goes wrong.
    void go() {
        write("program", program.source());
        expect(0, "record --writes log", program.input());
        requireAllInPlace();
        expect(0, "replay");
        program.change();
        write("program", program.source());
        expect(1, "replay");
        expect(0, "replay --update");
        requireAllInPlace();
        expect(0, "replay");
    }

private:
    void expect(int status, const std::string& command, const std::string& input = "") const {
        const ShellResult result =
            run("tictactoe " + command + " t.transcript -- " + program.interpreter() + " program",
                input);
        if (result.status != status) {
            fail(command + " gave " + std::to_string(result.status) + ":\n" + result.out +
                 result.err);
        }
    }

    /// Each entry is on its prompt, each fixed word is checked, and nothing else has a wildcard.
    void requireAllInPlace() const {
        const std::string transcript = '\n' + read("t.transcript");
        for (const std::string& line : program.transcriptLines()) {
            if (!ttt::contains(transcript, '\n' + line + '\n')) {
                fail("the transcript lacks " + line);
            }
        }
        const auto wildcards = static_cast<std::size_t>(std::ranges::count(transcript, '\\'));
        if (wildcards > program.varyingSteps()) {
            fail("the transcript has too many wildcards");
        }
    }

    [[noreturn]] void fail(const std::string& what) const {
        throw std::runtime_error(what + '\n' + output("tail -n +1 program t.transcript"));
    }

    GeneratedProgram program;
};

} // namespace

BOOST_AUTO_TEST_SUITE(round_trip)

BOOST_AUTO_TEST_CASE(generated_programs_get_round_with_each_entry_on_its_prompt) {
    const char* asked = std::getenv("ROUND_TRIPS");
    std::vector<std::string> failures(asked != nullptr ? std::stoul(asked) : 24);
    {
        // Most of the time goes in waiting for the clock, so many go round at once.
        std::atomic<unsigned> next = 0;
        std::vector<std::jthread> workers(12);
        for (std::jthread& worker : workers) {
            worker = std::jthread([&] {
                for (unsigned seed = next++; seed < failures.size(); seed = next++) {
                    try {
                        RoundTrip(seed).go();
                    } catch (const std::exception& error) {
                        failures[seed] = error.what();
                    }
                }
            });
        }
    }
    for (std::size_t seed = 0; seed < failures.size(); ++seed) {
        BOOST_CHECK_MESSAGE(failures[seed].empty(), "seed " << seed << ": " << failures[seed]);
    }
}

BOOST_AUTO_TEST_SUITE_END()
