// Every golden transcript is replayed in this process, so that a build of the engine alone checks
// them too.
#include "cli/dispatch.hpp"
#include "expect/match.hpp"
#include "expect/parse.hpp"
#include "support/checks.hpp"
#include "support/command.hpp"

#include <fcntl.h>

#include <set>

namespace {

/// Puts a file in the place of one of the standard streams, for as long as it lives.
class Redirection {
public:
    Redirection(int redirected, const std::string& path, int flags)
        : stream(redirected), saved(orThrow(dup(redirected))) {
        const int file = orThrow(open(path.c_str(), flags, 0600));
        dup2(file, stream);
        close(file);
    }
    Redirection(const Redirection&) = delete;
    Redirection& operator=(const Redirection&) = delete;
    ~Redirection() {
        dup2(saved, stream);
        close(saved);
    }

private:
    int stream;
    int saved;
};

struct Replaying : Shell {
    ShellResult runEngine(const ttt::Case& golden) const {
        write("in", golden.input);
        const Redirection in(STDIN_FILENO, path("in"), O_RDONLY);
        const Redirection out(STDOUT_FILENO, path("out"), O_WRONLY | O_CREAT | O_TRUNC);
        const Redirection err(STDERR_FILENO, path("err"), O_WRONLY | O_CREAT | O_TRUNC);
        const int status = ttt::runCommandLine(golden.args);
        return {status, read("out"), read("err")};
    }

    void replay(const std::filesystem::path& file) const {
        const ttt::Case golden = ttt::parseTranscript(bytesOf(file), file);
        const ShellResult result = runEngine(golden);
        BOOST_CHECK_MESSAGE(result.status == golden.exitStatus,
                            file.string() << ": exit status " << result.status);
        for (const ttt::Expectation& expected : golden.expectations) {
            BOOST_REQUIRE_MESSAGE(expected.file.empty(), "the engine writes no files");
            const std::string& printed =
                expected.stream == ttt::Stream::Stdout ? result.out : result.err;
            if (const auto first = ttt::firstDifference(expected.pattern, printed, {})) {
                const std::size_t lineStart = printed.substr(0, first->inActual).rfind('\n') + 1;
                BOOST_ERROR(file.string()
                            << ":"
                            << expected.origin.lineAt(expected.pattern.text, first->inExpected)
                            << ": the engine prints instead:\n"
                            << printed.substr(lineStart, 200));
            }
        }
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(golden, Replaying)

BOOST_AUTO_TEST_CASE(the_engine_prints_what_each_transcript_says) {
    std::set<std::filesystem::path> files;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(setting("ROOT") + "/transcripts")) {
        if (entry.path().extension() == ".transcript") {
            files.insert(entry.path());
        }
    }
    BOOST_TEST(!files.empty());
    for (const std::filesystem::path& file : files) {
        replay(file);
    }
}

BOOST_AUTO_TEST_SUITE_END()
