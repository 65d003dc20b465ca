#include "submission/build.hpp"

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "process/interpreters.hpp"
#include "submission/download/archive.hpp"
#include "submission/files.hpp"
#include "submission/languages/source_text.hpp"
#include "submission/starter.hpp"

#include <filesystem>
#include <utility>

namespace ttt {
namespace {

namespace fs = std::filesystem;
using Files = std::vector<HandInFile>;

constexpr int MAX_NESTING = 3;
constexpr std::size_t MAX_SOURCES = 200;

/// Every run gets a copy of the data files, in a folder of 16 MiB.
constexpr std::uintmax_t MAX_DATA_BYTES = 4 << 20;
constexpr std::size_t MAX_DATA_FILES = 100;

bool isRegular(const HandInFile& file) {
    return fs::is_regular_file(fs::symlink_status(file.path));
}

/// Each archive becomes a folder of its name, unless it is all that there is.
Files opened(BuildFolder& folder, const Files& files, ArchiveAllowance& allowance, int depth) {
    Files plain;
    for (const HandInFile& file : files) {
        if (isLitter(file.name)) {
            continue;
        }
        if (file.problem) {
            throw FatalProblem(*file.problem);
        }
        if (!isArchiveName(file.name) || !isRegular(file)) {
            // In a file's name, a Mac stores an accent apart from its letter. The source that names
            // the file has them as one character, and would not find it.
            const std::string name = composed(file.name);
            const bool isFree =
                name != file.name && std::ranges::count(files, name, &HandInFile::name) == 0;
            plain.push_back({isFree ? name : file.name, file.path});
            continue;
        }
        if (depth == MAX_NESTING) {
            throw FatalProblem(problemWith(Cause::ArchiveTooDeep, std::to_string(MAX_NESTING)));
        }
        for (HandInFile& inner :
             opened(folder, unpack(folder, file.path, allowance), allowance, depth + 1)) {
            if (files.size() > 1) {
                inner.name.insert(0, file.name + '/');
            }
            plain.push_back(std::move(inner));
        }
    }
    return plain;
}

/// Gives a source that was saved as text its proper extension.
void renameTextFiles(Files& files, Notes& notes) {
    const bool hasSource = std::ranges::any_of(files, languageOf, &HandInFile::name);
    for (HandInFile& file : files) {
        if (!hasExtension(file.name, ".txt") || !isRegular(file) ||
            fs::file_size(file.path) > 1 << 20) {
            continue;
        }
        const std::string stem = fs::path(file.name).replace_extension();
        const std::string text = hasSource ? "" : decodeText(readFile(file.path, 1));
        for (const Language* language : LANGUAGES) {
            const std::string name =
                language->owns(stem) ? stem : stem + std::string(language->recognise(text));
            if (language->owns(name) && std::ranges::count(files, name, &HandInFile::name) == 0) {
                notes.push_back({Note::Kind::SavedAsText, {std::exchange(file.name, name)}});
                break;
            }
        }
    }
}

/// Copies the data files for a program's runs. We cannot know in which folder the student ran it,
/// so for `src/main.c`, the file `src/words.txt` is there both under that name and as `words.txt`.
void gatherData(const BuildFolder& folder, Files files, Build& build,
                const std::string& subfolder) {
    std::erase_if(files, [](const HandInFile& file) {
        return !isRegular(file) || isSourceOrHeader(file.name) || isDocumentName(file.name) ||
               hasExtension(file.name, ".exe .o .obj .class .pdb .ilk .jar") ||
               isProgramFile(file.path);
    });
    std::ranges::stable_sort(files, {},
                             [](const HandInFile& file) { return fs::file_size(file.path); });
    const fs::path own = fs::path(build.mainFile).parent_path();
    std::uintmax_t bytes = 0;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const HandInFile& file = files[index];
        if (bytes += fs::file_size(file.path); index == MAX_DATA_FILES || bytes > MAX_DATA_BYTES) {
            build.notes.push_back({Note::Kind::DataLeftOut, {file.name}});
            return;
        }
        const std::string contents = readFile(file.path, MAX_DATA_BYTES >> 20);
        for (fs::path from = own;; from = from.parent_path()) {
            const std::string name = fs::path(file.name).lexically_relative(from);
            if (std::error_code error;
                !name.starts_with("..") &&
                fs::status(folder.path(subfolder + '/' + name), error).type() ==
                    fs::file_type::not_found &&
                error != std::errc::not_a_directory) {
                folder.write(subfolder + '/' + name, contents);
            }
            if (from.empty()) {
                break;
            }
        }
    }
}

Build whenNoSource(BuildFolder& folder, const Files& files) {
    if (files.empty() || files.front().name.empty() ||
        (files.size() == 1 && files.front().name.ends_with('/'))) {
        throw FatalProblem({Cause::NoFile});
    }
    const HandInFile& first = files.front();
    if (fs::is_symlink(first.path)) {
        throw FatalProblem({Cause::OnlyALink});
    }
    if (files.size() == 1 && isProgramFile(first.path)) {
        if (!folder.options().sandboxed && !folder.options().user) {
            return {first.name, std::nullopt, {{first.path}}};
        }
        fs::copy_file(first.path, folder.path("sources/program"));
        makeExecutable(folder.path("sources/program"));
        return {first.name, std::nullopt, {{folder.seen("sources/program")}}};
    }
    if (isDocumentName(first.name) || hasExtension(first.name, ".txt")) {
        throw FatalProblem({Cause::OnlyADocument});
    }
    throw FatalProblem({C_FAMILY.owns(first.name) ? Cause::OnlyAHeader : Cause::OtherLanguage});
}

/// We change a source to forgive it, as when `void main` becomes `int main`. That must never be
/// what breaks it, so after a failure it is built again as it came.
/// Test: a_source_is_tried_untouched_before_it_fails.
std::vector<Build> buildOrTryUntouched(const Language& language, BuildFolder& folder,
                                       Sources& sources) {
    Sources original = sources;
    original.untouched = true;
    std::vector<Build> builds = language.build(folder, sources);
    const auto failed = [](const Build& build) { return statusOf(build.problem) == Status::Fail; };
    if (!sources.wasChanged || std::ranges::none_of(builds, failed)) {
        return builds;
    }
    for (Build& plain : language.build(folder, original)) {
        const auto same = std::ranges::find(builds, plain.mainFile, &Build::mainFile);
        if (!plain.problem && same != builds.end() && failed(*same)) {
            *same = std::move(plain);
        }
    }
    return builds;
}

std::vector<Build> buildIn(const Language& language, BuildFolder& folder, const Files& files,
                           Sources sources) {
    for (const HandInFile& file : files) {
        if (!language.owns(file.name) || !isRegular(file)) {
            continue;
        }
        constexpr std::uintmax_t MAX_BYTES = MAX_SOURCE_MEBIBYTES << 20;
        if (sources.texts.size() == MAX_SOURCES || fs::file_size(file.path) > MAX_BYTES) {
            throw FatalProblem({Cause::TooMuchSource});
        }
        const std::string bytes = readFile(file.path, MAX_SOURCE_MEBIBYTES);
        sources.texts[file.name] = decodeText(bytes);
        if (isUtf16(bytes)) {
            sources.notes.insert({Note::Kind::SavedAsUtf16});
        }
    }
    const auto isSource = [](const auto& text) { return languageOf(text.first) != nullptr; };
    Words own;
    std::map<std::string, std::string> ownTexts;
    for (const auto& [name, text] : sources.texts) {
        if (!sources.starter.contains(name)) {
            own.push_back(name);
            ownTexts[name] = text;
        }
    }
    if (std::ranges::none_of(sources.texts, isSource) || own.empty()) {
        return {};
    }
    const bool readsClock = std::ranges::any_of(
        sources.texts, [](const auto& text) { return mentionsClock(text.second); });
    std::vector<Build> builds = buildOrTryUntouched(language, folder, sources);
    for (Build& build : builds) {
        build.notes.insert(build.notes.begin(), sources.notes.begin(), sources.notes.end());
        build.canary = &language.canaryFor(sources);
        build.starterFiles = sources.starter;
        build.files = own;
        build.texts = ownTexts;
        build.program.readsFixedClock = readsClock;
    }
    return builds;
}

/// True for a first line `#!...` that ends in CR, or names an interpreter that is not here. On a
/// Windows drive every file is executable, so that alone does not show that a script can start.
bool hasUnusableInterpreterLine(const std::string& path) {
    std::string line(256, '\0'); // The kernel reads no more.
    line.resize(std::fread(line.data(), 1, line.size(), openForReading(path).get()));
    line = line.substr(0, line.find('\n'));
    if (!line.starts_with("#!")) {
        return false;
    }
    const auto parts = splitWords(std::string_view(line).substr(2));
    const Words words(parts.begin(), parts.end());
    if (words.empty() || line.ends_with('\r') || !findExecutable(words.front(), ".")) {
        return true;
    }
    const std::size_t program = placeOfProgram(words);
    const char* searchPath = std::getenv("PATH");
    return program > 0 && searchPath != nullptr && !findExecutable(words[program], searchPath);
}

} // namespace

