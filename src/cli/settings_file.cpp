// The part of Arguments that only `--config` needs.
#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/arguments.hpp"
#include "cli/messages.hpp"
#include "cli/spelling.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include <filesystem>
#include <sstream>

namespace ttt {
namespace {

namespace po = boost::program_options;

/// Stands for a `#` inside quotes, which the parser would take for the start of a comment.
constexpr char QUOTED_HASH = '\x01';

/// True for the `#` of a value such as `Lab #3` or `Lab # 3`. A comment has a space on both sides
/// of its `#`, and then no digit. `rest` starts just before the `#`.
bool looksLikeTitle(const std::string& rest) {
    return !rest.starts_with(" # ") || isDigit(rest[3]);
}

std::string withQuotedHashesHidden(const std::string& text, const std::string& path) {
    std::string result;
    for (const std::string_view given : splitLines(text)) {
        std::string line(given);
        const std::size_t equals = line.find('=');
        const std::size_t hash = line.find('#');
        const std::size_t value = line.find_first_not_of(" \t", equals + 1);
        const bool hashFollowsValue = equals < hash && hash != std::string::npos;
        if (const std::size_t close = line.find('"', value + 1);
            hashFollowsValue && line[value] == '"' && close != std::string::npos) {
            std::replace(&line[value], &line[close], '#', QUOTED_HASH);
        } else if (hashFollowsValue && trimmed(line.substr(0, equals)) == "column" &&
                   looksLikeTitle(line.substr(hash - 1))) {
            printWarning(path + ": the title is cut at its #, which starts a comment; put it in "
                                "double quotes to keep it whole");
        }
        result += line + '\n';
    }
    return result;
}

/// A switch that is on has an empty value, and one that is off gives nothing.
void addSetting(std::vector<std::pair<std::string, std::string>>& settings,
                const OptionGroups& known, const po::option& setting,
                const std::filesystem::path& folder) {
    const std::string name(trimmed(setting.string_key));
    std::string value(setting.value.empty() ? "" : trimmed(setting.value.front()));
    if (value.size() > 1 && value.front() == '"' && value.find('"', 1) == value.size() - 1) {
        value = value.substr(1, value.size() - 2);
    }
    std::ranges::replace(value, QUOTED_HASH, '#');
    Words names;
    const char* kind = "";
    for (const std::span<const Option> group : known) {
        for (const Option& option : group) {
            names.emplace_back(option.name);
            kind = name == option.name ? option.valueName : kind;
        }
    }
    std::erase(names, "config");
    if (!isOneOf(name, names)) {
        const auto intended = intendedWord(name, names);
        throw std::runtime_error("there is no setting " + inQuotes(name) +
                                 (intended ? "; did you mean " + inQuotes(*intended) + '?' : ""));
    }
    if (kind != nullptr) {
        std::error_code missing;
        const bool isOwnProgram =
            std::string_view(kind) == "PROGRAM" && std::filesystem::exists(folder / value, missing);
        const bool isPath =
            isOwnProgram ||
            (isOneOf(std::string_view(kind), splitWords("PATH DIR FILE")) && value != "-");
        settings.emplace_back(name, isPath ? (folder / value).string() : value);
    } else if (isOneOf(lowerCase(value), splitWords("yes true on 1"))) {
        settings.emplace_back(name, "");
    } else if (!isOneOf(lowerCase(value), splitWords("no false off 0"))) {
        throw std::runtime_error(name + " takes yes or no, not " + inQuotes(value));
    }
}

} // namespace

void Arguments::addSettings(const std::string& path, const OptionGroups& known,
                            const Words& combined) {
    std::istringstream text(withQuotedHashesHidden(decodeText(readFile(path, 1)), path));
    try {
        // With no options described, so that a switch can have a value here.
        for (const po::option& setting :
             po::parse_config_file(text, po::options_description(), true).options) {
            addSetting(settingsSequence, known, setting, std::filesystem::path(path).parent_path());
        }
    } catch (const po::invalid_config_file_syntax& error) {
        throw std::runtime_error(path + ": " + inQuotes(error.tokens()) +
                                 " is not NAME = VALUE; a switch takes = yes");
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path + ": " + error.what());
    }
    std::map<std::string, Words> settings;
    for (const auto& [name, value] : settingsSequence) {
        settings[name].push_back(value);
    }
    for (auto& [name, given] : settings) {
        const auto [entry, isNew] = values.try_emplace(name, given);
        if (!isNew && isOneOf(name, combined)) {
            entry->second.insert(entry->second.begin(), given.begin(), given.end());
        }
    }
}

} // namespace ttt
