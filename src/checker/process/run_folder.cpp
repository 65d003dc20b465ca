#include "process/run_folder.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "process/descriptor.hpp"
#include "process/interpreters.hpp"

#include <unistd.h>

#include <filesystem>

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// True for a tool of this machine, as against a program that somebody is working on.
bool isInstalled(const std::string& executable, const std::string& typed) {
    return !contains(typed, "/") || liesWithin(executable, "/usr") ||
           liesWithin(executable, "/bin") || fs::is_symlink(executable);
}

bool isScript(const std::string& executable) {
    const File file(std::fopen(executable.c_str(), "re"));
    return file && std::fgetc(file.get()) == '#';
}

/// Such a file reaches a run as a copy even where a script would stand.
bool isPlainData(const std::string& file) {
    const std::string extension = lowerCase(fs::path(file).extension().string());
    return !isProgramFile(file) && !isScript(file) &&
           (extension.empty() || isOneOf(extension, splitWords(".txt .in .out .csv .dat")));
}

/// Copies what is in `from` below `name`, but leaves links as links.
void bringOwnFiles(const fs::path& from, const fs::path& scratch, const fs::path& name,
                   const std::vector<std::string>& kept) {
    for (const fs::directory_entry& entry : fs::directory_iterator(from / name)) {
        const std::string own = name / entry.path().filename();
        const bool isFree = !fs::exists(scratch / own) && !isOneOf(own, kept);
        // What a run must write is looked for in its own folder, and not behind a link.
        const bool holdsKept = std::ranges::any_of(
            kept, [&](const std::string& file) { return file.starts_with(own + '/'); });
        if (entry.is_directory() && (!entry.is_symlink() || holdsKept)) {
            if (isFree) {
                fs::create_directory(scratch / own);
            }
            if (fs::is_directory(scratch / own)) {
                bringOwnFiles(from, scratch, own, kept);
            }
        } else if (isFree && entry.is_symlink()) {
            fs::copy_symlink(entry, scratch / own);
        } else if (isFree && entry.is_regular_file()) {
            fs::copy_file(entry, scratch / own);
            fs::permissions(scratch / own, fs::perms::owner_write, fs::perm_options::add);
        }
    }
}

} // namespace

Program asTyped(Program resolved, const std::string& typed) {
    const std::string& executable = resolved.words.front();
    const bool installed = isInstalled(executable, typed);
    resolved.mayBeLauncher = installed || isScript(executable);
    // An interpreter that has an installation of its own finds that by its name.
    const fs::path folder = fs::path(executable).parent_path();
    if (!installed || liesWithin(folder, "/usr/bin") || !fs::is_directory(folder / "../lib")) {
        resolved.calledAs = typed;
    }
    std::vector<std::string>& words = resolved.words;
    if (const auto script = placeOfScript(words)) {
        std::error_code missing;
        if (std::string& file = words[*script];
            fs::is_regular_file(file, missing) && !isPlainData(file)) {
            file = madeAbsolute(file);
        }
    }
    if (std::string& program = words[placeOfProgram(words)]; contains(program, "/")) {
        program = madeAbsolute(program); // As in `env HOME=. ./todo`.
    }
    return resolved;
}

NamedPaths placeArguments(Program& program,
                          const std::function<bool(const std::string&)>& isAnswer) {
    NamedPaths named;
    for (auto word = program.words.begin() + 1; word != program.words.end(); ++word) {
        const fs::path path = *word;
        const std::string name = (path / "").lexically_normal().parent_path();
        if (std::error_code missing; path.is_absolute() || !fs::exists(path, missing)) {
            continue;
        }
        if (isOneOf("..", path) || name.empty() || name == "." || fs::is_other(path)) {
            *word = madeAbsolute(path);
        } else if (fs::is_directory(path)) {
            named.folders.push_back(name);
        } else if (!isAnswer(name)) {
            named.files.push_back(name);
        } else {
            program.withheldFiles.push_back(name);
        }
    }
    return named;
}

void stage(const NamedPaths& named, const std::string& folder,
           const std::function<std::string(const std::string&)>& seen) {
    const auto isBehindLink = [&](const std::string& name) {
        return std::ranges::any_of(named.folders, [&](const std::string& linked) {
            return name.starts_with(linked + '/');
        });
    };
    for (const auto* names : {&named.folders, &named.files}) {
        for (const std::string& name : *names) {
            const fs::path place = fs::path(folder) / name;
            if (isBehindLink(name) || fs::exists(fs::symlink_status(place))) {
                continue;
            }
            fs::create_directories(place.parent_path());
            if (names == &named.folders) {
                fs::create_directory_symlink(seen(madeAbsolute(name)), place);
            } else {
                fs::copy_file(name, place);
            }
        }
    }
}

void furnish(const std::string& scratch, const Program& program) {
    for (const std::string& data : program.dataFolders) {
        copyContents(data, scratch);
    }
    if (!program.ownFiles.empty()) {
        bringOwnFiles(program.ownFiles, scratch, "", program.keptFiles);
    }
    if (const auto& user = program.user) {
        for (const auto& entry : fs::recursive_directory_iterator(scratch)) {
            checked(lchown(entry.path().c_str(), user->id, user->group),
                    "cannot hand over a data file");
        }
        checked(chown(scratch.c_str(), user->id, user->group), "cannot hand over a scratch folder");
    }
}

} // namespace ttt
