// Python: surveyed by its own parser, and run through a launcher. See compat/.
#include "embedded.hpp"
#include "io/text.hpp"
#include "submission/languages/languages.hpp"
#include "submission/languages/source_text.hpp"

#include <sstream>

namespace ttt {
namespace {

Check surveyed(const Bench& bench, const std::string& status, const std::string& detail) {
    if (status == "missing") {
        return {.message = "it needs the Python module " + detail +
                           ", which is not installed or handed in",
                .advice = "Install that module for python3, or ask for the file."};
    }
    if (status == "newer") {
        return {.message = "it does not compile here, but may need Python 3.12",
                .output = bench.tidied(detail)};
    }
    return status == "ok" ? Check{.status = Status::Pass}
                          : Check{.status = Status::Fail,
                                  .message = "the source does not compile",
                                  .output = bench.tidied(detail)};
}

std::vector<Build> buildPython(Bench& bench, Sources& sources) {
    const std::string python = bench.need({"python3"}, "python3").front();
    bench.write("compat/survey.py", embedded::SURVEY);
    bench.write("compat/launch.py", embedded::LAUNCH);
    Words command = {python, "-B", "-W", "ignore", bench.seen("compat/survey.py"), sources.entry};
    for (const auto& [name, text] : sources.texts) {
        const bool declaresEncoding = contains(text.substr(0, 200), "coding");
        bench.write("sources/" + name, declaresEncoding ? text : withoutStrayBytes(text));
        command.push_back(name);
    }
    const Run survey = bench.run(command);
    std::vector<Build> builds;
    std::istringstream fields(survey.out);
    for (std::string name, status, detail; std::getline(fields, name, '\0') &&
                                           std::getline(fields, status, '\0') &&
                                           std::getline(fields, detail, '\0');) {
        builds.push_back({name,
                          surveyed(bench, status, detail),
                          {.words = {python, "-B", "-W", "ignore", bench.seen("compat/launch.py"),
                                     bench.seen("sources"), name},
                           .environment = {"PYTHONHASHSEED=0", "PYTHONUTF8=1"}}});
    }
    if (builds.empty()) {
        builds.push_back(
            {"",
             {.message = "python3 could not look at the source; it must be 3.10 or later",
              .output = bench.tidied(survey.err)}});
    }
    return builds;
}

std::string_view recognisePython(std::string_view text) {
    return contains(text, "print(") && contains(text, "input(") && contains(text, ":\n") ? ".py"
                                                                                         : "";
}

Words importedNames(std::string_view text) {
    Words names;
    while (!text.empty()) {
        const auto words = lexemesOf(takeLine(text));
        if (!words.empty() && (words.front() == "import" || words.front() == "from")) {
            names.insert(names.end(), words.begin() + 1, words.end());
        }
    }
    return names;
}

} // namespace

const Language PYTHON{".py", "", recognisePython, importedNames, buildPython};

} // namespace ttt
