#include "transcript/cases/partners.hpp"

#include "base/text.hpp"

#include <functional>
#include <span>

namespace ttt {
namespace {

namespace fs = std::filesystem;
using Tokens = std::span<const std::string>;

constexpr std::string_view INPUT_WORDS[] = {"in", "input", "inputs", "stdin"};

/// From the most trusted to the least. From `out` on, a file is often left over from an earlier
/// run.
constexpr std::string_view ANSWER_WORDS[] = {
    "ans",     "answer",   "answers",   "expected", "expect", "expects", "exp",
    "correct", "solution", "solutions", "sol",      "gold",   "golden",  "reference",
    "ref",     "good",     "ok",        "want",     "out",    "output",  "outputs",
    "res",     "screen",   "stdout",    "result",   "results"};

bool isInputWord(const std::string& token) {
    return isOneOf(lowerCase(token), INPUT_WORDS);
}

bool isAnswerWord(const std::string& token) {
    return isOneOf(lowerCase(token), ANSWER_WORDS);
}

bool isSeparator(const std::string& token) {
    return token.find_first_of("._- ") == 0;
}

/// Runs of letters, split before a capital as in `testInput`, and each other byte alone.
std::vector<std::string> tokensOf(std::string_view name) {
    std::vector<std::string> tokens;
    unsigned char previous = 0;
    for (const char byte : name) {
        const auto letter = static_cast<unsigned char>(byte);
        const bool hump = std::isupper(letter) != 0 && std::islower(previous) != 0;
        if (std::isalpha(letter) == 0 || std::isalpha(previous) == 0 || hump) {
            tokens.emplace_back();
        }
        tokens.back() += byte;
        previous = letter;
    }
    return tokens;
}

std::string fixedPartOf(std::string_view name) {
    std::string fixed;
    for (const std::string& token : tokensOf(name)) {
        fixed +=
            isInputWord(token) || isAnswerWord(token) || isSeparator(token) ? "" : lowerCase(token);
    }
    return fixed;
}

/// True if `answer` is `input` with at least one word for input changed to a word for an answer, as
/// `1.out` is of `1.in`. One word may also become two, as `input` becomes `expected_output`.
bool follows(Tokens input, Tokens answer, bool changed) {
    if (input.empty() || answer.empty()) {
        return input.empty() && answer.empty() && changed;
    }
    if (lowerCase(input[0]) == lowerCase(answer[0])) {
        return follows(input.subspan(1), answer.subspan(1), changed);
    }
    if (!isInputWord(input[0]) || !isAnswerWord(answer[0])) {
        return false;
    }
    const std::size_t second = answer.size() > 1 && isSeparator(answer[1]) ? 2 : 1;
    const bool twoWords = second < answer.size() && isAnswerWord(answer[second]);
    return follows(input.subspan(1), answer.subspan(1), true) ||
           (twoWords && follows(input.subspan(1), answer.subspan(second + 1), true));
}

/// How far an answer is trusted: the place in ANSWER_WORDS of the word that makes it an answer. A
/// word that the input has as well, such as `out` in `time_out.in`, does not count.
std::ptrdiff_t rankOf(const fs::path& answer, const fs::path& input) {
    const auto uses = [](const fs::path& path, std::string_view word) {
        return std::ranges::count_if(tokensOf(path.string()),
                                     [&](auto& token) { return matchesWord(token, word); });
    };
    return std::ranges::find_if(ANSWER_WORDS,
                                [&](auto word) { return uses(answer, word) > uses(input, word); }) -
           std::begin(ANSWER_WORDS);
}

bool isTrusted(const fs::path& answer, const fs::path& input) {
    return ANSWER_WORDS + rankOf(answer, input) < std::ranges::find(ANSWER_WORDS, "out");
}

} // namespace

bool isAnswerExtension(const std::string& extension) {
    return extension.starts_with('.') && isAnswerWord(extension.substr(1));
}

bool isCodeExtension(const std::string& extension) {
    constexpr std::string_view CODE[] = {".c",    ".cc",    ".cpp", ".cxx", ".h",  ".hpp",
                                         ".o",    ".obj",   ".d",   ".exe", ".py", ".pyc",
                                         ".java", ".class", ".jar", ".js",  ".ts", ".rs",
                                         ".go",   ".cs",    ".kt",  ".hs",  ".rb", ".swift"};
    return isOneOf(extension, CODE);
}

bool isCalledInput(std::string_view name) {
    return std::ranges::any_of(tokensOf(name), isInputWord);
}

bool isCalledAnswer(std::string_view name) {
    return std::ranges::any_of(tokensOf(name), isAnswerWord);
}

std::string caseNameIn(std::string_view name) {
    constexpr std::string_view OTHER_PARTS[] = {"args",   "exit",  "writes", "err",
                                                "stderr", "error", "errors"};
    std::string rest;
    for (const std::string& token : tokensOf(name)) {
        rest += isOneOf(lowerCase(token), OTHER_PARTS) ? "" : fixedPartOf(token);
    }
    return rest;
}

fs::path usualAnswerTo(const fs::path& input) {
    const auto changed = [](const fs::path& name) {
        std::vector<std::string> tokens = tokensOf(name.string());
        if (const auto word = std::find_if(tokens.rbegin(), tokens.rend(), isInputWord);
            word != tokens.rend()) {
            const std::string_view capitalised = word->starts_with('I') ? "Out" : "out";
            word->replace(0, 2, word->starts_with("IN") ? "OUT" : capitalised);
        }
        return joined(tokens, "");
    };
    const fs::path folder = input.parent_path();
    const bool inFolderOfInputs =
        isInputWord(folder.filename()) || !isCalledInput(input.filename().string());
    return (inFolderOfInputs ? folder.parent_path() / changed(folder.filename()) : folder) /
           changed(input.filename());
}

std::vector<fs::path> Partners::answersTo(const fs::path& input) {
    std::vector<fs::path> answers = partnersOf(input, true);
    // Where `A.in` and `a.in` both exist, each keeps the answer that is spelled as it is.
    const auto spelledAlike = [&](const fs::path& answer) { return answer.stem() == input.stem(); };
    if (std::ranges::any_of(answers, spelledAlike)) {
        std::erase_if(answers, [&](const fs::path& answer) {
            return !spelledAlike(answer) &&
                   lowerCase(answer.stem().string()) == lowerCase(input.stem().string());
        });
    }
    addAnswerFromAfar(input, answers);
    std::ranges::stable_sort(answers, {},
                             [&](const fs::path& answer) { return rankOf(answer, input); });
    return answers;
}

std::vector<fs::path> Partners::inputsTo(const fs::path& answer) {
    return partnersOf(answer, false);
}

std::vector<fs::path> Partners::namesakesOf(const fs::path& file) {
    const fs::path folder = file.parent_path();
    const auto [stems, isNew] = byStem.try_emplace(folder);
    if (isNew) {
        for (const auto& [fixed, name] : listingOf(folder)) {
            stems->second.emplace(fs::path(name).stem(), name);
        }
    }
    std::vector<fs::path> found;
    for (auto [at, end] = stems->second.equal_range(file.stem()); at != end; ++at) {
        found.push_back(folder / at->second);
    }
    return found;
}

const std::vector<fs::path>& Partners::looseAnswerFolders(const fs::path& parent) {
    const auto [known, isNew] = looseFolders.try_emplace(parent);
    if (!isNew) {
        return known->second;
    }
    const Listing& listing = listingOf(parent);
    for (const auto& [fixed, name] : listing) {
        const auto [first, last] = listing.equal_range(fixed);
        const std::vector<std::string> tokens = tokensOf(name);
        const bool hasOwnInputs = std::any_of(first, last, [&](const auto& other) {
            return follows(tokensOf(other.second), tokens, false);
        });
        if (std::error_code missing; isCalledAnswer(name) && !isCalledInput(name) &&
                                     !hasOwnInputs && fs::is_directory(parent / name, missing)) {
            known->second.push_back(parent / name);
        }
    }
    std::ranges::sort(known->second);
    return known->second;
}

void Partners::addAnswerFromAfar(const fs::path& input, std::vector<fs::path>& answers) {
    const auto trusted = [&](const fs::path& answer) { return isTrusted(answer, input); };
    if (!isCalledInput(input.parent_path().filename().string()) ||
        std::ranges::any_of(answers, trusted)) {
        return;
    }
    const std::string name = input.filename();
    std::vector<fs::path> found;
    for (const fs::path& folder : looseAnswerFolders(input.parent_path().parent_path())) {
        for (auto [at, end] = listingOf(folder).equal_range(fixedPartOf(name)); at != end; ++at) {
            if (at->second == name || follows(tokensOf(name), tokensOf(at->second), false)) {
                found.push_back(folder / at->second);
            }
        }
    }
    if (!answers.empty() || std::ranges::any_of(found, trusted)) {
        std::erase_if(found, std::not_fn(trusted));
    }
    if (found.size() > 1) {
        throw std::runtime_error(input.string() + " could be answered by " + joined(found, " or ") +
                                 "; rename or move the folder that is not meant");
    }
    for (const fs::path& answer : found) {
        const fs::path& owner =
            claims.try_emplace(fs::weakly_canonical(answer), input).first->second;
        if (fs::weakly_canonical(owner) != fs::weakly_canonical(input)) {
            throw std::runtime_error(answer.string() + " could answer " + owner.string() + " or " +
                                     input.string() +
                                     "; rename or move the folder that is not meant");
        }
        answers.push_back(answer);
    }
}

const Partners::Listing& Partners::listingOf(const fs::path& folder) {
    const auto [listing, isNew] = listings.try_emplace(folder);
    if (std::error_code unreadable; isNew) {
        for (const auto& entry : fs::directory_iterator(folder / ".", unreadable)) {
            const std::string name = entry.path().filename();
            listing->second.emplace(fixedPartOf(name), name);
        }
    }
    return listing->second;
}

std::vector<fs::path> Partners::partnersOf(const fs::path& file, bool isInput) {
    std::vector<fs::path> found = {""};
    for (const fs::path& part : file) {
        const std::vector<std::string> own = tokensOf(part.string());
        std::vector<fs::path> longer;
        for (const fs::path& folder : found) {
            longer.push_back(folder / part);
            if (std::ranges::none_of(own, isInput ? isInputWord : isAnswerWord)) {
                continue;
            }
            for (auto [at, end] = listingOf(folder).equal_range(fixedPartOf(part.string()));
                 at != end; ++at) {
                const std::vector<std::string> other = tokensOf(at->second);
                if (isInput ? follows(own, other, false) : follows(other, own, false)) {
                    longer.push_back(folder / at->second);
                }
            }
        }
        found = std::move(longer);
    }
    std::erase_if(found, [&](const fs::path& path) {
        std::error_code missing;
        return path == file || !fs::exists(fs::symlink_status(path, missing)) ||
               fs::is_directory(path, missing);
    });
    std::ranges::sort(found);
    return found;
}

} // namespace ttt
