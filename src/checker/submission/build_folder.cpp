#include "submission/build_folder.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "io/stream.hpp"

#include <filesystem>
#include <fstream>

namespace ttt {
namespace {

namespace fs = std::filesystem;

constexpr Limits TOOL_LIMITS{std::chrono::seconds(60), 32 << 20, 2048};
constexpr std::size_t TOOL_FILE_MEBIBYTES = 512;
constexpr std::size_t PROGRAM_SCRATCH_MEBIBYTES = 16;

/// Rounded down, and 0 if there is no such folder.
std::size_t mebibytesIn(const std::string& folder) {
    std::uintmax_t bytes = 0;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, missing)) {
        bytes += !entry.is_symlink() && entry.is_regular_file() ? entry.file_size() : 0;
    }
    return bytes >> 20;
}

} // namespace

Host::Host(const Supervisor& owner, HostOptions chosen)
    : supervisor(owner), options(std::move(chosen)) {
    if (options.sandboxed) {
        bubblewrap.emplace(supervisor, options.user);
    }
    tools = {options.sandboxed ? resolveForSandbox : resolveProgram,
             [&owner](const Program& tool) { return runOnPipes(owner, tool, "", TOOL_LIMITS); }};
}

BuildFolder::BuildFolder(const Host& owner)
    : host(owner), scratch(owner.supervisor), shares{{scratch.path(), seen("")}} {
    fs::create_directory(path("sources"));
    fs::create_directory(path("out"));
    // Tools may run as another user. The scratch root keeps everyone else out.
    fs::permissions(path("out"), fs::perms::all);
}

std::string BuildFolder::seen(const std::string& name) const {
    return host.bubblewrap ? "/submission/" + name : path(name);
}

void BuildFolder::write(const std::string& name, std::string_view bytes) const {
    fs::create_directories(fs::path(path(name)).parent_path());
    if (!(std::ofstream(path(name), std::ios::binary) << bytes << std::flush)) {
        throw systemError("cannot write to a scratch folder");
    }
}

Words BuildFolder::need(const Words& command, std::string_view package) {
    Program tool;
    try {
        tool = host.tools.find(command);
    } catch (const std::runtime_error&) {
        throw FatalProblem(problemWith(Cause::MissingTool, command.front(), std::string(package)));
    }
    if (host.bubblewrap) {
        fs::create_directories(path("shared"));
        for (Share& share : sharesFor(tool, path("shared"))) {
            shares.push_back(std::move(share));
            toolSandbox.reset();
        }
        std::ranges::transform(tool.words, tool.words.begin(), pathInside);
    }
    return tool.words;
}

Run BuildFolder::run(const Words& command) {
    makeReadableByAll(scratch.path());
    if (host.bubblewrap && !toolSandbox) {
        std::vector<Share> visible = shares;
        visible.push_back({path("out"), seen("out"), true});
        toolSandbox = host.bubblewrap->sandbox(visible, TOOL_FILE_MEBIBYTES);
    }
    const Program tool{.words = command,
                       .environment = {"LC_ALL=C.UTF-8", "TMPDIR=" + seen("out")},
                       .workingFolder = seen("sources"),
                       .user = toolSandbox ? std::nullopt : options().user,
                       .sandbox = toolSandbox};
    return host.tools.run(tool);
}

std::string BuildFolder::answerOf(const Words& command) {
    const std::scoped_lock lock(host.asking);
    if (const auto known = host.answers.find(command); known != host.answers.end()) {
        return known->second;
    }
    const Run asked = run(command);
    const std::string said = asked.out + asked.err;
    std::string line = shortened(trimmed(said.substr(0, said.find('\n'))), 200);
    if (asked.ending.exited() && asked.ending.code == 0) {
        host.answers[command] = line;
    }
    return line;
}

Program BuildFolder::launchable(Program program, const std::string& data) {
    if (!options().dataFolders.empty()) {
        if (fs::create_directory(path("teachers"))) {
            for (const std::string& teachers : options().dataFolders) {
                copyContents(teachers, path("teachers"));
            }
        }
        program.dataFolders = {seen("teachers")};
    }
    if (fs::exists(path(data))) {
        program.ownFiles = seen(data);
    }
    makeReadableByAll(scratch.path());
    toolSandbox.reset();
    program.repeatable = true;
    if (host.bubblewrap) {
        // The copies that a run starts with do not use up its room.
        const std::size_t copies = mebibytesIn(path("teachers")) + mebibytesIn(path(data));
        program.sandbox = host.bubblewrap->sandbox(shares, PROGRAM_SCRATCH_MEBIBYTES + copies);
    } else {
        program.user = options().user;
    }
    return program;
}

Program BuildFolder::adopt(Program program, const NamedPaths& named) {
    if (host.bubblewrap) {
        program.words = need(program.words, "");
        for (const std::string& folder : named.folders) {
            shares.push_back({madeAbsolute(folder), pathInside(madeAbsolute(folder))});
        }
    }
    stage(named, path("data"),
          [&](const std::string& real) { return host.bubblewrap ? pathInside(real) : real; });
    return launchable(std::move(program), "data");
}

std::string BuildFolder::tidied(std::string_view diagnostics) const {
    constexpr std::size_t SHOWN_LINES = 12;
    std::string shown;
    for (std::size_t count = 0; count < SHOWN_LINES && !diagnostics.empty(); ++count) {
        const std::string line = replaced(
            replaced(shortened(takeLine(diagnostics), 400), seen("sources/"), ""), seen(""), "");
        shown += shortened(line.substr(line.starts_with("./") ? 2 : 0), 200) + '\n';
    }
    return shown;
}

} // namespace ttt
