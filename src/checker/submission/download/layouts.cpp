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

/// Canvas gives each file a serial number of its own, and each id to one student.
bool numbersFitCanvas(const SiteNames& names) {
    std::set<std::string> serials;
    std::map<std::string, std::string> studentById;
    for (const auto& [top, name] : names) {
        if (!name.serial.empty() && !serials.insert(name.serial).second) {
            return false;
        }
        const std::string& owner = studentById.try_emplace(name.id, name.student).first->second;
        if (!name.id.empty() && owner != name.student) {
            return false;
        }
    }
    return true;
}

/// `lab_1_101_a.cpp` and `lab_1_102_b.cpp` read as two files of a student "lab" with the id 1, but
/// are more likely to be those of two students.
bool studentsFitCanvas(const SiteNames& names) {
    std::set<std::string> students;
    std::set<std::string> ids;
    std::set<std::string> fileNames;
    for (const auto& [top, name] : names) {
        students.insert(name.student);
        ids.insert(name.id);
        fileNames.insert(name.file);
    }
    ids.erase("");
    const bool eachHasOwnId = ids.size() == names.size();
    const bool areOneProject =
        std::ranges::any_of(fileNames, isPartOfAProject) && fileNames.size() == names.size();
    return students.size() > 1 || names.size() == 1 || eachHasOwnId || areOneProject;
}

/// Canvas's form is so loose that `hw_3_2026_ann.cpp` has it, so the names must make sense
/// together. Test: names_that_only_look_like_canvas_are_separate_students.
bool isReallyCanvas(const SiteNames& names, const std::set<std::string>& tops) {
    const auto inItsForm =
        std::ranges::count_if(tops, [&](const std::string& top) { return names.contains(top); });
    const bool areEnough = inItsForm > 2 || inItsForm * 2 >= std::ssize(tops);
    return areEnough && numbersFitCanvas(names) && studentsFitCanvas(names);
}

bool isDownloadOf(Site site, const Files& files, const std::string& title) {
    const SiteNames names = readSiteNames(site, files, title);
    if (std::ranges::all_of(names, [](const auto& entry) { return entry.second.isReceipt; })) {
        return false; // Nobody's work is named in this site's form.
    }
    if (site == Site::Canvas) {
        std::set<std::string> tops;
        std::ranges::transform(files, std::inserter(tops, tops.end()), topOf, &HandInFile::name);
        return isReallyCanvas(names, tops);
    }
    if (site == Site::GitHub) { // Any folder has its form, so only the title can tell.
        return title.ends_with("-submissions");
    }
    return true; // The other forms are too odd to come about by chance.
}

Site recognise(const Files& files, const std::string& title) {
    for (const Site site : {Site::Moodle, Site::Blackboard, Site::Brightspace, Site::Gradescope,
                            Site::Canvas, Site::GitHub}) {
        if (isDownloadOf(site, files, title)) {
            return site;
        }
    }
    return Site::Plain;
}

/// For the files of a lone folder: `main.cpp` and `game.cpp` are one student's, but `a.cpp` and
/// `b.cpp` are a class. Test: a_lone_students_folder_is_no_wrapper.
bool seemOneStudents(const Files& files, const std::string& title) {
    if (files.size() == 1) {
        return true;
    }
    if (isArchiveName(title)) { // A lone folder is just what zipping a class makes.
        return false;
    }
    return std::ranges::any_of(files, isPartOfAProject, &HandInFile::name) &&
           countSeparatePrograms(files) < 2;
}

/// A wrapper is a lone folder that holds the whole class, as `all` does in `all/a.cpp` and
/// `all/b.cpp`. If there is one, this takes it off the names, makes it the title and gives true.
bool lookThroughWrapper(Files& files, std::string& title) {
    if (files.empty()) {
        return false;
    }
    const std::string top = topOf(files.front().name);
    const auto isInside = [&](const HandInFile& file) {
        return file.name.starts_with(top + '/') && file.name.size() > top.size() + 1;
    };
    if (!std::ranges::all_of(files, isInside) || recognise(files, title) != Site::Plain) {
        return false;
    }
    Files inner = files;
    for (HandInFile& file : inner) {
        file.name.erase(0, top.size() + 1);
    }
    if (seemOneStudents(inner, title) && recognise(inner, top) == Site::Plain) {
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

/// Litter is what a system or a tool left, such as `.DS_Store` or `venv/`. It stays where it is all
/// that a folder holds, or else a student whose work is in `venv/` would get no row.
/// Test: a_student_whose_files_look_like_litter_gets_a_row.
void setLitterAside(Files& files, Download& download) {
    std::set<std::filesystem::path> occupied = {""}; // The folders with more than litter in them.
    for (const HandInFile& file : files) {
        if (isLitter(file.name)) {
            continue;
        }
        std::filesystem::path folder = file.name;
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
    if (known != names.end()) {
        return known->second;
    }
    const bool isLoose = top == file.name;
    return {.student = top, .file = isLoose ? top : ""};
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

/// A text that sorts from the oldest attempt to the newest, or nothing if the name does not tell.
/// Canvas gives no date, but numbers its files as they come. Zeros in front make 99 sort before
/// 100.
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

/// The path of a file without what the site has added, as the student knows it.
std::string studentsNameFor(const std::string& path, const SiteName& name) {
    const std::string below = path.substr(topOf(path).size()); // Empty, or as in "/src/main.c".
    if (!name.file.empty()) {
        return name.file + below;
    }
    return below.empty() ? "" : below.substr(1);
}

} // namespace

Download sortOut(Files files, std::string title, std::optional<Site> site) {
    Download download;
    setLitterAside(files, download);
    while (lookThroughWrapper(files, title)) {
    }
    download.site = site ? *site : recognise(files, title);
    const SiteNames names = readSiteNames(download.site, files, title);

    // Moodle puts an id into every name but that of its default group, so a name without one shows
    // that the work was handed in by groups.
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
        handIn.student.attempt = std::max(handIn.student.attempt, orderOf(name, download.site));
        const bool isOtherAttempt =
            attempts.newest.contains(student) && name.attempt != attempts.newest.at(student);
        if (isOtherAttempt && !attempts.undated.contains(student)) {
            handIn.notes = {{Note::Kind::OlderAttempt}};
            download.ignored.push_back({file.name, Ignored::Reason::OlderAttempt});
            continue;
        }
        if (name.isReceipt) {
            download.ignored.push_back({file.name, Ignored::Reason::FromSite});
            continue;
        }
        if (isOtherAttempt) { // A date could not be read, so this may be the newer after all.
            file.problem = {Cause::AttemptsUnordered};
        }
        file.name = studentsNameFor(file.name, name);
        handIn.files.push_back(std::move(file));
    }
    download.handIns = rowsFor(students, download.site);
    return download;
}

} // namespace ttt
