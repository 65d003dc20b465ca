#include "submission/download/one_program.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "submission/download/site_names.hpp"
#include "submission/download/uses.hpp"
#include "submission/files.hpp"
#include "submission/languages/languages.hpp"

#include <filesystem>
#include <map>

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

/// How many rows the largest program spans. If `main.py` imports `board.py`, and each was taken for
/// a student, that is 2. A file with a `main` of its own is never counted as a part, because it may
/// be another student's even if this one names it.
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
        // As with a starter, so that only the files that it names are brought along.
        const std::vector<HandInFile> used =
            handInOfFile(row.files.front().path, {}, /*hasStarter=*/true).files;
        const auto isPart = [&](const HandInFile& file) {
            return std::ranges::count(used, file.path, &HandInFile::path) > 0 &&
                   isSmallFile(file.path) && !hasMain(file);
        };
        const auto parts = std::ranges::count_if(rows, [&](const HandIn& other) {
            return &other != &row && !other.files.empty() &&
                   std::ranges::all_of(other.files, isPart);
        });
        most = std::max(most, 1 + static_cast<std::size_t>(parts));
    }
    return most;
}

std::vector<HandInFile> filesOf(const Download& download) {
    std::vector<HandInFile> files;
    for (const HandIn& row : download.handIns) {
        for (HandInFile file : row.files) {
            const bool isFolder = row.files.front().name != row.student.name;
            if (isFolder) {
                file.name = row.student.name + '/' + file.name;
            }
            files.push_back(std::move(file));
        }
    }
    return files;
}

/// True if there is one `main`, and every other source shares one of the headers with it.
bool shareHeaders(const std::vector<HandInFile>& files) {
    const auto main = std::ranges::find_if(files, hasMain);
    if (main == files.end()) {
        return false;
    }
    const std::vector<HandInFile> program = programAround(*main, files);
    // If all of it lies in `ann/`, it may be one student's of a class. If it is spread over `src/`
    // and `include/`, those are no students.
    const auto isApart = [&](const HandInFile& part) {
        return topOf(part.name) != topOf(main->name);
    };
    return std::ranges::any_of(program, isApart) &&
           std::ranges::all_of(files, [&](const HandInFile& file) {
               const bool mayBeWork = languageOf(file.name) != nullptr || isArchiveName(file.name);
               return !mayBeWork || std::ranges::count(program, file.name, &HandInFile::name) > 0;
           });
}

/// `main.cpp` includes `board.h` and never names `draw.cpp`, but that belongs to it too if it
/// includes `board.h`. Test: sources_that_share_a_header_are_one_program.
void addSharers(HandIn& handIn, const fs::path& folder, const Words& others) {
    std::vector<HandInFile> beside;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(folder, error)) {
        const std::string name = entry.path().filename();
        if (C_FAMILY.owns(name) && !isLitter(name) && !isAmong(entry, others)) {
            beside.push_back({name, entry.path()});
        }
    }
    std::ranges::sort(beside, {}, &HandInFile::name);
    for (HandInFile& file : programAround(handIn.files.front(), beside)) {
        if (std::ranges::count(handIn.files, file.name, &HandInFile::name) == 0) {
            handIn.files.push_back(std::move(file));
        }
    }
}

} // namespace

HandIn handInOfFile(const std::string& path, const Words& others, bool hasStarter) {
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
    if (language == &C_FAMILY && !hasStarter && handIn.files.size() > 1) {
        addSharers(handIn, real.parent_path(), others);
    }
    return handIn;
}

void joinOneProgram(Download& download, const std::string& path, const HandInSearch& search) {
    if (search.hasStarter || download.handIns.size() < 2) {
        return;
    }
    const std::vector<HandInFile> files = filesOf(download);
    const std::size_t rows = rowsOfOneProgram(download.handIns);
    if (rows == download.handIns.size() || shareHeaders(files)) {
        download.handIns = {{{fs::canonical(path).filename()}, files}};
        search.tell(path + ": its sources make one program, so they are taken for one student's; "
                           "--layout plain overrides this");
    } else if (rows > 1) {
        search.tell(path + ": one file uses another; if all are one student's, pass --single");
    }
}

} // namespace ttt
