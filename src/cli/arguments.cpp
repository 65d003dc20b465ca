#include "cli/arguments.hpp"

#include "cli/messages.hpp"
#include "cli/spelling.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"
#include "version.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>

#include <charconv>
#include <sstream>

namespace ttt {
namespace {

namespace po = boost::program_options;

po::options_description describe(const Usage& usage) {
    po::options_description description("Options", 80, 48);
    auto add = description.add_options();
    for (const std::span<const Option> group : usage.options) {
        for (const Option& option : group) {
            if (option.valueName == nullptr) {
                add(option.name, option.summary);
            } else {
                add(option.name, po::value<std::string>()->value_name(option.valueName),
                    option.summary);
            }
        }
    }
    add("help,h", "show this help");
    add("version", "show the version");
    return description;
}

std::vector<po::option> parse(const Words& words, const po::options_description& description) {
    constexpr int STYLE = po::command_line_style::unix_style &
                          ~po::command_line_style::allow_guessing &
                          ~po::command_line_style::allow_sticky;
    try {
        return po::command_line_parser(words).options(description).style(STYLE).run().options;
    } catch (const po::unknown_option& error) {
        Words names;
        for (const auto& option : description.options()) {
            names.push_back(option->long_name());
        }
        const std::string given = error.get_option_name();
        std::string name = given.substr(0, given.find('='));
        name.erase(0, name.find_first_not_of('-'));
        const auto intended = intendedWord(name, names);
        const std::string advice = intended ? "; did you mean '--" + *intended + "'?"
                                            : " for this command; --help lists its options";
        throw std::runtime_error("unknown option " + inQuotes(given) + advice);
    }
}

/// Joins each option that takes WORDS to its value, which may well look like an option of ours.
Words withWordsAttached(Words words, const OptionGroups& options) {
    for (const std::span<const Option> group : options) {
        for (const Option& option : group) {
            if (option.valueName == nullptr || option.valueName != std::string_view("WORDS")) {
                continue;
            }
            const auto name = std::ranges::find(words, std::string("--") + option.name);
            if (words.end() - name > 1 && name[1].starts_with('-')) {
                *name += '=' + name[1];
                words.erase(name + 1);
            }
        }
    }
    return words;
}

template <typename Number>
std::optional<Number> parseNumber(const std::string& text) {
    Number value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

} // namespace

Arguments::Arguments(const Words& words, Usage accepted) : usage(std::move(accepted)) {
    const auto divider = usage.takesProgram ? std::ranges::find(words, "--") : words.end();
    if (divider != words.end()) {
        programWords.assign(divider + 1, words.end());
        if (programWords.empty()) {
            throw std::runtime_error("a program must follow '--'");
        }
    }
    const Words own = withWordsAttached({words.begin(), divider}, usage.options);
    for (const po::option& option : parse(own, describe(usage))) {
        Words& list = option.string_key.empty() ? plainWords : values[option.string_key];
        list.insert(list.end(), option.value.begin(), option.value.end());
        sequence.emplace_back(option.string_key, option.value.empty() ? "" : option.value.front());
    }
}

bool Arguments::printedHelpOrVersion() const {
    if (has("help")) {
        std::ostringstream options;
        options << describe(usage);
        printOut(std::string(usage.synopsis) + '\n' + replaced(options.str(), " \n", "\n"));
    } else if (has("version")) {
        printOut("tictactoe " + std::string(VERSION) + '\n');
    }
    return has("help") || has("version");
}

bool Arguments::isOnCommandLine(const std::string& name) const {
    return std::ranges::any_of(sequence, [&](const auto& option) { return option.first == name; });
}

std::vector<std::pair<std::string, std::string>> Arguments::inOrder(const Words& names) const {
    const bool anyTyped =
        std::ranges::any_of(names, [&](const std::string& name) { return isOnCommandLine(name); });
    auto given = anyTyped ? sequence : settingsSequence;
    std::erase_if(given, [&](const auto& option) { return !isOneOf(option.first, names); });
    return given;
}

Words Arguments::all(const std::string& name) const {
    return has(name) ? values.at(name) : Words();
}

std::optional<std::string> Arguments::text(const std::string& name) const {
    return has(name) ? std::optional(values.at(name).back()) : std::nullopt;
}

std::optional<std::uint64_t> Arguments::number(const std::string& name, std::uint64_t lowest,
                                               std::uint64_t highest) const {
    const auto given = text(name);
    if (!given) {
        return std::nullopt;
    }
    const auto value = parseNumber<std::uint64_t>(*given);
    if (!value || *value < lowest || *value > highest) {
        throw badValue(name, *given,
                       "a whole number from " + std::to_string(lowest) + " to " +
                           std::to_string(highest));
    }
    return value;
}

std::optional<double> Arguments::positive(const std::string& name, int highest,
                                          const std::string& what) const {
    const auto given = text(name);
    if (!given) {
        return std::nullopt;
    }
    const auto value = parseNumber<double>(*given);
    if (value && *value > 0 && *value <= highest) {
        return value;
    }
    throw badValue(name, *given, what + " above 0 and up to " + std::to_string(highest));
}

void Arguments::allowOperands(std::size_t most) const {
    if (plainWords.size() > most) {
        throw std::runtime_error("unexpected argument " + inQuotes(plainWords[most]) +
                                 "; see --help");
    }
}

std::optional<std::size_t> Arguments::indexOfChoice(const std::string& name,
                                                    std::span<const std::string_view> names) const {
    const auto given = text(name);
    if (!given) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(names, lowerCase(*given));
    if (found == names.end()) {
        throw badValue(name, *given, "one of " + joined(names, ", "));
    }
    return static_cast<std::size_t>(found - names.begin());
}

std::runtime_error badValue(const std::string& option, std::string_view value,
                            std::string_view expected) {
    return std::runtime_error("--" + option + " takes " + std::string(expected) + ", not " +
                              inQuotes(value));
}

} // namespace ttt
