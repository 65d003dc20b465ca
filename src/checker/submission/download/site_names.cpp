#include "submission/download/site_names.hpp"

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "submission/download/dates.hpp"

#include <filesystem>
#include <regex>

namespace ttt {
namespace {

using Files = std::vector<HandInFile>;

template <typename Read>
SiteNames matching(const Files& files, const char* pattern, Read read) {
    constexpr std::size_t LONGEST_NAME = 255;
    const std::regex form(pattern);
    SiteNames names;
    for (const HandInFile& file : files) {
        const std::string top = topOf(file.name);
        if (std::smatch parts; top.size() <= LONGEST_NAME && !names.contains(top) &&
                               std::regex_match(top, parts, form)) {
            names[top] = read(parts);
        }
    }
    return names;
}

/// Empty if it cannot be read, since the names alone are enough to keep students apart.
std::string textOf(const Files& files, const std::string& name) {
    const auto file = std::ranges::find(files, name, &HandInFile::name);
    try {
        return file != files.end() && std::filesystem::is_regular_file(file->path)
                   ? decodeText(readFile(file->path, 64))
                   : "";
    } catch (const std::runtime_error&) {
        return "";
    }
}

/// A group's name may end in a number, and so a file's may start with one. The names that have only
/// two numbers show how long an id and a file's number are.
void moveNumbersOfGroups(SiteNames& names) {
    static const std::regex third(R"((\d+)_(.+))");
    const auto plain = std::ranges::find_if(names, [](const auto& entry) {
        const SiteName& name = entry.second;
        return !name.id.empty() && !name.serial.empty() && !std::regex_match(name.file, third);
    });
    const std::optional<SiteName> model =
        plain != names.end() ? std::optional(plain->second) : std::nullopt;
    const auto oddness = [&](const SiteName& name) {
        return std::abs(std::ssize(name.id) - std::ssize(model->id)) +
               std::abs(std::ssize(name.serial) - std::ssize(model->serial));
    };
    for (auto& [top, name] : names) {
        std::smatch parts;
        while (!name.late && !name.id.empty() && std::regex_match(name.file, parts, third)) {
            const SiteName moved{.student = name.student + '_' + name.id,
                                 .id = name.serial,
                                 .file = parts[2],
                                 .serial = parts[1]};
            const bool isTooShort = name.id.size() <= 2 && moved.id.size() > name.id.size();
            if (!(model ? oddness(moved) < oddness(name) : isTooShort)) {
                break;
            }
            name = moved;
        }
    }
}

SiteNames canvas(const Files& files) {
    SiteNames names = matching(
        files,
        R"((?:(.+?)(_LATE|_late)?_(\d+)|(LATE_)?(anon_[A-Za-z0-9]+))_(?:(\d+)_(.+)|((?:text|link)\.html)))",
        [](const std::smatch& parts) {
            return SiteName{.student = parts[1].str() + parts[5].str(),
                            .id = parts[3],
                            .file = parts[7].str() + parts[8].str(),
                            .serial = parts[6],
                            .late = parts[2].matched || parts[4].matched};
        });
    moveNumbersOfGroups(names);
    return names;
}

SiteNames moodle(const Files& files) {
    return matching(files, R"((.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?)",
                    [](const std::smatch& parts) {
                        return SiteName{.student = parts[1], .id = parts[2], .file = parts[3]};
                    });
}

/// The assignment and the user name may both hold `_`. A receipt says where one ends, and
/// otherwise the assignment is what all the names share.
SiteNames blackboard(const Files& files) {
    // The word before the time is translated. A file that is handed in again has two such prefixes.
    static const std::regex again(R"(^(.+?_[^_\d]+_\d{4}(?:-\d\d){5}_)+(?=.))");
    SiteNames names = matching(
        files, R"((.+?_.+?)_[^_\d]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)?)",
        [](const std::smatch& parts) {
            return SiteName{.student = parts[1],
                            .attempt = parts[2],
                            .file = std::regex_replace(parts[3].str(), again, ""),
                            .isReceipt = !parts[3].matched && parts[0].str().ends_with(".txt")};
        });
    std::string assignment = names.empty() ? "" : names.begin()->second.student;
    for (const auto& [top, name] : names) {
        const std::string receipt = name.isReceipt ? textOf(files, top) : "";
        std::string_view user = trimmed(std::string_view(receipt).substr(0, receipt.find('\n')));
        user.remove_prefix(user.rfind('(') + 1);
        if (user.ends_with(')') &&
            name.student.ends_with('_' + std::string(user.substr(0, user.size() - 1)))) {
            assignment = name.student.substr(0, name.student.size() - user.size() + 1);
            break;
        }
        assignment.erase(std::ranges::mismatch(assignment, name.student).in1, assignment.end());
    }
    assignment.erase(assignment.rfind('_') + 1);
    for (auto& [top, name] : names) {
        name.student.erase(0, name.student.starts_with(assignment) ? assignment.size() : 0);
        name.id = name.student;
    }
    return names;
}

SiteNames brightspace(const Files& files) {
    return matching(files, R"((\d+)-\d+ - (.+?) - ((?:(?! - ).)*\d{4}(?:(?! - ).)*)(?: - (.+))?)",
                    [](const std::smatch& parts) {
                        const auto time = sortableTime(parts[3]);
                        return SiteName{.student = parts[2],
                                        .id = parts[1],
                                        .attempt = time.value_or(parts[3]),
                                        .file = parts[4],
                                        .attemptSorts = time.has_value()};
                    });
}

std::string unquoted(std::string_view value) {
    value = trimmed(value);
    const bool quoted = value.size() >= 2 && isOneOf(value.front(), std::string_view("'\"")) &&
                        value.back() == value.front();
    return quoted ? replaced(value.substr(1, value.size() - 2), "''", "'") : std::string(value);
}

/// A group that hands in together shares a row.
SiteNames gradescope(const Files& files) {
    SiteNames names =
        matching(files, R"(submission_\d+)", [](const std::smatch&) { return SiteName(); });
    const std::string metadata = textOf(files, "submission_metadata.yml");
    auto current = names.end();
    bool inSubmitters = false;
    for (std::string_view rest = metadata; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        const std::size_t depth = std::min(line.find_first_not_of(" -"), line.size());
        const std::string_view entry = line.substr(depth);
        const std::string_view key = entry.substr(0, entry.find(':', 1));
        const std::string value =
            unquoted(line.substr(std::min(depth + key.size() + 1, line.size())));
        if (depth == 0) {
            current = names.find(std::string(key));
        } else if (depth <= 2) {
            inSubmitters = key == ":submitters";
        } else if (current != names.end() && inSubmitters && (key == ":name" || key == ":sid")) {
            std::string& field = key == ":name" ? current->second.student : current->second.id;
            field += (field.empty() ? "" : ", ") + value;
        }
    }
    for (auto& [top, name] : names) {
        name.student = name.student.empty() ? top : name.student;
        name.serial = top;
    }
    names["submission_metadata.yml"].isReceipt = true;
    return names;
}

SiteNames github(const Files& files, const std::string& title) {
    const std::string slug = title.substr(0, title.rfind("submissions"));
    SiteNames names;
    for (const HandInFile& file : files) {
        if (const std::string top = topOf(file.name); top != file.name) {
            names[top] = {.student = top,
                          .id = top.substr(top.starts_with(slug) ? slug.size() : 0)};
        }
    }
    return names;
}

} // namespace

std::string topOf(const std::string& name) {
    return name.substr(0, name.find('/', 1));
}

SiteNames readSiteNames(Site site, const Files& files, const std::string& title) {
    switch (site) {
    case Site::Moodle:
        return moodle(files);
    case Site::Blackboard:
        return blackboard(files);
    case Site::Brightspace:
        return brightspace(files);
    case Site::Gradescope:
        return gradescope(files);
    case Site::Canvas:
        return canvas(files);
    case Site::GitHub:
        return github(files, title);
    case Site::Plain:
        break;
    }
    return {};
}

} // namespace ttt
