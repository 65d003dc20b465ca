// The part of Arguments that only `grade --config` needs.
#include "cli/arguments.hpp"
#include "cli/spelling.hpp"
#include "io/encoding.hpp"
#include "io/file.hpp"
#include "io/text.hpp"
#include "io/unicode.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include <filesystem>
#include <sstream>

namespace ttt {
namespace {

namespace po = boost::program_options;

void addSetting(std::map<std::string, Words>& settings, const Usage& usage,
                const po::option& setting, const std::filesystem::path& folder) {
    const std::string name(trimmed(setting.string_key));
    std::string value(setting.value.empty() ? "" : trimmed(setting.value.front()));
    if (value.size() > 1 && value.front() == '"' && value.find('"', 1) == value.size() - 1) {
        value = value.substr(1, value.size() - 2);
    }
    Words names;
    const char* kind = "";
    for (const std::span<const Option> group : usage.options) {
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
        settings[name].push_back(isPath ? (folder / value).string() : value);
    } else if (isOneOf(lowerCase(value), splitWords("yes true on 1"))) {
        settings[name];
    } else if (!isOneOf(lowerCase(value), splitWords("no false off 0"))) {
        throw std::runtime_error(name + " takes yes or no, not " + inQuotes(value));
    }
}

} // namespace

void Arguments::addSettings(const std::string& path, const std::string& combined) {
    std::istringstream text(decodeText(readFile(path, 1)));
    std::map<std::string, Words> settings;
    try {
        // With no options described, so that a switch can have a value here.
        for (const po::option& setting :
             po::parse_config_file(text, po::options_description(), true).options) {
            addSetting(settings, usage, setting, std::filesystem::path(path).parent_path());
        }
    } catch (const po::invalid_config_file_syntax& error) {
        throw std::runtime_error(path + ": " + inQuotes(error.tokens()) +
                                 " is not NAME = VALUE; a switch takes = yes");
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path + ": " + error.what());
    }
    for (auto& [name, given] : settings) {
        const auto [entry, isNew] = values.try_emplace(name, given);
        if (!isNew && name == combined) {
            entry->second.insert(entry->second.begin(), given.begin(), given.end());
        }
    }
}

} // namespace ttt
