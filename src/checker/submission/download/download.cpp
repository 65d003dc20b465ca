#include "submission/download/download.hpp"

#include "base/text.hpp"
#include "base/unique_name.hpp"
#include "io/stream.hpp"
#include "submission/download/archive.hpp"
#include "submission/download/one_program.hpp"
#include "submission/download/own_files.hpp"
#include "submission/download/repeats.hpp"
#include "submission/files.hpp"

#include <unistd.h>

#include <filesystem>
#include <map>
#include <set>

namespace ttt {
namespace {

namespace fs = std::filesystem;

Download classIn(const std::string& path, const HandInSearch& search, BuildFolder& folder) {
    const fs::path real = fs::canonical(path);
    ArchiveAllowance allowance = CLASS_ALLOWANCE;
    std::vector<HandInFile> files;
    try {
        files = fs::is_directory(real) ? filesIn(real) : unpack(folder, real, allowance);
    } catch (FatalProblem& fatal) {
        fatal.download = path;
        throw;
    } catch (const Interrupted&) {
        throw;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path + ": " + messageOf(error));
    }
    const std::vector<std::string> ours = takeOurOwn(files, real, search);
    Download download = sortOut(std::move(files), real.filename(), search.site);
    for (const std::string& name : ours) {
        download.ignored.push_back({name, Ignored::Reason::Ours});
    }
    return download;
}

/// The archives that hold a class. A lone archive does. Of several, each is one student's, as with
/// `class/*.zip`, unless the names in it show a course site.
std::set<std::string> classArchivesAmong(const Words& paths, const HandInSearch& search,
                                         BuildFolder& folder) {
    std::set<std::string> classes;
    // An archive with only `lab_1_2_main.py` in it may be Canvas's download of one late student.
    // But if two archives have the same `lab_1_2_`, it is what the students called their files.
    // Test: a_student_in_two_downloads_gets_one_row.
    std::multimap<std::string, std::string> byLonePrefix;
    for (const std::string& path : paths) {
        if (search.single || !isArchiveName(path) || !fs::is_regular_file(path)) {
            continue;
        }
        if (paths.size() == 1 || search.site) {
            classes.insert(path);
            continue;
        }
        try {
            const Download listed =
                sortOut(namesIn(folder, path), fs::path(path).filename(), std::nullopt);
            if (listed.site == Site::Canvas && listed.handIns.size() == 1) {
                byLonePrefix.emplace(listed.handIns.front().student.filePrefix, path);
            } else if (listed.site != Site::Plain) {
                classes.insert(path);
            }
        } catch (const FatalProblem&) { // It is taken for a student's, whose row will say why.
            continue;
        }
    }
    for (const auto& [prefix, path] : byLonePrefix) {
        if (byLonePrefix.count(prefix) == 1) {
            classes.insert(path);
        }
    }
    return classes;
}

std::vector<HandIn> rowsOfClass(const std::string& path, const HandInSearch& search,
                                BuildFolder& folder) {
    Download download = classIn(path, search, folder);
    if (!search.site && download.site == Site::Plain) {
        joinOneProgram(download, path, search);
    }
    const std::string site(SITE_NAMES[static_cast<std::size_t>(download.site)]);
    for (HandIn& handIn : download.handIns) {
        handIn.student.download = fs::canonical(path).filename();
        handIn.student.site = site;
        handIn.student.isGroup = download.ofGroups;
        // As a word of its own, a name that starts with a dash would be read as an option.
        const std::string& name = handIn.student.name;
        handIn.finder =
            name.starts_with('-') ? Words{path, "--only=" + name} : Words{path, "--only", name};
    }
    search.tell(path + ": the layout is " + site +
                "; students: " + std::to_string(download.handIns.size()));
    search.tellIgnored(download.ignored);
    return std::move(download.handIns);
}

HandIn rowOfFile(const std::string& path, const Words& paths, const HandInSearch& search) {
    HandIn handIn = handInOfFile(path, paths, search.hasStarter);
    handIn.finder = isArchiveName(path) ? Words{path, "--single"} : Words{path};
    Words brought;
    std::transform(handIn.files.begin() + 1, handIn.files.end(), std::back_inserter(brought),
                   std::mem_fn(&HandInFile::name));
    if (!brought.empty()) {
        search.tell(path + " is graded with " + joined(brought, ", "));
    }
    return handIn;
}

HandIn rowOfFolder(const std::string& path, const HandInSearch& search) {
    HandIn handIn{{fs::canonical(path).filename()}, filesIn(path)};
    handIn.finder = {path, "--single"};
    takeOurOwn(handIn.files, fs::canonical(path), search);
    return handIn;
}

/// Reports and saved files go by name, so a second `ann` becomes `ann (2)`.
void makeNamesUnique(std::vector<HandIn>& handIns) {
    std::set<std::string> taken;
    for (HandIn& handIn : handIns) {
        handIn.student.name = takeUniqueName(taken, handIn.student.name, Numbering::InBrackets);
    }
}

/// A pattern such as `class/*` names these files too.
Words withoutZoneIdentifiers(const Words& paths, const HandInSearch& search) {
    Words rest;
    for (const std::string& path : paths) {
        if (isZoneIdentifier(path)) {
            search.tellIgnored({{path, Ignored::Reason::Litter}});
        } else {
            rest.push_back(path);
        }
    }
    return rest;
}

} // namespace

std::vector<HandIn> findHandIns(const Words& named, const HandInSearch& search,
                                BuildFolder& folder) {
    std::vector<HandIn> handIns;
    const Words paths = withoutZoneIdentifiers(named, search);
    const std::set<std::string> classArchives = classArchivesAmong(paths, search, folder);
    for (const std::string& path : paths) {
        if (access(path.c_str(), R_OK) != 0) {
            throw systemError(path);
        }
        if (paths.size() > 1 && isOurOwn(path, search)) {
            search.tellIgnored({{path, Ignored::Reason::Ours}});
        } else if (!fs::is_directory(path) && !classArchives.contains(path)) {
            handIns.push_back(rowOfFile(path, paths, search));
        } else if (search.single) {
            handIns.push_back(rowOfFolder(path, search));
        } else {
            addDownload(handIns, rowsOfClass(path, search, folder), search);
        }
    }
    if (handIns.empty()) {
        throw std::runtime_error("no submissions in " + joined(named, ", "));
    }
    makeNamesUnique(handIns);
    return handIns;
}

} // namespace ttt
