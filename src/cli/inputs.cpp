#include "cli/inputs.hpp"

#include "base/files.hpp"
#include "report/formats/feedback_archive.hpp"
#include "submission/download/own_files.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>

namespace ttt {

namespace fs = std::filesystem;

Target::Target(std::string writer, std::string path)
    : option(std::move(writer)), file(std::move(path)) {
    std::error_code missing;
    replacesSomething = fs::exists(file, missing) && !isStream(file);
    requireWritable(file);
}

void Target::mustSpare(const std::string& input, std::string_view what) const {
    std::error_code missing;
    // An input such as `.` or `..` holds all sorts of files, so lying in it is no reason to refuse.
    if (isOrLiesIn(input) && !(fs::is_directory(input, missing) && liesWithin(".", input))) {
        refuse(what);
    }
}

void Target::mustSpareWork(const std::string& handIns) const {
    if (!isOrLiesIn(handIns)) {
        return;
    }
    constexpr std::size_t MAX_MEBIBYTES = 1024;
    const bool isOurs =
        file.ends_with(".zip") && readFile(file, MAX_MEBIBYTES).ends_with(FEEDBACK_COMMENT);
    if (!fs::is_directory(handIns) || (mayBeWork(file, handIns) && !isOurs)) {
        refuse("a student's file");
    }
}

bool Target::isOrLiesIn(const std::string& input) const {
    std::error_code missing;
    // The file may be a link, in the folder or into it.
    return replacesSomething && fs::exists(input, missing) &&
           (fs::equivalent(file, input, missing) || liesWithin(file, input) ||
            liesWithin(fs::absolute(file).parent_path(), input));
}

void Target::refuse(std::string_view what) const {
    throw std::runtime_error(option + " would replace " + file + ", which is " + std::string(what));
}

void Target::mustSpare(const Program& program) const {
    for (const std::string& word : program.words) {
        // A folder that is an argument is the program's, but a report may lie there too.
        if (std::error_code missing;
            isOrLiesIn(word) && (!fs::is_directory(word, missing) || file.ends_with(".class"))) {
            refuse("part of the program under test");
        }
    }
    for (const std::string& folder : program.dataFolders) {
        mustSpare(folder, "a data file");
    }
}

} // namespace ttt
