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

/// Where the answer to a lone input would go.
std::filesystem::path usualAnswerTo(const std::filesystem::path& input);

/// Lists each folder once.
class Partners {
public:
    /// The best first: one that is called an answer outranks an `out`.
    std::vector<std::filesystem::path> answersTo(const std::filesystem::path& input);
    std::vector<std::filesystem::path> inputsTo(const std::filesystem::path& answer);

private:
    /// A folder's names, by what is left of them without the words that may change.
    using Listing = std::multimap<std::string, std::string>;

    const Listing& listingOf(const std::filesystem::path& folder);
    std::vector<std::filesystem::path> partnersOf(const std::filesystem::path& file, bool isInput);

    std::map<std::filesystem::path, Listing> listings;
};

} // namespace ttt
