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

/// Of several archives, each is one student's, as with `class/*.zip`, unless its names show a site.
std::set<std::string> classArchivesAmong(const Words& paths, const HandInSearch& search,
                                         BuildFolder& folder) {
    std::set<std::string> classes;
    // Canvas's form is loose. If the same lone name is in two archives, students chose it.
    std::multimap<std::string, std::string> byLoneName;
    for (const std::string& path : paths) {
        if (search.single || !isArchiveName(path) || !fs::is_regular_file(path)) {
            continue;
        }
        try {
            const bool isTold = paths.size() == 1 || search.site;
            const Download listed =
                isTold ? Download() : sortOut(namesIn(folder, path), fs::path(path).filename(), {});
            if (listed.site == Site::Canvas && listed.handIns.size() == 1) {
                byLoneName.emplace(listed.handIns.front().student.filePrefix, path);
            } else if (isTold || listed.site != Site::Plain) {
                classes.insert(path);
            }
        } catch (const FatalProblem&) { // Its own row will say why.
            continue;
        }
    }
    for (const auto& [name, path] : byLoneName) {
        if (byLoneName.count(name) == 1) {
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
        // One word, since a name may start with a dash.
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

} // namespace

std::vector<HandIn> findHandIns(const Words& paths, const HandInSearch& search,
                                BuildFolder& folder) {
    std::vector<HandIn> handIns;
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
        throw std::runtime_error("no submissions in " + joined(paths, ", "));
    }
    makeNamesUnique(handIns);
    return handIns;
}

} // namespace ttt
