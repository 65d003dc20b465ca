#include "cli/inputs.hpp"

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "report/formats/recognise.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>

namespace ttt {

namespace fs = std::filesystem;

namespace {

/// Empty if it is no plain file, or is far too large for a report.
std::string textAt(const std::string& path) {
    constexpr std::size_t MAX_MEBIBYTES = 256;
    std::error_code missing;
    if (!fs::is_regular_file(path, missing) || fs::file_size(path, missing) > MAX_MEBIBYTES << 20 ||
        access(path.c_str(), R_OK) != 0) {
        return "";
    }
    return decodeText(readFile(path, MAX_MEBIBYTES));
}

} // namespace

Target::Target(std::string writer, std::string path)
    : option(std::move(writer)), file(std::move(path)) {
    std::error_code missing;
    replacesSomething = fs::exists(file, missing) && !isStream(file);
    requireWritable(file);
}

void Target::mustSpare(const std::string& input, std::string_view what) const {
    std::error_code missing;
    if (!replacesSomething || !fs::exists(input, missing)) {
        return;
    }
    // The file may be a link, in the folder or into it.
    const auto isWithin = [&](const fs::path& path) {
        const fs::path folder = fs::canonical(input);
        return std::ranges::mismatch(folder, path).in1 == folder.end();
    };
    const bool inFolder = fs::is_directory(input, missing) &&
                          (isWithin(fs::canonical(file)) ||
                           isWithin(fs::canonical(fs::absolute(file).parent_path())));
    if (fs::equivalent(file, input, missing) || (inFolder && !isReport(textAt(file)))) {
        throw std::runtime_error(option + " would replace " + file + ", which is " +
                                 std::string(what));
    }
}

void Target::mustSpareTables() const {
    if (replacesSomething && isForeignTable(textAt(file))) {
        throw std::runtime_error(option + " would replace " + file +
                                 ", which looks like an exported gradebook and is no report of "
                                 "ours; choose another name");
    }
}

void Target::mustBeOurArchive() const {
    if (replacesSomething && !isFeedbackArchive(textAt(file))) {
        throw std::runtime_error(option + " would replace " + file +
                                 ", which is no feedback of ours; choose another name");
    }
}

void Target::mustSpare(const Program& program) const {
    for (const std::string& word : program.words) {
        // In `java -cp . Game` the folder is the program's, but a report may lie there too.
        if (std::error_code missing; !fs::is_directory(word, missing) || file.ends_with(".class")) {
            mustSpare(word, "part of the program under test");
        }
    }
    for (const std::string& folder : program.dataFolders) {
        mustSpare(folder, "a data file");
    }
}

} // namespace ttt
