#include "grade/case_identity.hpp"

#include "base/files.hpp"
#include "submission/files.hpp"
#include "submission/languages/languages.hpp"
#include "transcript/cases/find_cases.hpp"

#include <boost/crc.hpp>

#include <algorithm>
#include <filesystem>
#include <iomanip>
#include <sstream>

namespace ttt {
namespace {

namespace fs = std::filesystem;

/// CRC-64/XZ. It only has to notice a teacher's edits, and nobody gains by forging it.
class Checksum {
public:
    /// Its size goes first, or the parts "1", "23" would be the same as "12", "3".
    void add(std::string_view part) {
        add(part.size());
        crc.process_bytes(part.data(), part.size());
    }

    void add(std::size_t number) {
        const std::string digits = std::to_string(number) + ' ';
        crc.process_bytes(digits.data(), digits.size());
    }

    std::string text() const {
        std::ostringstream hex;
        hex << std::hex << std::setfill('0') << std::setw(16) << crc.checksum();
        return hex.str();
    }

private:
    boost::crc_optimal<64, 0x42F0E1EBA9EA3693, ~0ULL, ~0ULL, true, true> crc;
};

void addPattern(Checksum& sum, const Pattern& pattern) {
    sum.add(pattern.text);
    sum.add(pattern.entries.size());
    for (const Typed& entry : pattern.entries) {
        sum.add(entry.offset);
        sum.add(entry.text);
    }
    sum.add(pattern.wildcards.size());
    for (const std::size_t offset : pattern.wildcards) {
        sum.add(offset);
    }
}

/// As `/home/lab/secret/1.in` ends in `secret/1.in` and in `../secret/1.in`. A bare `1.in` would
/// fit the case 1 of any folder, so it does not count.
bool endsInPath(const fs::path& file, const fs::path& end) {
    std::string tail = end.lexically_normal().relative_path();
    while (tail.starts_with("../")) {
        tail.erase(0, 3);
    }
    return fs::path(tail).has_parent_path() &&
           fs::absolute(file).lexically_normal().string().ends_with('/' + tail);
}

/// Those of `cases` that may have got their id from this file.
std::vector<GradedCase> namedAfter(const fs::path& file, const std::vector<GradedCase>& cases) {
    std::vector<GradedCase> byPath;
    std::vector<GradedCase> possible;
    for (const GradedCase& each : cases) {
        if (each.id == file.stem()) {
            possible.push_back(each);
        } else if (fs::path(each.id).filename() == file.filename()) {
            // The id is a path from the folder in which `grade` ran, which may not be this one.
            std::error_code missing;
            const bool isHere = fs::exists(each.id, missing);
            const bool fits = endsInPath(file, each.id);
            if (isHere ? fs::equivalent(each.id, file, missing) : fits) {
                byPath.push_back(each);
            } else if (!isHere || fits) {
                possible.push_back(each);
            }
        }
    }
    return byPath.empty() ? possible : byPath;
}

bool looksLikeWork(const fs::path& file) {
    return isSourceOrHeader(file) || isArchiveName(file) || isProgramFile(file);
}

} // namespace

std::string fingerprintOf(const Case& parsed) {
    Checksum sum;
    sum.add(parsed.input);
    sum.add(parsed.args.size());
    for (const std::string& argument : parsed.args) {
        sum.add(argument);
    }
    sum.add(std::to_string(parsed.exitStatus));
    sum.add(parsed.terminal ? "terminal" : "pipe");
    for (const Expectation& expectation : parsed.expectations) {
        sum.add(expectation.stream == Stream::Stderr ? "stderr" : "output");
        sum.add(expectation.file);
        sum.add(expectation.isScreen ? "screen" : "text");
        addPattern(sum, expectation.pattern);
    }
    return sum.text();
}

CaseMatch matchCase(const CaseFiles& files, const std::vector<GradedCase>& graded) {
    if (std::ranges::all_of(graded, &std::string::empty, &GradedCase::fingerprint)) {
        return {.candidates = namedAfter(files.path, graded)};
    }
    const std::string fingerprint = fingerprintOf(loadCase(files));
    std::vector<GradedCase> equal;
    std::ranges::copy_if(graded, std::back_inserter(equal),
                         [&](const GradedCase& each) { return each.fingerprint == fingerprint; });
    if (equal.empty()) {
        return {.candidates = namedAfter(files.path, graded), .hasChanged = true};
    }
    const std::vector<GradedCase> named = namedAfter(files.path, equal);
    return {.candidates = named.empty() ? equal : named};
}

bool holdsOnlyCases(const std::string& path) {
    const auto isCase = [](const CaseFiles& files) {
        return !files.answer.empty() || files.path.ends_with(".transcript") ||
               parsesAsTranscript(files.path);
    };
    try {
        if (fs::is_directory(path)) {
            const fs::recursive_directory_iterator files(path);
            if (std::any_of(fs::begin(files), fs::end(files), looksLikeWork)) {
                return false;
            }
        } else if (!fs::is_regular_file(path) || looksLikeWork(path)) {
            return false;
        }
        return std::ranges::any_of(findCases({path}, {[](const std::string&) {}}), isCase);
    } catch (const std::runtime_error&) {
        return false; // No case can be read there.
    }
}

} // namespace ttt