std::vector<Build> buildHandIn(BuildFolder& folder, const HandIn& handIn) {
    ArchiveAllowance allowance = STUDENT_ALLOWANCE;
    Files files = opened(folder, handIn.files, allowance, 0);
    if (files.empty() && std::ranges::any_of(handIn.files, isLitter, &HandInFile::name)) {
        throw FatalProblem({Cause::OnlyLitter});
    }
    Notes notes;
    renameTextFiles(files, notes);
    Sources given;
    if (!handIn.entry.empty()) {
        given.programs = {handIn.entry};
    }
    const bool hasSource = std::ranges::any_of(files, isSourceOrHeader, &HandInFile::name);
    if (hasSource && !folder.options().starter.empty()) {
        given.starter = addStarter(files, folder.options().starter, notes);
    }
    std::vector<Build> builds;
    for (const Language* language : LANGUAGES) {
        std::ranges::move(buildIn(*language, folder, files, given), std::back_inserter(builds));
    }
    if (builds.size() > MAX_PROGRAMS) {
        throw FatalProblem(problemWith(Cause::TooManyPrograms, std::to_string(MAX_PROGRAMS)));
    }
    if (builds.empty() && std::ranges::any_of(given.starter, languageOf)) {
        throw FatalProblem({Cause::OnlyStarter});
    }
    if (builds.empty()) {
        builds.push_back(whenNoSource(folder, files));
        builds.back().files = {builds.back().mainFile};
    }
    for (Build& build : builds) {
        build.notes.insert(build.notes.begin(), notes.begin(), notes.end());
        if (!build.problem) {
            const std::string data = "data-" + std::to_string(&build - builds.data());
            gatherData(folder, files, build, data);
            // A program may print "usage: " and its own name, which a case must be able to expect.
            if (build.program.words.size() == 1) {
                build.program.calledAs = "./a.out";
            }
            build.program = folder.launchable(std::move(build.program), data);
        }
    }
    return builds;
}

Build buildCanary(BuildFolder& folder, const Canary& canary) {
    const std::string name(canary.file);
    Sources sources{.texts = {{name, std::string(canary.source)}}};
    Build build = languageOf(name)->build(folder, sources).front();
    if (!build.problem) {
        build.program = folder.launchable(std::move(build.program), "data");
    }
    return build;
}

std::string compilerVersion(BuildFolder& folder, const Canary& canary) {
    const Words& custom = folder.options().compileCommand;
    const bool isCustom = !custom.empty() && C_FAMILY.owns(std::string(canary.file));
    const std::string name = isCustom ? custom.front() : std::string(canary.compiler);
    return folder.answerOf({folder.need({name}, canary.package).front(), "--version"});
}

bool needsBuilding(const std::string& path) {
    std::error_code missing;
    return languageOf(path) != nullptr && fs::is_regular_file(path, missing) &&
           (!isProgramFile(path) || hasUnusableInterpreterLine(path));
}

} // namespace ttt
