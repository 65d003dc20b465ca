// Command-line parsing for every subcommand.
#pragma once

#include "cli/commands.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string_view>

namespace ttt {

struct Option {
    const char* name;
    const char* valueName; ///< Null for a switch.
    const char* summary;
};

using OptionGroups = std::vector<std::span<const Option>>;

struct Usage {
    std::string_view synopsis; ///< What --help prints above the options.
    OptionGroups options;
    bool takesProgram = false; ///< The words after `--` are a program to run.
};

/// Wrong usage is thrown, worded for the user.
class Arguments {
public:
    Arguments(const Words& words, Usage accepted);

    /// Takes more options from a file of `NAME = VALUE` lines. Those given already win, except that
    /// the values of `combined` are added to the file's. It may hold any of `known`.
    void addSettings(const std::string& path, const OptionGroups& known, const Words& combined);

    /// Answers --help or --version, if either was given.
    bool printedHelpOrVersion() const;

    bool has(const std::string& name) const { return values.contains(name); }
    bool isOnCommandLine(const std::string& name) const;

    /// Every value of a repeated option. The other accessors give the last.
    Words all(const std::string& name) const;
    std::optional<std::string> text(const std::string& name) const;
    std::optional<std::uint64_t> number(const std::string& name, std::uint64_t lowest,
                                        std::uint64_t highest) const;
    std::optional<double> positive(const std::string& name, int highest,
                                   const std::string& what) const;

    /// `names` are in the order of the enumerators of Choice.
    template <typename Choice>
    std::optional<Choice> choice(const std::string& name,
                                 std::span<const std::string_view> names) const {
        const auto index = indexOfChoice(name, names);
        return index ? std::optional(static_cast<Choice>(*index)) : std::nullopt;
    }

    /// The names and values of these options, as the command line has them, or else the settings.
    std::vector<std::pair<std::string, std::string>> inOrder(const Words& names) const;

    const Words& operands() const { return plainWords; }
    const Words& program() const { return programWords; }

    void allowOperands(std::size_t most) const;

private:
    std::optional<std::size_t> indexOfChoice(const std::string& name,
                                             std::span<const std::string_view> names) const;

    Usage usage;
    std::map<std::string, Words> values;
    std::vector<std::pair<std::string, std::string>> sequence;
    std::vector<std::pair<std::string, std::string>> settingsSequence;
    Words plainWords;
    Words programWords;
};

std::runtime_error badValue(const std::string& option, std::string_view value,
                            std::string_view expected);

} // namespace ttt
