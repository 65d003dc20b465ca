#include "submission/download/uses.hpp"

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "submission/download/site_names.hpp"
#include "submission/files.hpp"
#include "submission/languages/languages.hpp"
#include "submission/languages/source_text.hpp"

#include <filesystem>
#include <map>
#include <regex>

namespace ttt {

namespace fs = std::filesystem;

std::string sourceTextOf(const HandInFile& file) {
    try {
        const bool readable =
            isSourceOrHeader(file.name) && fs::is_regular_file(fs::symlink_status(file.path));
        return readable ? decodeText(readFile(file.path, MAX_SOURCE_MEBIBYTES)) : "";
    } catch (const std::runtime_error&) { // Its build will say why.
        return "";
    }
}

std::size_t countSeparatePrograms(const std::vector<HandInFile>& files) {
    std::set<std::string> used;
    std::vector<std::string> programs;
    for (const HandInFile& file : files) {
        const Language* language = languageOf(file.name);
        const std::string text = sourceTextOf(file);
        if (language == nullptr || text.empty()) {
            continue;
        }
        const std::string stem = lowerCase(fs::path(file.name).stem().string());
        for (const std::string& name : language->namesUsedBy(text)) {
            if (lowerCase(name) != stem) { // `game.cpp` is not used by including `game.h` itself.
                used.insert(lowerCase(name));
            }
        }
        const bool runs = language == &PYTHON || mentionsMain(file.name, text);
        const bool isTest = contains(lowerCase(file.name), "test");
        const bool isPackageFile = stem.starts_with("__"); // As `__init__.py` is.
        if (runs && !isTest && !isPackageFile) {
            programs.push_back(file.name);
        }
    }
    std::set<std::string> tops;
    for (const std::string& name : programs) {
        if (!used.contains(lowerCase(fs::path(name).stem().string()))) {
            tops.insert(topOf(name));
        }
    }
    return tops.size();
}

bool hasMain(const HandInFile& file) {
    return mentionsMain(file.name, sourceTextOf(file));
}

std::vector<HandInFile> programAround(const HandInFile& main,
                                      const std::vector<HandInFile>& files) {
    const auto keyOf = [](const std::string& name) {
        return lowerCase(name.substr(name.find_last_of("/\\") + 1));
    };
    std::map<std::string, const HandInFile*> headers;
    for (const HandInFile& file : files) {
        const bool isHeader = C_FAMILY.owns(file.name) && languageOf(file.name) == nullptr;
        if (isHeader && !headers.emplace(keyOf(file.name), &file).second) {
            return {};
        }
    }
    const auto headersOf = [&](const HandInFile& source) {
        std::vector<const HandInFile*> reached = {&source};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const std::string& name : includesOf(sourceTextOf(*reached[next]))) {
                const auto header = headers.find(keyOf(name));
                if (header != headers.end() && !isOneOf(header->second, reached)) {
                    reached.push_back(header->second);
                }
            }
        }
        return std::set(reached.begin() + 1, reached.end());
    };
    const std::set<const HandInFile*> ofMain = headersOf(main);
    std::set<const HandInFile*> parts = ofMain;
    for (const HandInFile& file : files) {
        if (ofMain.empty() || languageOf(file.name) != &C_FAMILY || hasMain(file)) {
            continue;
        }
        if (auto own = headersOf(file); std::ranges::find_first_of(own, ofMain) != own.end()) {
            parts.insert(&file);
            parts.merge(own);
        }
    }
    std::vector<HandInFile> program = {main};
    for (const HandInFile* part : parts) {
        program.push_back(*part);
    }
    return program;
}

void dropCanvasSuffixes(std::vector<HandInFile>& files) {
    static const std::regex suffix(
        R"(-(\d|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.[^.]*$))");
    std::string source;
    for (const HandInFile& file : files) {
        source += lowerCase(sourceTextOf(file));
    }
    const auto isAskedFor = [&](const std::string& name) {
        return contains(source, lowerCase(name));
    };
    for (std::size_t at = 0, count = files.size(); at < count; ++at) {
        const HandInFile file = files[at];
        const std::string plain = std::regex_replace(file.name, suffix, "");
        if (std::ranges::count(files, plain, &HandInFile::name) > 0) {
            continue;
        }
        // A program may put the name `level-1.txt` together as it runs, so a data file always keeps
        // the name that it came with, and may get the plain one as well.
        const bool isData = !isSourceOrHeader(file.name) && !isArchiveName(file.name);
        if (isAskedFor(plain) && (isData || isAskedFor(file.name))) {
            files.push_back({plain, file.path, file.problem});
        } else if (!isData && !isAskedFor(file.name)) {
            files[at].name = plain;
        }
    }
}

} // namespace ttt
