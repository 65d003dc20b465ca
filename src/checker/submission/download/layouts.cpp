#include "submission/download/layouts.hpp"

#include "base/text.hpp"
#include "submission/download/site_names.hpp"
#include "submission/download/uses.hpp"
#include "submission/files.hpp"
#include "submission/languages/languages.hpp"

#include <filesystem>
#include <functional>
#include <set>

namespace ttt {
namespace {

using Files = std::vector<HandInFile>;

bool isPartOfAProject(const std::string& name) {
    const std::string top = lowerCase(topOf(name));
    return hasExtension(top, ".h .hpp .sln") || top.starts_with("main.") || top == "src" ||
           top == "makefile" || top == "cmakelists.txt";
}

/// Canvas's form is so loose that `hw_3_2026_ann.cpp` has it, so the numbers must make sense too.
bool isReallyCanvas(const SiteNames& names) {
    std::set<std::string> serials;
    std::set<std::string> ownFiles;
    std::set<std::string> students;
    std::map<std::string, std::string> owners;
    bool project = false;
    for (const auto& [top, name] : names) {
        if ((!name.serial.empty() && !serials.insert(name.serial).second) ||
            (!name.id.empty() &&
             owners.try_emplace(name.id, name.student).first->second != name.student)) {
            return false;
        }
        students.insert(name.student);
        ownFiles.insert(name.file);
        project |= isPartOfAProject(name.file);
    }
    return students.size() > 1 || names.size() == 1 || owners.size() == names.size() ||
           (project && ownFiles.size() == names.size());
}

Site recognise(const Files& files, const std::string& title) {
    std::set<std::string> tops;
    std::ranges::transform(files, std::inserter(tops, tops.end()), topOf, &HandInFile::name);
    for (const Site site : {Site::Moodle, Site::Blackboard, Site::Brightspace, Site::Gradescope,
                            Site::Canvas, Site::GitHub}) {
        const SiteNames names = readSiteNames(site, files, title);
        const auto known = std::ranges::count_if(
            tops, [&](const std::string& top) { return names.contains(top); });
        const auto works =
            std::ranges::count(names, false, [](auto& entry) { return entry.second.isReceipt; });
        // The other forms are too odd to come about by chance.
        const bool likely =
            site == Site::Canvas
                ? (known > 2 || known * 2 >= std::ssize(tops)) && isReallyCanvas(names)
                : site != Site::GitHub || title.ends_with("-submissions");
        if (works > 0 && likely) {
            return site;
        }
    }
    return Site::Plain;
}

/// A lone folder holds the class, unless it is one student's. Zipping a class makes such a folder.
bool lookThroughWrapper(Files& files, std::string& title) {
    const std::string top = files.empty() ? "" : topOf(files.front().name);
    const auto isInside = [&](const HandInFile& file) {
        return file.name.starts_with(top + '/') && file.name.size() > top.size() + 1;
    };
    if (files.empty() || !std::ranges::all_of(files, isInside) ||
        recognise(files, title) != Site::Plain) {
        return false;
    }
    Files inner = files;
    for (HandInFile& file : inner) {
        file.name.erase(0, top.size() + 1);
    }
    const bool oneStudents =
        inner.size() == 1 ||
        (!isArchiveName(title) && std::ranges::any_of(inner, isPartOfAProject, &HandInFile::name) &&
         countSeparatePrograms(inner) < 2);
    if (oneStudents && recognise(inner, top) == Site::Plain) {
        return false;
    }
    files = std::move(inner);
    title = top;
    return true;
}

/// A name, an id, and what else tells two students apart.
using Identity = std::tuple<std::string, std::string, std::string>;

std::vector<HandIn> rowsFor(std::map<Identity, HandIn>& students, Site site) {
    std::vector<HandIn> rows;
    std::map<std::string, int> namesakes;
    for (const auto& [student, handIn] : students) {
        ++namesakes[handIn.student.name];
    }
    for (auto& [student, handIn] : students) {
        if (Student& who = handIn.student; namesakes[who.name] > 1 && !who.id.empty()) {
            who.name += '_' + who.id;
        }
        if (site == Site::Canvas) {
            dropCanvasSuffixes(handIn.files);
        }
        rows.push_back(std::move(handIn));
    }
    return rows;
}

/// Litter that is all there is in a folder stays, since that folder may be a student's.
void setLitterAside(Files& files, Download& download) {
    std::set<std::filesystem::path> occupied = {""};
    for (const HandInFile& file : files) {
        std::filesystem::path folder = isLitter(file.name) ? "" : file.name;
        while (occupied.insert(folder).second) {
            folder = folder.parent_path();
        }
    }
    const auto stays = [&](const HandInFile& file) {
        std::filesystem::path folder = file.name;
        while (isLitter(folder)) {
            folder = folder.parent_path();
        }
        return !isLitter(file.name) || !occupied.contains(folder);
    };
    const auto litter = std::ranges::stable_partition(files, stays);
    for (const HandInFile& file : litter) {
        download.ignored.push_back({file.name, Ignored::Reason::Litter});
    }
    files.erase(litter.begin(), litter.end());
}

SiteName siteNameOf(const HandInFile& file, const SiteNames& names) {
    const std::string top = topOf(file.name);
    const auto known = names.find(top);
    return known != names.end() ? known->second
                                : SiteName{.student = top, .file = top == file.name ? top : ""};
}

Identity identityOf(const SiteName& name, Site site) {
    return {name.student, name.id, site == Site::Gradescope ? name.serial : ""};
}

/// Adds what the name of one of their files says.
void describe(Student& student, const SiteName& name, const std::string& top, Site site) {
    student.name = name.student;
    student.id = name.id;
    student.late |= name.late;
    // Canvas shows feedback under the name of this file, so one that opens as text is best.
    const bool opensAsText = hasExtension(name.file, ".txt") ||
                             (isSourceOrHeader(name.file) && !hasExtension(name.file, ".ipynb"));
    if (site == Site::Canvas && !name.serial.empty() &&
        (student.filePrefix.empty() || opensAsText)) {
        student.filePrefix = top.substr(0, top.size() - name.file.size());
        student.feedbackName = opensAsText ? "" : name.file;
    }
}

/// Canvas gives no date, but numbers its files as they come.
std::string orderOf(const SiteName& name, Site site) {
    constexpr std::size_t WIDTH = 30;
    if (site == Site::Canvas && !name.serial.empty()) {
        return std::string(WIDTH - std::min(WIDTH, name.serial.size()), '0') + name.serial;
    }
    return name.attemptSorts ? name.attempt : "";
}

struct Attempts {
    std::map<Identity, std::string> newest;
    std::set<Identity> undated;
};

Attempts attemptsIn(const SiteNames& names, Site site) {
    Attempts attempts;
    for (const auto& [top, name] : names) {
        const Identity student = identityOf(name, site);
        attempts.newest[student] = std::max(attempts.newest[student], name.attempt);
        if (!name.attemptSorts) {
            attempts.undated.insert(student);
        }
    }
    return attempts;
}

} // namespace

Download sortOut(Files files, std::string title, std::optional<Site> site) {
    Download download;
    setLitterAside(files, download);
    while (lookThroughWrapper(files, title)) {
    }
    download.site = site ? *site : recognise(files, title);
    const SiteNames names = readSiteNames(download.site, files, title);

    // Moodle gives a number to everyone but the default group.
    download.ofGroups =
        download.site == Site::Moodle &&
        std::ranges::any_of(names, [](const auto& entry) { return entry.second.id.empty(); });
    const Attempts attempts = attemptsIn(names, download.site);
    std::map<Identity, HandIn> students;
    for (HandInFile& file : files) {
        const std::string top = topOf(file.name);
        const SiteName name = siteNameOf(file, names);
        if (name.student.empty() || (download.site != Site::Plain && file.name == "index.html")) {
            download.ignored.push_back({file.name, Ignored::Reason::FromSite});
            continue;
        }
        const Identity student = identityOf(name, download.site);
        HandIn& handIn = students[student];
        describe(handIn.student, name, top, download.site);
        handIn.attempt = std::max(handIn.attempt, orderOf(name, download.site));
        bool superseded =
            attempts.newest.contains(student) && name.attempt != attempts.newest.at(student);
        if (superseded && attempts.undated.contains(student)) {
            superseded = false;
            file.problem = {Cause::AttemptsUnordered};
        }
        if (superseded) {
            handIn.notes = {{Note::Kind::OlderAttempt}};
        }
        if (superseded || name.isReceipt) {
            download.ignored.push_back({file.name, superseded ? Ignored::Reason::OlderAttempt
                                                              : Ignored::Reason::FromSite});
        } else {
            file.name =
                name.file + file.name.substr(std::min(top.size() + (name.file.empty() ? 1 : 0),
                                                      file.name.size()));
            handIn.files.push_back(std::move(file));
        }
    }
    download.handIns = rowsFor(students, download.site);
    return download;
}

} // namespace ttt
