#include "transcript/cases/find_cases.hpp"

#include "base/backups.hpp"
#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "transcript/cases/partners.hpp"
#include "transcript/cases/unused.hpp"

#include <deque>
#include <set>
#include <span>

namespace ttt {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

std::string extensionOf(const fs::path& path) {
    return lowerCase(path.extension().string());
}

/// `input.c` and `output.png` are parts of a project, not a case.
bool isPartOfProject(const fs::path& path) {
    return isCodeExtension(extensionOf(path)) ||
           isOneOf(extensionOf(path), splitWords(".sh .md .png .jpg .pdf"));
}

/// These files are no case by themselves.
bool isOnlyACompanion(const fs::path& path) {
    return isOneOf(extensionOf(path), splitWords(".exit .err .stderr"));
}

std::string tidied(const std::string& path) {
    return path.starts_with("./") ? path.substr(path.find_first_not_of('/', 1)) : path;
}

/// By the name of the file or of its folder.
bool looksLike(bool (*isCalled)(std::string_view), const fs::path& file) {
    return isCalled(file.filename().string()) || isCalled(file.parent_path().filename().string());
}

/// True for a file of plain text that is no transcript, and was never meant for one.
bool isPlainText(const fs::path& file) {
    std::error_code missing;
    if (extensionOf(file) == ".transcript" || isPartOfProject(file) ||
        !fs::is_regular_file(file, missing) || isProgramFile(file) || parsesAsTranscript(file)) {
        return false;
    }
    try {
        return !contains('\n' + decodeText(readFile(file, MAX_TRANSCRIPT_MEBIBYTES)), "\n|");
    } catch (const std::runtime_error&) {
        return false; // Loading the case will say why it cannot be read.
    }
}

class Finder {
public:
    explicit Finder(const CaseSearch& wanted) : search(wanted) {}

    /// A file may be either half of a pair, or a transcript by any name.
    void addNamed(const fs::path& file) {
        if (const auto other = standIn(file)) {
            named.insert(tidied(file));
            addNamed(*other);
            return;
        }
        const std::string extension = extensionOf(file);
        const Paths inputs = partners.inputsTo(file);
        const bool half = extension == ".in" || extension == ".args" ||
                          (!inputs.empty() && isAnswerExtension(extension));
        const bool mayBeHalf = looksLike(isCalledInput, file) || looksLike(isCalledAnswer, file);
        if (extension == ".transcript" || (!half && (!mayBeHalf || parsesAsTranscript(file)))) {
            add(file, file.parent_path(), {});
            if (isPlainText(file)) {
                misnamed.insert(tidied(file));
            }
        } else if (const Paths answers = answersTo(file); !answers.empty()) {
            add(file, file.parent_path(), answers);
        } else if (!inputs.empty() && !isProgramFile(file)) {
            named.insert(tidied(file));
            add(inputs.front(), inputs.front().parent_path(), answersTo(inputs.front()));
        } else {
            addLone(file, file.parent_path(), true);
        }
    }

    void addFolder(const fs::path& root) {
        std::vector<std::pair<fs::path, Paths>> others;
        std::set<std::string> claimed;
        bool plainKinds = false;
        std::vector<std::string> files = filesUnder(root);
        cases.reserve(cases.size() + files.size());
        for (std::string& name : files) {
            const fs::path file = std::move(name);
            const bool hidden = contains('/' + file.lexically_relative(root).string(), "/.");
            const bool transcript = extensionOf(file) == ".transcript";
            if (!transcript && extensionOf(file) != ".in" && (hidden || isPartOfProject(file))) {
                continue;
            }
            if (isOnlyACompanion(file) ||
                (extensionOf(file) == ".args" && !inputsBeside(file).empty())) {
                continue;
            }
            Paths answers = transcript ? Paths() : answersTo(file);
            claimed.insert(answers.begin(), answers.end());
            if (transcript || hasSibling(file, answers)) {
                add(file, root, answers);
                plainKinds = true;
            } else {
                others.emplace_back(file, std::move(answers));
            }
        }
        for (const auto& [file, answers] : others) {
            if (claimed.contains(file)) {
                continue;
            }
            if (answers.empty()) {
                addLone(file, root,
                        !plainKinds || extensionOf(file) == ".in" || extensionOf(file) == ".args");
            } else if (plainKinds) {
                skipped[tidied(file)] = "its folder has transcripts or NAME.in cases, and means "
                                        "only those; name this file to run it";
            } else {
                add(file, root, answers);
            }
        }
    }

