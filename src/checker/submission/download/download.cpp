#include "submission/download/download.hpp"

#include "base/files.hpp"
#include "base/save_folder.hpp"
#include "base/text.hpp"
#include "io/stream.hpp"
#include "result/graded.hpp"
#include "submission/download/archive.hpp"
#include "submission/files.hpp"
#include "submission/languages/languages.hpp"
#include "submission/languages/source_text.hpp"

#include <unistd.h>

#include <filesystem>
#include <map>
#include <set>

namespace ttt {
namespace {

namespace fs = std::filesystem;

bool isAmong(const fs::path& path, const Words& paths) {
    return std::ranges::any_of(paths, [&](const std::string& other) {
        std::error_code missing;
        return path.filename() == fs::path(other).filename() &&
               fs::equivalent(path, other, missing);
    });
}

bool isSmallFile(const std::string& path) {
    return access(path.c_str(), R_OK) == 0 && fs::is_regular_file(path) &&
           fs::file_size(path) < MAX_SOURCE_MEBIBYTES << 20;
}

/// A source file, or a folder of them such as a package.
void addCompanion(HandIn& handIn, const Language& language, const fs::path& companion,
                  const Words& others) {
    if (!fs::is_directory(companion) && !isAmong(companion, others)) {
        handIn.files.push_back({companion.filename(), companion});
    }
    for (const HandInFile& inner : filesIn(companion)) {
        if (language.owns(inner.name)) {
            handIn.files.push_back({companion.filename() / inner.name, inner.path});
        }
    }
}

/// A folder of feedback is ours as a whole, unless somebody's work lies in it too.
bool holdsWork(const std::vector<HandInFile>& files, const std::string& prefix) {
    return std::ranges::any_of(files, [&](const HandInFile& file) {
        return file.name.starts_with(prefix) &&
               (isSourceOrHeader(file.name) || isArchiveName(file.name) ||
                isProgramFile(file.path));
    });
}

/// Removes the feedback, the reports and the teacher's files that lie in a class, and gives their
/// names.
Words takeOurOwn(std::vector<HandInFile>& files, const fs::path& root, const HandInSearch& search) {
    const auto nameOf = [&](const std::string& path) {
        return fs::weakly_canonical(fs::absolute(path)).lexically_relative(root) / "";
    };
    std::set<std::string> prefixes; // Each ends in a slash, even if it names a file.
    std::ranges::transform(search.ownFiles, std::inserter(prefixes, prefixes.end()), nameOf);
    Words feedback = search.saveFolder.empty() ? Words() : Words{nameOf(search.saveFolder)};
    for (const HandInFile& file : files) {
        if (fs::path(file.name).filename() == SAVED_LIST && isSmallFile(file.path)) {
            feedback.push_back(fs::path(file.name).remove_filename());
            const std::string list = readFile(file.path, MAX_SOURCE_MEBIBYTES);
            for (const std::string_view line : splitLines(list)) {
                prefixes.insert(feedback.back() + std::string(line.substr(line.find(' ') + 1)) +
                                '/');
            }
        }
    }
    for (const std::string& prefix : feedback) {
        if (!prefix.empty() && !holdsWork(files, prefix)) {
            prefixes.insert(prefix);
        }
    }
    Words taken;
    std::erase_if(files, [&](const HandInFile& file) {
        const std::string name = file.name + '/';
        for (auto slash = name.find('/'); slash != std::string::npos;
             slash = name.find('/', slash + 1)) {
            if (prefixes.contains(name.substr(0, slash + 1))) {
                taken.push_back(file.name);
                return true;
            }
        }
        return false;
    });
    return taken;
}

Download classIn(const std::string& path, const HandInSearch& search, BuildFolder& folder) {
    const fs::path real = fs::canonical(path);
    ArchiveAllowance allowance = CLASS_ALLOWANCE;
    std::vector<HandInFile> files;
    try {
        files = fs::is_directory(real) ? filesIn(real) : unpack(folder, real, allowance);
    } catch (Obstacle& obstacle) {
        obstacle.download = path;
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

/// The most rows that one row's file makes up with those that it includes or imports. A file with
/// a `main` of its own may be another student's, whoever names it.
std::size_t rowsOfOneProgram(const std::vector<HandIn>& rows) {
    constexpr std::size_t MAX_PROJECT_ROWS = 20;
    if (rows.size() > MAX_PROJECT_ROWS) {
        return 1;
    }
    std::size_t most = 1;
    for (const HandIn& row : rows) {
        if (row.files.size() != 1 || fs::is_symlink(row.files.front().path) ||
            !isSmallFile(row.files.front().path)) {
            continue;
        }
        const std::vector<HandInFile> used = handInOfFile(row.files.front().path, {}).files;
        const auto isPart = [&](const HandInFile& file) {
            return std::ranges::count(used, file.path, &HandInFile::path) > 0 &&
                   isSmallFile(file.path) &&
                   !isOneOf("main", lexemesOf(readFile(file.path, MAX_SOURCE_MEBIBYTES)));
        };
        const auto parts = std::ranges::count_if(rows, [&](const HandIn& other) {
            return &other != &row && !other.files.empty() &&
                   std::ranges::all_of(other.files, isPart);
        });
        most = std::max(most, 1 + static_cast<std::size_t>(parts));
    }
    return most;
}

/// A student's own folder or archive is easily given where a class is expected.
void joinOneProgram(Download& download, const std::string& path, const HandInSearch& search) {
    const std::size_t rows = rowsOfOneProgram(download.handIns);
    if (rows > 1 && rows == download.handIns.size()) {
        HandIn whole{{fs::canonical(path).filename()}};
        for (const HandIn& row : download.handIns) {
            const bool isFolder = row.files.front().name != row.student.name;
            for (HandInFile file : row.files) {
                file.name = isFolder ? row.student.name + '/' + file.name : file.name;
                whole.files.push_back(std::move(file));
            }
        }
        download.handIns = {whole};
        search.tell(path + ": one file uses all the others, so they are taken for one student's; "
                           "--layout plain overrides this");
    } else if (rows > 1) {
        search.tell(path + ": one file uses another; if all are one student's, pass --single");
    }
}

/// Reports and saved files go by name.
void makeNamesUnique(std::vector<HandIn>& handIns) {
    std::map<std::string, int> uses;
    for (HandIn& handIn : handIns) {
        std::string& name = handIn.student.name;
        for (const std::string plain = name; uses[name]++ > 0;) {
            name = plain + " (" + std::to_string(uses[plain]) + ')';
        }
    }
}

} // namespace

HandIn handInOfFile(const std::string& path, const Words& others) {
    constexpr std::size_t MAX_COMPANIONS = 200;
    const fs::path real = fs::canonical(path);
    const std::string name = fs::path(path).filename();
    HandIn handIn{.student = {name}, .files = {{name, real}}};
    const Language* language = languageOf(name);
    if (language == nullptr) {
        return handIn;
    }
    handIn.entry = name;
    std::multimap<std::string, fs::path> beside;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(real.parent_path(), error)) {
        if (entry != real && (entry.is_directory(error) || language->owns(entry.path()))) {
            beside.emplace(lowerCase(entry.path().stem().string()), entry);
        }
    }
    for (std::size_t next = 0; next < std::min(handIn.files.size(), MAX_COMPANIONS); ++next) {
        const std::string source = handIn.files[next].path;
        const std::string text = isSmallFile(source) ? readFile(source, MAX_SOURCE_MEBIBYTES) : "";
        for (const std::string& word : language->namesUsedBy(text)) {
            while (auto found = beside.extract(lowerCase(word))) {
                addCompanion(handIn, *language, found.mapped(), others);
            }
        }
    }
    return handIn;
}

std::vector<HandIn> findHandIns(const Words& paths, const HandInSearch& search,
                                BuildFolder& folder) {
    std::vector<HandIn> handIns;
    for (const std::string& path : paths) {
        if (access(path.c_str(), R_OK) != 0) {
            throw systemError(path);
        }
        // Of several archives, each is one student's, as with `class/*.zip`.
        const bool classArchive =
            isArchiveName(path) && !search.single && (paths.size() == 1 || search.site);
        if (!fs::is_directory(path) && !classArchive) {
            handIns.push_back(handInOfFile(path, paths));
        } else if (search.single) {
            handIns.push_back({{fs::canonical(path).filename()}, filesIn(path)});
        } else {
            Download download = classIn(path, search, folder);
            if (!search.site && download.site == Site::Plain) {
                joinOneProgram(download, path, search);
            }
            const std::string site(SITE_NAMES[static_cast<std::size_t>(download.site)]);
            for (HandIn& handIn : download.handIns) {
                handIn.student.download = fs::canonical(path).filename();
                handIn.student.site = site;
                handIn.student.isGroup = download.ofGroups;
            }
            search.tell(path + ": the layout is " + site +
                        "; students: " + std::to_string(download.handIns.size()));
            search.tellIgnored(download.ignored);
            std::ranges::move(download.handIns, std::back_inserter(handIns));
        }
    }
    if (handIns.empty()) {
        throw std::runtime_error("no submissions in " + joined(paths, ", "));
    }
    makeNamesUnique(handIns);
    return handIns;
}

} // namespace ttt
