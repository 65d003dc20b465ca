// Python: surveyed by its own parser, and run through a launcher. See compat/.
#include "base/text.hpp"
#include "embedded.hpp"
#include "io/unicode.hpp"
#include "submission/files.hpp"
#include "submission/languages/languages.hpp"
#include "submission/languages/source_text.hpp"

#include <sstream>

namespace ttt {
namespace {

MaybeProblem surveyed(const BuildFolder& folder, const std::string& status,
                      const std::string& detail) {
    if (status == "ok") {
        return std::nullopt;
    }
    if (status == "missing") {
        return problemWith(Cause::MissingModule, detail);
    }
    return Problem{Cause::CompileError, NameEvidence{.output = folder.tidied(detail)}};
}

/// A notebook is the program only where there is no script. Its text becomes that of its code.
void openNotebooks(BuildFolder& folder, Sources& sources, const std::string& python) {
    const auto isNotebook = [](const auto& source) { return hasExtension(source.first, ".ipynb"); };
    if (!std::ranges::all_of(sources.texts, isNotebook)) {
        std::erase_if(sources.texts, isNotebook);
        return;
    }
    folder.write("compat/notebook.py", embedded::NOTEBOOK);
    for (auto& [name, text] : sources.texts) {
        folder.write("sources/" + name, text);
        const Run run = folder.run({python, "-I", folder.seen("compat/notebook.py"), "./" + name});
        if (!run.ending.exited() || run.ending.code != 0) {
            throw FatalProblem(problemWith(Cause::DamagedNotebook, name));
        }
        text = run.out;
    }
}

/// The `latin-1` of `# -*- coding: latin-1 -*-`, or nothing. By PEP 263, that is a comment on the
/// first or the second line, with no code before it.
std::string_view declaredEncoding(std::string_view text) {
    for (int number = 1; number <= 2; ++number) {
        const std::string_view line = trimmed(takeLine(text));
        if (!line.empty() && !line.starts_with('#')) {
            break;
        }
        for (const std::string_view label : {"coding:", "coding="}) {
            if (const std::size_t at = line.find(label); at != std::string_view::npos) {
                const std::string_view rest = trimmed(line.substr(at + label.size()));
                return rest.substr(0, rest.find_first_of(" \t"));
            }
        }
    }
    return "";
}

/// Python refuses a byte that is not UTF-8, unless the file declares another encoding.
/// Test: a_comment_changes_no_mark_in_python.
std::string readableByPython(const std::string& text) {
    const std::string encoding = lowerCase(declaredEncoding(text));
    const bool isReadAsUtf8 = encoding.empty() || encoding.starts_with("utf");
    return isReadAsUtf8 ? withoutStrayBytes(text) : text;
}

std::vector<Build> buildPython(BuildFolder& folder, Sources& sources) {
    const std::string python = folder.need({"python3"}, "python3").front();
    folder.write("compat/survey.py", embedded::SURVEY);
    folder.write("compat/launch.py", embedded::LAUNCH);
    openNotebooks(folder, sources, python);
    Words command = {python,
                     "-B",
                     "-W",
                     "ignore",
                     folder.seen("compat/survey.py"),
                     joined(sources.programs, "\n"),
                     joined(sources.starter, "\n")};
    for (const auto& [name, text] : sources.texts) {
        folder.write("sources/" + name, readableByPython(text));
        command.push_back(name);
    }
    const Run survey = folder.run(command);
    std::vector<Build> builds;
    std::istringstream fields(survey.out);
    for (std::string name, status, detail; std::getline(fields, name, '\0') &&
                                           std::getline(fields, status, '\0') &&
                                           std::getline(fields, detail, '\0');) {
        builds.push_back({name,
                          surveyed(folder, status, detail),
                          {.words = {python, "-B", "-W", "ignore", folder.seen("compat/launch.py"),
                                     folder.seen("sources"), name},
                           .environment = {"PYTHONHASHSEED=0", "PYTHONUTF8=1"}}});
    }
    if (builds.empty() || !survey.ending.exited() || survey.ending.code != 0) {
        builds.clear();
        builds.push_back({"", Problem{Cause::PythonUnusable,
                                      NameEvidence{.output = folder.tidied(survey.err)}}});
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

const Canary& canaryForPython(const Sources& /*sources*/) {
    static constexpr Canary CANARY{"Python", "python3", "canary.py", "input()\nprint('ready')\n",
                                   "python3"};
    return CANARY;
}

} // namespace

const Language PYTHON{".py .ipynb",  "",          recognisePython,
                      importedNames, buildPython, canaryForPython};

} // namespace ttt
