// The rule that pairs an input with its answer: the same path, with its word for input changed to
// a word for an answer.
#pragma once

#include <filesystem>
#include <map>
#include <vector>

namespace ttt {

/// True if one of the words of this file or folder name says so.
bool isCalledInput(std::string_view name);
bool isCalledAnswer(std::string_view name);

/// As `.out` and `.expect` are.
bool isAnswerExtension(const std::string& extension);

/// True for that of a source file, or of what a compiler makes from one.
bool isCodeExtension(const std::string& extension);

/// What is left of a name without its separators and the words that say which part of a case it
/// is, so that `input1`, `1` and `1_error` are alike.
std::string caseNameIn(std::string_view name);

/// Where the answer to a lone input would go.
std::filesystem::path usualAnswerTo(const std::filesystem::path& input);

/// Lists each folder once.
class Partners {
public:
    /// The best first: one that is called an answer outranks an `out`. Throws if folders can be
    /// paired in more than one way.
    std::vector<std::filesystem::path> answersTo(const std::filesystem::path& input);
    std::vector<std::filesystem::path> inputsTo(const std::filesystem::path& answer);

    /// The files beside this one whose names differ from its own only in their extension.
    std::vector<std::filesystem::path> namesakesOf(const std::filesystem::path& file);

private:
    /// A folder's names, by what is left of them without the words that may change.
    using Listing = std::multimap<std::string, std::string>;

    const Listing& listingOf(const std::filesystem::path& folder);
    std::vector<std::filesystem::path> partnersOf(const std::filesystem::path& file, bool isInput);

    /// Folders of answers that no folder of inputs goes with by the rule.
    const std::vector<std::filesystem::path>&
    looseAnswerFolders(const std::filesystem::path& parent);

    /// For folders such as `test_inputs` and `expected_results`, which differ by more than one
    /// word.
    void addAnswerFromAfar(const std::filesystem::path& input,
                           std::vector<std::filesystem::path>& answers);

    std::map<std::filesystem::path, Listing> listings;
    std::map<std::filesystem::path, Listing> byStem;
    std::map<std::filesystem::path, std::vector<std::filesystem::path>> looseFolders;
    std::map<std::filesystem::path, std::filesystem::path>
        claims; ///< The input of each such answer.
};

} // namespace ttt