    std::vector<CaseFiles> finish() {
        std::ranges::sort(cases, comesBeforeNaturally, &CaseFiles::path);
        cases.erase(std::ranges::unique(cases, {}, &CaseFiles::path).begin(), cases.end());
        for (CaseFiles& files : cases) {
            const std::string& path = files.path;
            std::vector<std::string> answers =
                rivals.contains(path) ? rivals[path] : std::vector<std::string>();
            std::ranges::stable_partition(answers,
                                          [&](auto& answer) { return named.contains(answer); });
            if (!answers.empty()) {
                files.answer = answers.front();
                search.warn(path + " has more than one answer; " + answers.front() +
                            " is used, and not " + joined(std::span(answers).subspan(1), " or "));
            }
            skipped.erase(path);
        }
        for (const auto& [path, reason] : skipped) {
            search.warn(std::string(path).append(": skipped: ").append(reason));
        }
        explainMisnamed();
        warnOfUnused();
        return std::move(cases);
    }

private:
    /// As `test1.txt` is, when it is given with `ans1.txt`.
    void explainMisnamed() const {
        if (misnamed.empty()) {
            return;
        }
        const std::string message =
            someOf({misnamed.begin(), misnamed.end()}) +
            ": neither a transcript nor named as an input; an input has 'in' or 'input' in its "
            "name where its answer has a word such as 'out' or 'ans', as with 1.in and 1.out, or "
            "input1.txt and ans1.txt";
        if (misnamed.size() == cases.size()) {
            throw std::runtime_error(message);
        }
        search.warn(message);
    }

    void warnOfUnused() {
        std::set<std::string> explained(search.usedElsewhere.begin(), search.usedElsewhere.end());
        for (const auto& [path, reason] : skipped) {
            explained.insert(path);
        }
        for (const auto& [path, answers] : rivals) {
            explained.insert(answers.begin(), answers.end());
        }
        const UnusedFiles unused = unusedFiles(cases, searched, explained, partners);
        for (const auto& [extension, paths] : unused.ofCases) {
            search.warn("not used, though named like a case: " + someOf(paths));
        }
        if (!unused.transcripts.empty()) {
            search.warn("not run, because a transcript's name must end in .transcript: " +
                        someOf(unused.transcripts));
        }
    }

    /// The inputs of the case that a file NAME.args belongs to.
    Paths inputsBeside(const fs::path& args) {
        Paths inputs;
        for (const fs::path& file : partners.namesakesOf(args)) {
            if (extensionOf(file) == ".args" || isOnlyACompanion(file)) {
                continue;
            }
            std::ranges::copy(partners.inputsTo(file), std::back_inserter(inputs));
            if (!partners.answersTo(file).empty()) {
                inputs.push_back(file);
            }
        }
        return inputs;
    }

    /// A case goes by its input or, if it has none, by its arguments.
    std::optional<fs::path> standIn(const fs::path& file) {
        if (extensionOf(file) == ".args" || isOnlyACompanion(file)) {
            const Paths inputs = inputsBeside(file);
            return inputs.empty() ? std::nullopt : std::optional(inputs.front());
        }
        const fs::path args = fs::path(file).replace_extension(".args");
        std::error_code missing;
        const bool answersArgs = isAnswerExtension(extensionOf(file)) &&
                                 partners.inputsTo(file).empty() && fs::exists(args, missing);
        return answersArgs ? std::optional(args) : std::nullopt;
    }

    static bool hasSibling(const fs::path& input, const Paths& candidates) {
        const auto isSibling = [&](fs::path answer) {
            const bool isAnswer = isAnswerExtension(extensionOf(answer));
            while (isAnswerExtension(extensionOf(answer))) { // As in NAME.out.expected.
                answer.replace_extension();
            }
            return isAnswer && answer == fs::path(input).replace_extension();
        };
        return (extensionOf(input) == ".in" || extensionOf(input) == ".args") &&
               std::ranges::any_of(candidates, isSibling);
    }

