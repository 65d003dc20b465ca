#include "transcript/cases/partners.hpp"

#include "io/text.hpp"

#include <span>

namespace ttt {
namespace {

namespace fs = std::filesystem;
using Tokens = std::span<const std::string>;

constexpr std::string_view INPUT_WORDS[] = {"in", "input", "inputs"};

/// From the most trusted to the least. An `out` is often left over from an earlier run.
constexpr std::string_view ANSWER_WORDS[] = {"ans",    "answer",  "answers", "expected", "out",
                                             "output", "outputs", "res",     "screen"};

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

/// True if `answer` is `input` with some words for input changed. `expected_output` is one change.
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

/// The place in ANSWER_WORDS of the best word that `answer` has more often than `input`.
std::ptrdiff_t rankOf(const fs::path& answer, const fs::path& input) {
    const auto uses = [](const fs::path& path, std::string_view word) {
        return std::ranges::count_if(tokensOf(path.string()),
                                     [&](auto& token) { return matchesWord(token, word); });
    };
    return std::ranges::find_if(ANSWER_WORDS,
                                [&](auto word) { return uses(answer, word) > uses(input, word); }) -
           std::begin(ANSWER_WORDS);
}

} // namespace

bool isCalledInput(std::string_view name) {
    return std::ranges::any_of(tokensOf(name), isInputWord);
}

bool isCalledAnswer(std::string_view name) {
    return std::ranges::any_of(tokensOf(name), isAnswerWord);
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
    std::ranges::stable_sort(answers, {},
                             [&](const fs::path& answer) { return rankOf(answer, input); });
    return answers;
}

std::vector<fs::path> Partners::inputsTo(const fs::path& answer) {
    return partnersOf(answer, false);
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
