#include "transcript/cases/unused.hpp"

#include "base/backups.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

std::string normal(const fs::path& path) {
    return path.lexically_normal();
}

/// The same for the parts of one case, also where each kind of part has a folder of its own.
std::string keyOf(const fs::path& path) {
    std::string key;
    for (const fs::path& part : path.lexically_normal()) {
        key += caseNameIn(part.string()) + '/';
    }
    return key;
}

/// Without its extension, unless that is the number of the case.
std::string keyOfCase(fs::path path) {
    const bool isNumber = std::ranges::any_of(path.extension().string(), isDigit);
    return keyOf(isNumber ? path : path.replace_extension());
}

/// The files in these folders, and those subfolders that have an extension as NAME.writes does.
/// Those that name a case are left out at once, so that a large suite is not held twice.
std::set<std::string> entriesOf(const std::set<fs::path>& folders,
                                const std::set<fs::path>& withCases,
                                const std::vector<CaseFiles>& cases) {
    std::vector<std::string_view> names(cases.size());
    std::ranges::transform(cases, names.begin(), &CaseFiles::path);
    std::ranges::sort(names);
    std::set<std::string> entries;
    for (const fs::path& folder : folders) {
        std::error_code unreadable;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".", unreadable)) {
            const fs::path& path = entry.path();
            const bool isPlainFolder = entry.is_directory(unreadable) &&
                                       (!path.has_extension() || withCases.contains(normal(path)));
            if (!isPlainFolder && !path.filename().string().starts_with('.') &&
                !isBackupName(path) && !std::ranges::binary_search(names, normal(path))) {
                entries.insert(normal(path));
            }
        }
    }
    return entries;
}

/// Each file under the key of every case that it could belong to. `1.out.bak` is listed under those
/// of `1.out.bak`, `1.out` and `1`.
std::multimap<std::string, std::string> byKey(const std::set<std::string>& files) {
    std::multimap<std::string, std::string> keyed;
    for (const std::string& file : files) {
        keyed.emplace(keyOf(file), file);
        for (fs::path rest = file; rest.has_extension();) {
            keyed.emplace(keyOf(rest.replace_extension()), file);
        }
    }
    return keyed;
}

/// Takes out of `left` the companions that the cases use, and gives the others that are like them.
std::set<std::string> takeCompanions(std::set<std::string>& left,
                                     const std::vector<CaseFiles>& cases) {
    const std::multimap<std::string, std::string> keyed = byKey(left);
    std::set<std::string> namedAlike;
    for (const CaseFiles& files : cases) {
        std::size_t found = 0;
        for (const std::string& half :
             {files.path, files.answer.empty() ? files.path : files.answer}) {
            for (auto [at, end] = keyed.equal_range(keyOfCase(half)); at != end; ++at, ++found) {
                namedAlike.insert(at->second);
            }
        }
        for (const std::string& used : found > 0 ? pathsOf(files) : std::vector<std::string>()) {
            left.erase(normal(used));
        }
    }
    std::erase_if(namedAlike, [&](const std::string& path) { return !left.contains(path); });
    return namedAlike;
}

} // namespace

UnusedFiles unusedFiles(const std::vector<CaseFiles>& cases, const std::set<fs::path>& searched,
                        const std::set<std::string>& explained, Partners& partners) {
    const auto folderOf = [](const fs::path& file) { return fs::path(normal(file)).parent_path(); };
    std::set<fs::path> whole;
    for (const fs::path& folder : searched) {
        whole.insert(folderOf(folder / "any"));
    }
    std::set<fs::path> withCases;
    for (const CaseFiles& files : cases) {
        withCases.insert(
            {folderOf(files.path), folderOf(files.answer.empty() ? files.path : files.answer)});
    }
    std::set<fs::path> folders = whole;
    folders.insert(withCases.begin(), withCases.end());
    std::set<std::string> left = entriesOf(folders, withCases, cases);
    for (const CaseFiles& files : cases) {
        left.erase(normal(files.path));
        left.erase(normal(files.answer));
    }
    for (const std::string& path : explained) {
        left.erase(normal(path));
    }
    if (left.empty()) {
        return {};
    }
    const std::set<std::string> namedAlike = takeCompanions(left, cases);
    UnusedFiles unused;
    for (const std::string& path : left) {
        const std::string extension = lowerCase(fs::path(path).extension().string());
        const bool wasSearched = whole.contains(folderOf(path));
        // Beside a case that was named alone, there may be others that were not asked for.
        const auto isOtherCase = [&] {
            return extension == ".transcript" || extension == ".in" ||
                   !partners.inputsTo(path).empty() || !partners.answersTo(path).empty();
        };
        // `game.c` and `game` beside `game.transcript` are what the case tests.
        const auto isProgram = [&] { return isCodeExtension(extension) || isProgramFile(path); };
        std::error_code missing;
        if (wasSearched && extension != ".md" && fs::is_regular_file(path, missing) &&
            parsesAsTranscript(path)) {
            unused.transcripts.push_back(path);
        } else if (namedAlike.contains(path) && !isProgram() && (wasSearched || !isOtherCase())) {
            unused.ofCases[extension].push_back(path);
        }
    }
    return unused;
}

} // namespace ttt