    /// A compiler's `a.out` is no answer to `a.in`.
    Paths answersTo(const fs::path& input) {
        Paths answers = partners.answersTo(
            extensionOf(input) == ".args" ? fs::path(input).replace_extension(".in") : input);
        std::erase_if(answers, [](const fs::path& answer) { return isProgramFile(answer); });
        return answers;
    }

    CaseFiles& add(const fs::path& file, const fs::path& root, const Paths& answers) {
        const std::string path = tidied(file);
        if (answers.size() > 1 && !rivals.contains(path)) {
            std::ranges::transform(answers, std::back_inserter(rivals[path]), tidied);
        }
        const std::size_t within =
            std::min(file.lexically_proximate(root).string().size(), path.size());
        return cases.emplace_back(CaseFiles{path, answers.empty() ? "" : tidied(answers.front()),
                                            static_cast<std::uint32_t>(path.size() - within)});
    }

    void addLone(const fs::path& file, const fs::path& root, bool mayBeCompleted) {
        const bool answer = extensionOf(file) != ".in" && isCalledAnswer(file.filename().string());
        if (isProgramFile(file)) {
            return;
        }
        const bool args = extensionOf(file) == ".args";
        const fs::path input = args ? fs::path(file).replace_extension(".in") : file;
        if (!args && (answer || !looksLike(isCalledInput, file))) {
            if (looksLike(isCalledAnswer, file) && partners.inputsTo(file).empty()) {
                skipped[tidied(file)] = "it looks like an answer, but no input goes with it";
            }
        } else if (const fs::path place = usualAnswerTo(input); isProgramFile(place)) {
            skipped[tidied(file)] = tidied(place) + " is a program, not its answer";
        } else if (search.takesLoneInputs && mayBeCompleted) {
            add(file, root, {place}).answerIsMissing = true;
        } else {
            skipped[tidied(file)] = "it has no answer, such as " + tidied(place);
        }
    }

    /// Links are followed last, so that a folder is known by its own name, and once.
    std::vector<std::string> filesUnder(const fs::path& root) {
        std::vector<std::string> files;
        std::error_code error;
        std::set<fs::path> visited = {fs::canonical(search.skippedFolder, error)};
        visited.erase(fs::canonical(root, error));
        for (std::deque<fs::path> folders = {root}; !folders.empty();) {
            const fs::path folder = folders.front();
            folders.pop_front();
            const fs::path real = fs::canonical(folder, error);
            const bool above =
                folder != root &&
                !fs::canonical(root, error).lexically_relative(real).string().starts_with("..");
            if (above || !visited.insert(real).second) {
                continue;
            }
            searched.insert(folder);
            const fs::directory_iterator listing(folder, error);
            if (error) {
                add(folder, root, {});
            }
            for (const fs::directory_entry& entry : listing) {
                if (entry.is_directory(error) && extensionOf(entry) == ".writes") {
                    continue; // Its files belong to the case beside it.
                }
                if (entry.is_directory(error)) {
                    folders.insert(entry.is_symlink(error) ? folders.end() : folders.begin(),
                                   entry);
                } else if (const std::string name = entry.path().filename();
                           !name.starts_with("._") && !isBackupName(name)) { // ._ is a Mac's fork.
                    files.push_back(entry.path());
                }
            }
        }
        return files;
    }

    const CaseSearch& search;
    Partners partners;
    std::vector<CaseFiles> cases;
    std::map<std::string, std::vector<std::string>> rivals; ///< For inputs with several answers.
    std::map<std::string, std::string> skipped;
    std::set<fs::path> searched;
    std::set<std::string> named;    ///< Answers that the command line names.
    std::set<std::string> misnamed; ///< Files that it names, and that may be meant as inputs.
};

} // namespace

std::vector<CaseFiles> findCases(const std::vector<std::string>& paths, const CaseSearch& search) {
    Finder finder(search);
    for (const std::string& path : paths) {
        std::error_code error;
        if (!fs::exists(fs::symlink_status(path, error))) {
            throw std::system_error(error, path);
        }
        if (fs::is_directory(path, error)) {
            finder.addFolder(path);
        } else if (paths.size() == 1 || !isBackupName(path)) {
            finder.addNamed(path);
        }
    }
    std::vector<CaseFiles> cases = finder.finish();
    if (cases.empty()) {
        throw std::runtime_error("no transcripts and no inputs with answers in " +
                                 joined(paths, ", "));
    }
    return cases;
}

} // namespace ttt
