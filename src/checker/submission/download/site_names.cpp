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

/// Three numbers in a row can be read in two ways. In `team_1_40101_900001_a.py` the first belongs
/// to the group's name, and in `ann_40101_900001_2026_a.py` the last belongs to the file's. A name
/// with only two numbers is the model for how long an id and a serial number are, and the reading
/// that is nearer to it wins. With no model, a number of one or two digits is taken for no id.
/// Test: a_group_may_end_in_a_number_and_a_file_may_start_with_one.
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
            const bool isBetter = model ? oddness(moved) < oddness(name) : isTooShort;
            if (!isBetter) {
                break;
            }
            name = moved;
        }
    }
}

/// As in `ann_LATE_40101_900001_main.cpp`, `ann_40101_text.html` or `anon_x7Q_900001_main.cpp`.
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

/// As in `Ann_101_assignsubmission_file/main.cpp`, or with `_` in place of the slash.
SiteNames moodle(const Files& files) {
    return matching(files, R"((.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?)",
                    [](const std::smatch& parts) {
                        return SiteName{.student = parts[1], .id = parts[2], .file = parts[3]};
                    });
}

/// As in `Lab_1_s_2_attempt_2026-01-02-03-04-05_main.c`, where the assignment is `Lab_1` and the
/// user is `s_2`. Both may hold `_`, so the name does not show where they part. A receipt does,
/// with its first line "Name: A Student (s_2)". Without one, the assignment is what all the names
/// start with. Test: receipts_and_metadata_name_the_students.
SiteNames blackboard(const Files& files) {
    // The word `attempt` is translated, so any word will do. A file that was downloaded and handed
    // in again has the whole prefix twice, and `again` takes off the inner one.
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

/// As in `101-77 - Ann - Dec 9, 2026 917 AM - main.cpp`, or with a slash before the file.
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

/// Each folder has only a number, and submission_metadata.yml says whose it is:
///
///     submission_7:
///       :submitters:
///       - :name: Student A
///         :sid: '42'
///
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

/// As in `lab-ann/main.cpp` in a folder called `lab-submissions`, where the id is `ann`.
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
